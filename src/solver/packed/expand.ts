import {
  carriesParent,
  copyCards,
  drawOrRedeal,
  goesByItself,
  has,
  hasOpenTalon,
  isWanted,
  listTalon,
  makeAutomaticMoves,
  movableRuns,
  moveCard,
  reserveTop,
  runsForSpace,
  takenBy,
  tops,
  wanted,
  wasteTop,
} from './board.js';
import { canTellDeadEnds, DeadEnds } from './dead-ends.js';
import { type Bitboard, Field } from './fields.js';
import {
  bitOf,
  bitOnSide,
  children,
  highestCard,
  Kinds,
  type KindSet,
  NO_CARD,
  type PackedCard,
  type Side,
  sideOf,
  SIDES,
  twinOf,
  wholeSuits,
} from './kinds.js';
import { cardOf, Landing, landingOf, type PackedMove, packMove, PARENTS, parentSide } from './packed-move.js';
import {
  armsCard,
  chainKinds,
  isLoneRing,
  leavesDrawsAlone,
  nearlyHome,
  safeKinds,
  talonCanWait,
  uncoveredKinds,
} from './pruning.js';

export interface Frontier {
  /** Takes a position that is reached by this move, which took so many draws. The board will be written over. */
  add(board: Bitboard, move: PackedMove, draws: number): void;
}

/** Gives a frontier the positions that the one on a board leads to, less those that the shortcuts leave out. */
export class Expander {
  readonly #board: Bitboard;
  readonly #child: Bitboard;
  readonly #frontier: Frontier;
  readonly #deadEnds?: DeadEnds;
  #talonWaits = false;
  /** For each side, the cards of the columns that are uncovered, or can be by a swap of twins. */
  readonly #exposed = new Int32Array(SIDES);
  /** For each side, the cards to try on a parent. */
  readonly #placeable = new Int32Array(SIDES);
  /** How many draws have been made since the expansion began. */
  #draws = 0;
  /** The moves from the reserve and the columns that arm a talon card. */
  #armingMoves: PackedMove[] = [];
  /** The cards of the talon that was last listed. */
  #listedSide0: KindSet = Kinds.None;
  #listedSide1: KindSet = Kinds.None;

  constructor(board: Bitboard, frontier: Frontier, keepsDeadEnds: boolean = false) {
    this.#board = board;
    this.#child = board.slice();
    this.#frontier = frontier;
    if (!keepsDeadEnds && canTellDeadEnds(board)) this.#deadEnds = new DeadEnds(board);
  }

  /** Expands the position that is now on the board, and leaves the board's waste changed. */
  expand(): void {
    const board = this.#board;
    const open = hasOpenTalon(board);
    this.#talonWaits = false;
    this.#draws = 0;
    if (this.#armingMoves.length > 0) this.#armingMoves = [];
    if (!open) this.#updateTalonList();
    if (this.#deadEnds?.isDeadEnd()) return;

    const uncovered = board[Field.TwinsDiffer] ? Kinds.None : uncoveredKinds(board);
    const canSwap = uncovered !== 0 && !isLoneRing(board);
    for (let side = 0; side < SIDES; side++) this.#exposed[side] = this.#exposedCards(side, canSwap ? uncovered : 0);
    const safe = safeKinds(board);
    const safeCard = this.#findSafeCard(safe);
    if (safeCard !== NO_CARD) {
      this.#play(safeCard, Landing.Home);
      return;
    }

    this.#talonWaits = talonCanWait(board);
    for (let side = 0; side < SIDES; side++) this.#placeable[side] = this.#placeableCards(side, uncovered);
    const worthTaking = this.#talonWaits ? chainKinds(board, uncovered) : Kinds.Every;
    for (let side = 0; side < SIDES; side++) this.#playWithoutDrawing(side, canSwap, worthTaking);
    if (!open) this.#goThroughTalon(safe);
  }

  #exposedCards(side: Side, swappable: KindSet): KindSet {
    const board = this.#board;
    return board[Field.TwinsDiffer] ? tops(board, side) : board[Field.Columns + side] & swappable;
  }

  /** One position often has the talon of the last, and then the list is still good. */
  #updateTalonList(): void {
    const board = this.#board;
    if (board[Field.Talon] === this.#listedSide0 && board[Field.Talon + 1] === this.#listedSide1) return;
    this.#listedSide0 = board[Field.Talon];
    this.#listedSide1 = board[Field.Talon + 1];
    listTalon(board);
    // Auto-play reads the talon's list.
    if (board[Field.Automatic]) this.#child.set(board);
  }

  /** A safe card in a talon that is not open is left alone: taking it would change which cards the draws turn up. */
  #findSafeCard(safe: KindSet): PackedCard {
    const board = this.#board;
    for (let side = 0; side < SIDES; side++) {
      const free = this.#exposed[side] | bitOnSide(reserveTop(board), side) | this.#openTalonCards(side);
      const ready = wanted(board, side) & safe & free;
      if (ready) return highestCard(ready, side);
    }
    return NO_CARD;
  }

  #openTalonCards(side: Side): KindSet {
    return hasOpenTalon(this.#board) ? this.#board[Field.Talon + side] : Kinds.None;
  }

  /** Where twins differ, the cards of this side that the free parents of one landing take. */
  #takenAt(landing: Landing, side: Side): KindSet {
    const board = this.#board;
    return takenBy(board, this.#exposed[parentSide(landing)] & board[Field.Holders], landing, side);
  }

