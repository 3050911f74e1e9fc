// Where a page's arrows and rings lie, and the same in words.
import { foundationFor } from '../../engine/building.js';
import { isCard } from '../../engine/cards.js';
import { FOUNDATIONS, type Pile, pileOf, type Position, topOf } from '../../engine/position.js';
import type { Words } from '../../lang/words.js';
import type { Mark, Spot } from '../../notation/marks.js';
import type { Box } from './layout.js';
import { boxOf, type Scene, stripOf } from './placement.js';

/** An arrow from one box to another, or without `to` a ring. */
export interface PlacedMark {
  from: Box;
  to?: Box;
}

export function boxAround(boxes: Box[]): Box {
  const [x, y] = [Math.min(...boxes.map((box) => box.x)), Math.min(...boxes.map((box) => box.y))];
  const right = Math.max(...boxes.map((box) => box.x + box.width));
  const bottom = Math.max(...boxes.map((box) => box.y + box.height));
  return { x, y, width: right - x, height: bottom - y };
}

/** A card that others hide stands for its pile. */
function boxOfSpot(scene: Scene, spot: Spot): Box {
  if (spot === 'foundation') return boxAround(FOUNDATIONS.map((pile) => boxOf(scene, pile)));
  if (!isCard(spot)) return boxOf(scene, spot);
  const { buried, pile } = scene.placements[spot];
  return buried ? boxOf(scene, pile) : stripOf(scene, spot);
}

/** `earlier` is the position one move before. An arrow for the move just made begins where its card was then. */
export function placeMark(scene: Scene, { from, to }: Mark, earlier?: Position): PlacedMark {
  const { position } = scene;
  const topBox = (pile: Pile): Box => boxOf(scene, pile, topOf(position, pile));
  const start = boxOfSpot(scene, from);
  if (!to || isCard(to)) return { from: start, to: to && boxOfSpot(scene, to) };
  if (!isCard(from)) return { from: start, to: to === 'foundation' ? boxOfSpot(scene, to) : topBox(to) };
  const target = to === 'foundation' ? foundationFor(position, from) : to;
  if (pileOf(position, from) !== target) return { from: start, to: topBox(target) };
  const source = pileOf(earlier ?? position, from);
  return source === target ? { from: start } : { from: topBox(source), to: start };
}

function nameSpot(words: Words, spot: Spot): string {
  if (spot === 'foundation') return words.text('home');
  return isCard(spot) ? words.card(spot) : words.pile(spot);
}

export const describeMarks = (words: Words, marks: Mark[]): string[] =>
  marks.map(({ from, to }) =>
    words.text(to ? 'arrow' : 'ring', { from: nameSpot(words, from), to: to && nameSpot(words, to) }),
  );
