// Where the arrow for a move runs on the table.
import type { Move } from '../../engine/moves.js';
import { topOf } from '../../engine/position.js';
import { landingOf } from '../../game/play/places.js';
import type { Box, Layout, Point } from './layout.js';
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
    // It stays on the stock and points at the waste, whose caption may lie between the two.
    const [box, waste] = [boxOf(scene, 'stock'), scene.layout.piles.waste];
    const { x, y } = middleOf(box);
    const isAbove = Math.abs(waste.y - box.y) > Math.abs(waste.x - box.x);
    const [dx, dy] = isAbove
      ? [0, Math.sign(waste.y - box.y) * box.height]
      : [Math.sign(waste.x - box.x) * box.width, 0];
    const along = (share: number): Point => ({ x: x + share * dx, y: y + share * dy });
    return position.stock.length ? [along(-0.25), along(0.45)] : [along(0.25), along(-0.45)];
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

export const arrowFor = (scene: Scene, move: Move, side: -1 | 0 | 1): ArrowShape =>
  arrowBetween(...endsOf(scene, move), scene.layout.card.width, move.type === 'draw' ? 0 : side);

/** An SVG path of the table with a hole for each pile's caption, so that an arrow passes behind the words. */
export function besideCaptions({ table, piles, card, caption }: Layout): string {
  const outline = ({ x, y, width, height }: Box): string => `M${x} ${y}h${width}v${height}h${-width}z`;
  const holes = [piles.reserve, piles.stock, piles.waste].map(({ x, y }) =>
    outline({ x, y: y - caption, width: card.width, height: caption }),
  );
  return outline({ x: 0, y: 0, ...table }) + holes.join('');
}