  /** After a card is taken from the talon, the parent must be that card. */
  #placeableCards(side: Side, uncovered: KindSet): KindSet {
    const board = this.#board;
    if (board[Field.TwinsDiffer]) {
      let cards: KindSet = Kinds.None;
      for (let landing = 0; landing < PARENTS; landing++) cards |= this.#takenAt(landing, side);
      return cards;
    }
    const placeable = children(uncovered & board[Field.Holders]);
    const taken = board[Field.Taken];
    if (!this.#talonWaits || taken === NO_CARD) return placeable;
    return has(board, Field.Columns, taken) ? placeable & children(bitOf(taken)) : Kinds.None;
  }

  /** The cards to try home. After a card is taken, they must follow it home, or be of the suit of the twin it frees. */
  #homewardCards(side: Side): KindSet {
    const board = this.#board;
    if (!this.#talonWaits) return wanted(board, side);
    const useful = wanted(board, side) & wholeSuits(nearlyHome(board, side));
    const taken = board[Field.Taken];
    if (taken === NO_CARD) return useful;
    const helped = has(board, Field.Columns, taken) ? twinOf(taken) : taken;
    return useful & wholeSuits(bitOnSide(helped, side));
  }

  #playWithoutDrawing(side: Side, canSwap: boolean, worthTaking: KindSet): void {
    const board = this.#board;
    const fromReserve = bitOnSide(reserveTop(board), side);
    const fromTalon = this.#openTalonCards(side);
    if (board[Field.EmptyColumns] > 0) {
      this.#playEach(runsForSpace(board, side) | fromReserve | fromTalon, side, Landing.EmptyColumn);
    }
    const toParents = this.#runsToMove(side, canSwap) | fromReserve | (fromTalon & worthTaking);
    this.#playEach(this.#placeable[side] & toParents, side, Landing.Parent);
    this.#playEach(this.#homewardCards(side) & (this.#exposed[side] | fromReserve | fromTalon), side, Landing.Home);
  }

  /** Moving part of a column to a parent is only a swap between twins, so whole columns do unless twins differ. */
  #runsToMove(side: Side, canSwap: boolean): KindSet {
    const board = this.#board;
    if (board[Field.TwinsDiffer]) return movableRuns(board, side);
    return canSwap ? board[Field.Bottoms + side] : Kinds.None;
  }

  /**
   * Draws are folded into the play that follows them. They can be put off until after any move from the reserve or a
   * column, unless it arms a card that they would have passed: such a move is tried after every number of draws. The
   * rest of this pass and one more turn up all that any later pass would.
   */
  #goThroughTalon(safe: KindSet): void {
    const board = this.#board;
    const firstWasteSize = board[Field.WasteSize];
    const placeable = this.#placeable[0] | this.#placeable[1];
    const playable = board[Field.EmptyColumns] > 0 ? Kinds.Every : placeable | wanted(board, 0) | wanted(board, 1);
    let isLastPass = board[Field.LastPass] === 1;
    do {
      const card = wasteTop(board);
      if (playable & bitOf(card)) {
        if (isWanted(board, card)) {
          this.#play(card, Landing.Home);
          // There is no drawing past a card that goes home by itself, and no need to past one that is as well gone.
          if (goesByItself(board, card) || (safe & bitOf(card) && leavesDrawsAlone(board))) return;
        }
        if (placeable & bitOf(card)) this.#playOnParents(card);
        if (board[Field.EmptyColumns] > 0) this.#play(card, Landing.EmptyColumn);
      }
      if (this.#draws > 0 && this.#armingMoves.length > 0) this.#repeatArmingMoves();

      if (!drawOrRedeal(board)) return;
      this.#draws++;
      if (board[Field.WasteSize] === 0) {
        if (isLastPass) return;
        isLastPass = true;
      }
    } while (board[Field.WasteSize] !== firstWasteSize);
  }

  #repeatArmingMoves(): void {
    for (const move of this.#armingMoves) this.#play(cardOf(move), landingOf(move));
  }

  #playEach(cards: KindSet, side: Side, landing: Landing): void {
    let left = cards;
    while (left) {
      const card = highestCard(left, side);
      left ^= bitOf(card);
      if (landing === Landing.Parent) this.#playOnParents(card);
      else this.#play(card, landing);
    }
  }

  #playOnParents(card: PackedCard): void {
    const board = this.#board;
    if (!board[Field.TwinsDiffer]) {
      this.#play(card, Landing.Parent);
      return;
    }
    for (let landing = 0; landing < PARENTS; landing++) {
      const isFree = (this.#takenAt(landing, sideOf(card)) & bitOf(card)) !== 0;
      if (isFree && !carriesParent(board, card, landing)) this.#play(card, landing);
    }
  }

  #play(card: PackedCard, landing: Landing): void {
    const board = this.#board;
    const child = this.#child;
    const fromTalon = has(board, Field.Talon, card);
    copyCards(board, child);
    moveCard(child, card, landing);
    makeAutomaticMoves(child);
    child[Field.Taken] = this.#talonWaits && fromTalon ? card : NO_CARD;
    child[Field.LastPass] = 0;
    // A route finds its own way to a talon card, so that tidying can move it about.
    const move = packMove(card, landing, fromTalon ? 0 : this.#draws);
    const mayArm = board[Field.Automatic] !== 0 && this.#draws === 0 && !fromTalon;
    if (mayArm && armsCard(board, child)) this.#armingMoves.push(move);
    this.#frontier.add(child, move, this.#draws);
  }
}
