import type { Card } from '../../engine/cards.js';
import { type Bitboard, Field } from '../packed/fields.js';
import { DRAW, type PackedMove } from '../packed/packed-move.js';
import { makeMove, type Route, spell } from '../packed/route.js';
import type { View } from './arrangements.js';

/** Single moves, of which the last shows an unseen card and no other does. So it can be played in any arrangement. */
export type Plan = PackedMove[];

/** How far a player can see into the reserve and the stock. */
export class Horizon {
  /** The cards of each pile from the bottom up to the highest unseen one. */
  readonly #darkReserve: number;
  readonly #darkStock: number;

  constructor({ position, unseen }: View) {
    const darkIn = (pile: Card[]): number => pile.findLastIndex((card) => unseen.includes(card)) + 1;
    this.#darkReserve = darkIn(position.reserve);
    this.#darkStock = darkIn(position.stock);
  }

  get hidesStock(): boolean {
    return this.#darkStock > 0;
  }

  isPastInReserve(board: Bitboard): boolean {
    return this.#darkReserve > 0 && board[Field.ReserveSize] <= this.#darkReserve;
  }

  isPastInStock(board: Bitboard): boolean {
    return board[Field.TalonSize] - board[Field.WasteSize] < this.#darkStock;
  }

  /** Spells a route out until an unseen card shows. If the route ends sooner, draws go on to any in the stock. */
  follow(start: Bitboard, route: Route): { moves: PackedMove[]; showsCard: boolean } {
    const board = start.slice();
    const moves: PackedMove[] = [];
    const isPast = (): boolean => this.isPastInStock(board) || this.isPastInReserve(board);
    for (const move of spell(board, route)) {
      moves.push(move);
      if (isPast()) break;
    }
    while (this.hidesStock && !isPast() && makeMove(board, DRAW)) moves.push(DRAW);
    return { moves, showsCard: isPast() };
  }

  planOf(start: Bitboard, route: Route): Plan | undefined {
    const { moves, showsCard } = this.follow(start, route);
    return showsCard ? moves : undefined;
  }
}
