import type { Card } from '../../engine/cards.js';
import type { Position } from '../../engine/position.js';
import { columnLengthFor, type Layout, layOutTable, READABLE_COLUMN, type Room, type Style } from './layout.js';
import { placeCards, type Scene } from './placement.js';

/** Calls `make` again only when an argument has changed. */
function memoized<Args extends unknown[], Result>(make: (...args: Args) => Result): (...args: Args) => Result {
  let last: { args: Args; result: Result } | undefined;
  return (...args) => {
    if (!last?.args.every((each, index) => each === args[index])) last = { args, result: make(...args) };
    return last.result;
  };
}

const layOut = (
  room: Room,
  hand: Style['hand'],
  reserve: Style['reserve'],
  cards: Style['cards'],
  column: number,
  sizedFor: number,
): Layout => layOutTable(room, { hand, reserve, cards }, column, sizedFor);

/** Whether every column can still be read above a notice of this height. */
function hasRoomFor(cover: number, { floor, piles, card, leastStrip }: Layout, { columns }: Position): boolean {
  const strips = Math.max(...columns.map(({ length }) => length)) - 1;
  return cover === 0 || floor - piles['column-1'].y - card.height - cover >= strips * leastStrip;
}

/** Gives the same scene, and the same places for the piles, for as long as nothing moves. A change shows by identity. */
export class SceneMemo {
  readonly #usual = memoized(layOut);
  readonly #small = memoized(layOut);
  readonly #scene = memoized((bare: Layout, cover: number, position: Position, unfolded?: Card): Scene => {
    const isNoticeAside = !hasRoomFor(cover, bare, position);
    const layout = { ...bare, cover: isNoticeAside ? 0 : cover, isNoticeAside };
    return { layout, position, placements: placeCards(layout, position, unfolded) };
  });

  get(room: Room, cover: number, { hand, cards, reserve }: Style, position: Position, focus?: Card): Scene {
    const foldedCards = position.columns.filter((column) => column.length > READABLE_COLUMN).flat();
    const unfolded = foldedCards.find((card) => card === focus);
    const column = columnLengthFor(position);
    const given = [room, hand, reserve, cards, column] as const;
    const usual = this.#usual(...given, column);
    // The cards shrink for a notice before it has to lie on any.
    const layout = hasRoomFor(cover, usual, position) ? usual : this.#small(...given, READABLE_COLUMN);
    return this.#scene(layout, cover, position, unfolded);
  }
}
