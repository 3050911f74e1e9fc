import { type Bitboard, DECK_SIZE, Field, OPEN_TALON, UNLIMITED_REDEALS } from './fields.js';
import {
  bitOf,
  bitOnSide,
  childOf,
  highestCard,
  Kinds,
  type KindSet,
  NO_CARD,
  otherSide,
  type PackedCard,
  parentOf,
  parents,
  type Side,
  sideOf,
  SIDES,
  successors,
} from './kinds.js';
import { Landing, parentSide } from './packed-move.js';

export type CardSet = Field.Talon | Field.Columns | Field.Bottoms | Field.Home;

export const has = (board: Bitboard, set: CardSet, card: PackedCard): boolean =>
  (board[set + sideOf(card)] & bitOf(card)) !== 0;

/** How often the card is in the set: 0 or 1. */
const copiesIn = (board: Bitboard, set: CardSet, card: PackedCard): number => (board[set + sideOf(card)] >> card) & 1;

/** The kinds with at least one card in the set. */
export const eitherSide = (board: Bitboard, set: CardSet): KindSet => board[set] | board[set + 1];

export const isAllHome = (board: Bitboard): boolean => board[Field.HomeSize] === DECK_SIZE;
export const hasOpenTalon = (board: Bitboard): boolean => board[Field.RedealsLeft] === OPEN_TALON;

export const reserveTop = (board: Bitboard): PackedCard =>
  board[Field.ReserveSize] > 0 ? board[Field.ReserveCards + board[Field.ReserveSize] - 1] : NO_CARD;

export const wasteTop = (board: Bitboard): PackedCard =>
  board[Field.WasteSize] > 0 ? board[Field.TalonCards + board[Field.WasteSize] - 1] : NO_CARD;

/** The cards that a foundation would take, wherever they are. */
export function wanted(board: Bitboard, side: Side): KindSet {
  const home = board[Field.Home + side];
  return (successors(home) | Kinds.Base) & ~home;
}

export const isWanted = (board: Bitboard, card: PackedCard): boolean =>
  (wanted(board, sideOf(card)) & bitOf(card)) !== 0;

export const goesByItself = (board: Bitboard, card: PackedCard): boolean =>
  (board[Field.Automatic] & bitOf(card)) !== 0;

/** The cards in columns that lie on another. */
export const stacked = (board: Bitboard, side: Side): KindSet =>
  board[Field.Columns + side] ^ board[Field.Bottoms + side];

/** The top cards of the columns. */
export function tops(board: Bitboard, side: Side): KindSet {
  const crossed = board[Field.Crossed];
  const lyingOnThisSide = (stacked(board, side) & ~crossed) | (stacked(board, otherSide(side)) & crossed);
  return board[Field.Columns + side] & ~parents(lyingOnThisSide);
}

export const isTop = (board: Bitboard, card: PackedCard): boolean => (tops(board, sideOf(card)) & bitOf(card)) !== 0;

/** The side of the card that this one lies on. */
export const sideBelow = (board: Bitboard, card: PackedCard): Side =>
  board[Field.Crossed] & bitOf(card) ? otherSide(sideOf(card)) : sideOf(card);

/** The card that lies on this one. */
export function cardAbove(board: Bitboard, card: PackedCard): PackedCard {
  const childOfSameSide = childOf(card, sideOf(card));
  return childOf(card, sideBelow(board, childOfSameSide));
}

/** Whether a card may go on its parent of this side. A column that goes right round the ring must not take itself. */
export function fits(board: Bitboard, card: PackedCard, side: Side): boolean {
  let below = parentOf(card, side);
  if (!(tops(board, side) & board[Field.Holders] & bitOf(below))) return false;
  if (!has(board, Field.Columns, card)) return true;
  while (below !== card && !has(board, Field.Bottoms, below)) below = parentOf(below, sideBelow(board, below));
  return below !== card;
}

/** Copies the fields that a move changes. */
export function copyCards(from: Bitboard, to: Bitboard): void {
  const end: number = Field.Taken;
  for (let field = 0; field < end; field++) to[field] = from[field];
}

