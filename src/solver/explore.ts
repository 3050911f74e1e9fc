import {
  AUTOMATIC,
  BOTTOMS,
  type Board,
  COLUMNS,
  EMPTY_COLUMNS,
  HOLDERS,
  HOME,
  HOME_SIZE,
  RESERVE_SIZE,
  TALON,
  TALON_SIZE,
  TO_EMPTY,
  TO_HOME,
  WASTE_SIZE,
  cardOf,
  copy,
  draw,
  encode,
  fits,
  has,
  isClear,
  only,
  placeOf,
  reserveTop,
  settle,
  shift,
  stacked,
  tops,
  wanted,
  wasteTop,
} from './board.js';
import { children, pick, successors } from './kinds.js';
import { armed, isStrict, isTalonOpen, safeKinds } from './pruning.js';
import { MAX_CAPACITY, Table } from './table.js';

/** More children than any position has. */
const MAX_CHILDREN = 8192;
const EXPANSIONS_PER_SLICE = 1024;

const score = (board: Board): number => 8 * board[RESERVE_SIZE] + 2 * board[TALON_SIZE] + (52 - board[HOME_SIZE]);

/** A best-first search that leaves out only what cannot matter, so that running out of positions is a proof. */
export class Explorer {
  readonly #table = new Table();
  readonly #board: Board;
  readonly #child: Board;
  #node = 0;
  /** Moves whose result depends on where in the stock they are made. */
  #timed: number[] = [];

  constructor(start: Board) {
    this.#board = start.slice();
    this.#child = start.slice();
    this.#table.add(start, 0, 0, score(start));
  }

  get positions(): number {
    return this.#table.size;
  }

  /** Ends with a winning line, or with the verdict if there is none. */
  *run(maxPositions: number): Generator<void, number[] | 'unwinnable' | 'unknown'> {
    const limit = Math.min(maxPositions, MAX_CAPACITY - MAX_CHILDREN);
    for (;;) {
      const result = this.#slice(limit);
      if (result) return result;
      yield;
    }
  }

  #slice(limit: number): number[] | 'unwinnable' | 'unknown' | undefined {
    for (let count = EXPANSIONS_PER_SLICE; count--;) {
      this.#node = this.#table.take(this.#board);
      if (!this.#node) return 'unwinnable';
      if (isClear(this.#board)) return this.#table.line(this.#node);
      if (this.#table.size > limit) return 'unknown';
      this.#expand();
    }
    return undefined;
  }

  #expand(): void {
    const board = this.#board;
    const strict = isStrict(board);
    const open = isTalonOpen(board);
    const uncovered = tops(board, 0) | tops(board, 1);
    const safe = strict ? 0 : safeKinds(board);
    const reserve = reserveTop(board);
    const placeable = children(uncovered & board[HOLDERS]);
    if (this.#timed.length) this.#timed = [];

    for (let side = 0; side < 2; side++) {
      const forced = wanted(board, side) & safe & ((board[COLUMNS + side] & uncovered) | only(reserve, side));
      if (forced) return this.#add(pick(forced, side), TO_HOME, 0);
    }
    for (let side = 0; side < 2; side++) {
      const fromReserve = only(reserve, side);
      const free = strict ? tops(board, side) : board[COLUMNS + side] & uncovered;
      if (board[EMPTY_COLUMNS]) this.#addEach(stacked(board, side), side, TO_EMPTY);
      for (let kinds = placeable & (board[(strict ? COLUMNS : BOTTOMS) + side] | fromReserve); kinds;) {
        const card = pick(kinds, side);
        kinds ^= 1 << card;
        this.#place(card, strict);
      }
      this.#addEach(wanted(board, side) & (free | fromReserve), side, TO_HOME);
    }

    const first = board[WASTE_SIZE];
    const timed = open ? 0 : this.#timed.length;
    for (let draws = 0, redeals = 0; ; draws++) {
      const card = wasteTop(board);
      if (card >= 0) {
        const bit = 1 << card;
        if (wanted(board, card >> 5) & bit) this.#add(card, TO_HOME, 0);
        if (armed(board, card >> 5) & bit) return;
        if (placeable & bit) this.#place(card, strict);
        if (board[EMPTY_COLUMNS]) this.#add(card, TO_EMPTY, 0);
      }
      for (let index = 0; draws && index < timed; index++)
        this.#add(cardOf(this.#timed[index]), placeOf(this.#timed[index]), draws);
      if (!draw(board)) return;
      if (!board[WASTE_SIZE]) redeals++;
      if (redeals > 1 || (redeals && board[WASTE_SIZE] === first)) return;
    }
  }

  #addEach(kinds: number, side: number, to: number): void {
    while (kinds) {
      const card = pick(kinds, side);
      kinds ^= 1 << card;
      this.#add(card, to, 0);
    }
  }

  #place(card: number, strict: boolean): void {
    for (let side = 0; side < 2; side++) {
      if (!fits(this.#board, card, side)) continue;
      this.#add(card, side, 0);
      if (!strict) return;
    }
  }

  #add(card: number, to: number, draws: number): void {
    const board = this.#board;
    const child = this.#child;
    copy(board, child);
    shift(child, card, to);
    settle(child);
    const move = encode(card, to, draws);
    if (board[AUTOMATIC] && !draws && !has(board, TALON, card)) {
      const arms =
        (successors(child[HOME] ^ board[HOME]) & board[TALON]) |
        (successors(child[HOME + 1] ^ board[HOME + 1]) & board[TALON + 1]);
      if (arms & board[AUTOMATIC]) this.#timed.push(move);
    }
    this.#table.add(child, this.#node, move, score(child));
  }
}
