import {
  copy,
  draw,
  fits,
  has,
  listTalon,
  only,
  reserveTop,
  settle,
  shift,
  stacked,
  tops,
  wanted,
  wasteTop,
} from './board.js';
import { children, Kinds, pick, Ring } from './kinds.js';
import { type Board, cardOf, encode, Place, placeOf, Redeals, Slot } from './layout.js';
import { arms, chainKinds, isLoneRing, nearlyHome, safeKinds, uncoveredKinds } from './pruning.js';
import type { Search } from './search.js';

/** Every kind of the colours that occur among these; on one side, that is every card of their suits. */
const coloursOf = (kinds: number): number =>
  (kinds & Kinds.Black && Kinds.Black) | (kinds & ~Kinds.Black && ~Kinds.Black);

/** Gives a search the positions that the one on its board leads to, less those that the pruning rules leave out. */
export class Expander {
  readonly #board: Board;
  readonly #child: Board;
  readonly #search: Search;
  /** Whether a card taken from the talon must be made use of by the next move. */
  #lazy = false;
  /** How many draws have been made since the board was loaded. */
  #draws = 0;
  /** The moves from the reserve and the columns that arm a talon card. */
  #arming: number[] = [];

  constructor(board: Board, search: Search) {
    this.#board = board;
    this.#child = board.slice();
    this.#search = search;
  }

  expand(): void {
    const board = this.#board;
    const strict = board[Slot.Strict];
    const open = board[Slot.RedealsLeft] === Redeals.Open;
    const uncovered = uncoveredKinds(board);
    const movable = isLoneRing(board) ? 0 : uncovered;
    const safe = strict ? 0 : safeKinds(board);
    const reserve = reserveTop(board);
    this.#lazy = false;
    this.#draws = 0;
    if (this.#arming.length) this.#arming = [];
    if (!open) listTalon(board);
    // Auto-play reads the talon's list.
    if (board[Slot.Automatic]) this.#child.set(board);

    // A safe card goes home and nothing else is tried. One in a talon that is not open is left alone: taking it would
    // change which cards the draws turn up.
    for (let side = 0; side < 2; side++) {
      const free = (board[Slot.Columns + side] & movable) | only(reserve, side) | (open ? board[Slot.Talon + side] : 0);
      const forced = wanted(board, side) & safe & free;
      if (forced) return this.#play(pick(forced, side), Place.Home);
    }

    // A card in an open talon can wait there until a move from the reserve or a column needs it, and the reserve cannot
    // be cleared without such a move. So once a card is taken, the next move must build on it, follow it home, or work
    // on the suit of the twin that it frees.
    const lazy = (this.#lazy = open && reserve >= 0);
    const chain = lazy ? chainKinds(board, uncovered) : Kinds.Every;
    let focus = lazy ? board[Slot.Focus] - 1 : -1;
    let placeable = children(uncovered & board[Slot.Holders]);
    if (focus >= 0) {
      const laid = has(board, Slot.Columns, focus);
      placeable &= children(laid << focus);
      focus ^= laid * Ring.Twin;
    }

    for (let side = 0; side < 2; side++) {
      const columns = board[Slot.Columns + side];
      const fromReserve = only(reserve, side);
      const fromTalon = open ? board[Slot.Talon + side] : 0;
      // Moving part of a column to a parent is a swap between twins.
      const runs = strict ? columns : movable && board[Slot.Bottoms + side];
      const free = strict ? tops(board, side) : columns & movable;
      let homeward = wanted(board, side);
      if (lazy) homeward &= coloursOf(nearlyHome(board, side));
      if (focus >= 0) homeward &= coloursOf(only(focus, side));
      if (board[Slot.EmptyColumns]) this.#playEach(stacked(board, side) | fromTalon, side, Place.Empty);
      this.#playEach(placeable & (runs | fromReserve | (fromTalon & chain)), side, Place.Parent);
      this.#playEach(homeward & (free | fromReserve | fromTalon), side, Place.Home);
    }
    if (!open) this.#goThroughTalon(placeable);
  }

  /**
   * Draws are folded into the play that follows them. They can be put off until after any move from the reserve or a
   * column, unless it arms a card that they would have passed: such a move is tried after every number of draws. The
   * rest of this pass and one more turn up all that any later pass would.
   */
  #goThroughTalon(placeable: number): void {
    const board = this.#board;
    const first = board[Slot.WasteSize];
    const playable = board[Slot.EmptyColumns] ? Kinds.Every : placeable | wanted(board, 0) | wanted(board, 1);
    for (let redeals = board[Slot.Focus]; ;) {
      const card = wasteTop(board);
      const bit = 1 << card;
      if (playable & bit) {
        if (wanted(board, card >> 5) & bit) {
          this.#play(card, Place.Home);
          // There is no drawing past a card that goes home by itself.
          if (board[Slot.Automatic] & bit) return;
        }
        this.#playEach(placeable & bit, card >> 5, Place.Parent);
        if (board[Slot.EmptyColumns]) this.#play(card, Place.Empty);
      }
      if (this.#draws && this.#arming.length) for (const move of this.#arming) this.#play(cardOf(move), placeOf(move));
      if (!draw(board) || (!board[Slot.WasteSize] && ++redeals > 1) || board[Slot.WasteSize] === first) return;
      this.#draws++;
    }
  }

  #playEach(kinds: number, side: number, to: Place): void {
    while (kinds) {
      const card = pick(kinds, side);
      kinds ^= 1 << card;
      if (to !== Place.Parent || !this.#board[Slot.Strict]) this.#play(card, to);
      else for (let parent = 0; parent < 2; parent++) if (fits(this.#board, card, parent)) this.#play(card, parent);
    }
  }

  #play(card: number, to: Place): void {
    const board = this.#board;
    const child = this.#child;
    const fromTalon = has(board, Slot.Talon, card);
    copy(board, child);
    shift(child, card, to);
    settle(child);
    child[Slot.Focus] = this.#lazy && fromTalon ? card + 1 : 0;
    // A plan finds its own way to a talon card, so that tidying can move it about.
    const move = encode(card, to, fromTalon ? 0 : this.#draws);
    if (board[Slot.Automatic] && !this.#draws && !fromTalon && arms(board, child)) this.#arming.push(move);
    this.#search.push(child, move, this.#draws);
  }
}
