// Where the arrow for a move runs on the table.
import type { Move } from '../../engine/moves.js';
import { topOf } from '../../engine/position.js';
import { landingOf } from '../../game/play/places.js';
import type { Box, Point } from './layout.js';
import { boxOf, type Scene, stripOf } from './placement.js';

export interface ArrowShape {
  start: Point;
  /** SVG paths. */
  shaft: string;
  head: string;
  outline: string;
}

export const middleOf = ({ x, y, width, height }: Box): Point => ({ x: x + width / 2, y: y + height / 2 });

function endsOf(scene: Scene, move: Move): [Point, Point] {
  const { position } = scene;
  if (move.type === 'draw') {
    const stock = middleOf(boxOf(scene, 'stock'));
    // The waste's nearest edge, so that the arrow hides none of its cards.
    const { x, y, width, height } = boxOf(scene, 'waste');
    const within = (value: number, from: number, size: number): number => Math.min(Math.max(value, from), from + size);
    const waste = { x: within(stock.x, x, width), y: within(stock.y, y, height) };
    return position.stock.length ? [stock, waste] : [waste, stock];
  }
  const pile = landingOf(position, move);
  return [middleOf(stripOf(scene, move.card)), middleOf(boxOf(scene, pile, topOf(position, pile)))];
}

/** `side` moves it off the straight line, so that two arrows between the same piles can both be seen. */
export function arrowBetween(from: Point, to: Point, cardWidth: number, side: -1 | 0 | 1): ArrowShape {
  const size = cardWidth * 0.3;
  const length = Math.hypot(to.x - from.x, to.y - from.y) || 1;
  const [dx, dy] = [(to.x - from.x) / length, (to.y - from.y) / length];
  const at = (along: number, across: number = 0): Point => {
    const aside = (across + side * 0.55) * size;
    return { x: from.x + dx * along - dy * aside, y: from.y + dy * along + dx * aside };
  };
  const path = (...points: Point[]): string => `M${points.map(({ x, y }) => `${x} ${y}`).join('L')}`;
  const neck = length - size;
  const head = [at(neck, 0.55), at(length), at(neck, -0.55)];
  const outline = `${path(at(0, 0.1), at(neck, 0.2), ...head, at(neck, -0.2), at(0, -0.1))}z`;
  return { start: at(0), shaft: path(at(0), at(neck)), head: `${path(...head)}z`, outline };
}

export const arrowFor = (scene: Scene, move: Move, side: 1 | -1): ArrowShape =>
  arrowBetween(...endsOf(scene, move), scene.layout.card.width, side);
