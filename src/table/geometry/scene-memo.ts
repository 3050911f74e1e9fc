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

/** Gives the same scene, and the same places for the piles, for as long as nothing moves. A change shows by identity. */
export class SceneMemo {
  readonly #layout = memoized(
    (room: Room, hand: Style['hand'], reserve: Style['reserve'], cards: Style['cards'], column: number) =>
      layOutTable(room, { hand, reserve, cards }, column),
  );
  readonly #scene = memoized((bare: Layout, cover: number, position: Position, unfolded?: Card): Scene => {
    const strips = Math.max(...position.columns.map(({ length }) => length)) - 1;
    const room = bare.floor - bare.piles['column-1'].y - bare.card.height - cover;
    const isNoticeAside = cover > 0 && room < strips * bare.leastStrip;
    const layout = { ...bare, cover: isNoticeAside ? 0 : cover, isNoticeAside };
    return { layout, position, placements: placeCards(layout, position, unfolded) };
  });

  get(room: Room, cover: number, { hand, cards }: Style, position: Position, focus?: Card): Scene {
    const foldedCards = position.columns.filter((column) => column.length > READABLE_COLUMN).flat();
    const unfolded = foldedCards.find((card) => card === focus);
    return this.#scene(
      this.#layout(room, hand, position.rules.reserve, cards, columnLengthFor(position)),
      cover,
      position,
      unfolded,
    );
  }
}