/** Brings `Field.TalonCards` up to date. */
export function listTalon(board: Bitboard): void {
  const size = board[Field.TalonSize];
  let listed = 0;
  for (let index = 0; listed < size; index++) {
    const card = board[Field.FirstTalon + index];
    // A card that has left is written over by the next. Branching on it would slow the whole search.
    board[Field.TalonCards + listed] = card;
    listed += copiesIn(board, Field.Talon, card);
  }
}

/** Does the job of `listTalon` faster, when it was up to date before so many cards left the top of the waste. */
export function closeTalonGap(board: Bitboard, gap: number): void {
  const end = Field.TalonCards + board[Field.TalonSize];
  for (let field = Field.TalonCards + board[Field.WasteSize]; field < end; field++) board[field] = board[field + gap];
}

function pickUp(board: Bitboard, side: Side, bit: KindSet): void {
  if (board[Field.Talon + side] & bit) {
    board[Field.Talon + side] ^= bit;
    board[Field.TalonSize]--;
    // An open talon has no waste.
    if (board[Field.WasteSize] > 0) board[Field.WasteSize]--;
  } else if (board[Field.Columns + side] & bit) {
    if (board[Field.Bottoms + side] & bit) board[Field.EmptyColumns]++;
    board[Field.Bottoms + side] &= ~bit;
    board[Field.Columns + side] ^= bit;
  } else {
    board[Field.ReserveSize]--;
  }
}

function putDown(board: Bitboard, side: Side, bit: KindSet, landing: Landing): void {
  if (landing === Landing.Home) {
    board[Field.Home + side] |= bit;
    board[Field.HomeSize]++;
    return;
  }
  board[Field.Columns + side] |= bit;
  if (landing === Landing.EmptyColumn) {
    board[Field.Bottoms + side] |= bit;
    board[Field.EmptyColumns]--;
  } else if (parentSide(landing) === side) {
    board[Field.Crossed] &= ~bit;
  } else {
    board[Field.Crossed] |= bit;
  }
}

/** Moves a card with those on it, unchecked. */
export function moveCard(board: Bitboard, card: PackedCard, landing: Landing): void {
  const side = sideOf(card);
  const bit = bitOf(card);
  pickUp(board, side, bit);
  putDown(board, side, bit, landing);
}

/** Draws or redeals, and says whether the rules allowed it. */
export function drawOrRedeal(board: Bitboard): boolean {
  const wasteSize = board[Field.WasteSize];
  if (wasteSize < board[Field.TalonSize]) {
    board[Field.WasteSize] = Math.min(wasteSize + board[Field.DrawSize], board[Field.TalonSize]);
    return true;
  }
  if (wasteSize === 0 || board[Field.RedealsLeft] === 0) return false;
  if (board[Field.RedealsLeft] < UNLIMITED_REDEALS) board[Field.RedealsLeft]--;
  board[Field.WasteSize] = 0;
  return true;
}

function nextAutoPlay(board: Bitboard, reserve: PackedCard): PackedCard {
  for (let side = 0; side < SIDES; side++) {
    const due = wanted(board, side) & board[Field.Automatic];
    if (!due) continue;
    const free = due & (tops(board, side) | bitOnSide(reserve, side) | bitOnSide(wasteTop(board), side));
    if (free) return highestCard(free, side);
  }
  return NO_CARD;
}

/** Refills and auto-plays. Their order decides only which column is which, and a bitboard does not number them. */
export function makeAutomaticMoves(board: Bitboard): void {
  for (;;) {
    const reserve = reserveTop(board);
    if (reserve !== NO_CARD && board[Field.EmptyColumns] > 0) {
      moveCard(board, reserve, Landing.EmptyColumn);
      continue;
    }
    const card = board[Field.Automatic] ? nextAutoPlay(board, reserve) : NO_CARD;
    if (card === NO_CARD) return;
    moveCard(board, card, Landing.Home);
  }
}
