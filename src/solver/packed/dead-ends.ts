import { COLUMNS } from '../../engine/position.js';
import { stacked } from './board.js';
import { type Bitboard, Build, DECK_SIZE, Field, UNLIMITED_REDEALS } from './fields.js';
import {
  bitOnSide,
  countKinds,
  kindOf,
  Kinds,
  type KindSet,
  parents,
  Ring,
  sideOf,
  SIDES,
  successors,
} from './kinds.js';

/** For each kind, those that follow it on a foundation, up to the last. */
const LATER_IN_SUIT = Int32Array.from({ length: Ring.Size }, (_, kind) => {
  let later: KindSet = Kinds.None;
  for (let next = successors(1 << kind); !(next & Kinds.Base); next = successors(next)) later |= next;
  return later;
});

/** What is noted for each depth of a pile, as two sets of cards. */
const enum Layer {
  /** The cards still in the pile. */
  Buried = 0,
  /** The cards that cannot go home before those. */
  HeldUp = 2,
  Size = 4,
}

const DEPTHS = DECK_SIZE + 1;

/** Notes the layers of the pile whose cards are listed from this field on. */
function noteLayers(layers: Int32Array, board: Bitboard, first: Field, size: number): void {
  for (let depth = 0; depth < size; depth++) {
    const card = board[first + depth];
    const at = depth * Layer.Size;
    for (let side = 0; side < SIDES; side++) {
      const heldUp = sideOf(card) === side ? LATER_IN_SUIT[kindOf(card)] : Kinds.None;
      layers[at + Layer.Size + Layer.Buried + side] = layers[at + Layer.Buried + side] | bitOnSide(card, side);
      layers[at + Layer.Size + Layer.HeldUp + side] = layers[at + Layer.HeldUp + side] | heldUp;
    }
  }
}

/**
 * Goes from each of the starts, which lie on the path, from parent to parent, and gives the kinds at which the path
 * ends. A carry does that. One that would go round the ring is dropped, which can only hide a dead end.
 */
const endsOf = (starts: KindSet, path: KindSet): KindSet => (path + starts) & ~path & Kinds.Every;

/** Whether a game comes to a last pass, and has the alternating columns that `DeadEnds` counts on. */
export function canTellDeadEnds(start: Bitboard): boolean {
  const build: Build = start[Field.Build];
  return start[Field.RedealsLeft] < UNLIMITED_REDEALS && build === Build.Alternate;
}

/**
 * After the last redeal the waste, like the reserve, gives up its cards only from the top. A card that has come out of
 * either, and follows one that is still buried, must be in a column. A position is a dead end if the two piles can be
 * dug out in no order that leaves room for those cards, even with every other card there to be built on.
 */
export class DeadEnds {
  readonly #board: Bitboard;
  readonly #waste = new Int32Array(DEPTHS * Layer.Size);
  readonly #reserve = new Int32Array(DEPTHS * Layer.Size);
  /** For each pair of depths, the last round in which it was tried. */
  readonly #tried = new Int32Array(DEPTHS * DEPTHS);
  #round = 0;

  /** The board must hold the game's first position, whose reserve is the deepest. */
  constructor(board: Bitboard) {
    this.#board = board;
    noteLayers(this.#reserve, board, Field.ReserveCards, board[Field.ReserveSize]);
  }

  /** Looks at the position now on the board, whose talon must be listed. */
  isDeadEnd(): boolean {
    const board = this.#board;
    if (board[Field.RedealsLeft] > 0) return false;
    noteLayers(this.#waste, board, Field.TalonCards, board[Field.WasteSize]);
    this.#round++;
    return !this.#canDigOut(board[Field.WasteSize], board[Field.ReserveSize]);
  }

  #canDigOut(wasteDepth: number, reserveDepth: number): boolean {
    const place = wasteDepth * DEPTHS + reserveDepth;
    if (place === 0) return true;
    if (this.#tried[place] === this.#round) return false;
    this.#tried[place] = this.#round;
    if (!this.#hasRoom(wasteDepth * Layer.Size, reserveDepth * Layer.Size)) return false;
    return (
      (reserveDepth > 0 && this.#canDigOut(wasteDepth, reserveDepth - 1)) ||
      (wasteDepth > 0 && this.#canDigOut(wasteDepth - 1, reserveDepth))
    );
  }

  #hasRoom(wasteAt: number, reserveAt: number): boolean {
    const board = this.#board;
    const waste = this.#waste;
    const reserve = this.#reserve;
    const wasteTop = board[Field.WasteSize] * Layer.Size;
    const reserveTop = board[Field.ReserveSize] * Layer.Size;
    // Each of these is the kinds of which there is at least one such card, and then those of which there are two.
    let usable: KindSet = Kinds.None;
    let usableTwice: KindSet = Kinds.Every;
    let waiting: KindSet = Kinds.None;
    let waitingTwice: KindSet = Kinds.Every;
    let needsParent: KindSet = Kinds.None;
    let needsParentTwice: KindSet = Kinds.Every;
    let bottoms: KindSet = Kinds.None;
    for (let side = 0; side < SIDES; side++) {
      const heldUp = waste[wasteAt + Layer.HeldUp + side] | reserve[reserveAt + Layer.HeldUp + side];
      const outOfWaste = waste[wasteTop + Layer.Buried + side] ^ waste[wasteAt + Layer.Buried + side];
      const outOfReserve = reserve[reserveTop + Layer.Buried + side] ^ reserve[reserveAt + Layer.Buried + side];
      const notGone =
        Kinds.Every &
        ~(board[Field.Home + side] | waste[wasteAt + Layer.Buried + side] | reserve[reserveAt + Layer.Buried + side]);
      const mayBeBottom = board[Field.Bottoms + side] | outOfReserve;
      const mayNotBeBottom = stacked(board, side) | outOfWaste;
      usable |= notGone;
      usableTwice &= notGone;
      waiting |= heldUp & (mayBeBottom | mayNotBeBottom);
      waitingTwice &= heldUp & (mayBeBottom | mayNotBeBottom);
      needsParent |= heldUp & mayNotBeBottom;
      needsParentTwice &= heldUp & mayNotBeBottom;
      bottoms |= mayBeBottom;
    }
    // Where the usable parents run out a column must start, and so it must where two chains have one parent to share.
    const columnsNeeded = countKinds(endsOf(waiting, usable)) + countKinds(endsOf(waitingTwice, usableTwice));
    if (columnsNeeded > COLUMNS.length) return false;
    if (reserveAt === 0 || !board[Field.Refills]) return true;

    // While the reserve fills every space, each chain must lead to a card that starts a column or came from there.
    const sought = parents(needsParent);
    if (sought & ~usable || parents(needsParentTwice) & ~usableTwice) return false;
    return (endsOf(sought & ~bottoms, usable & ~bottoms) & ~bottoms) === 0;
  }
}
