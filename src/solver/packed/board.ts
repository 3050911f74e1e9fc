import { type Bitboard, Build, DECK_SIZE, Field, OPEN_TALON, Runs, UNLIMITED_REDEALS } from './fields.js';
import {
  bitOf,
  bitOnSide,
  cardAfter,
  children,
  countKinds,
  highestCard,
  Kinds,
  type KindSet,
  NO_CARD,
  otherSide,
  type PackedCard,
  parents,
  predecessors,
  type Side,
  sideOf,
  SIDES,
  successors,
} from './kinds.js';
import { isAlike, Landing, ontoParent, parentAt, PARENTS, parentSide, stepsTo } from './packed-move.js';

export type CardSet = Field.Talon | Field.Columns | Field.Bottoms | Field.Home | Field.Crossed | Field.Alike;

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

/** The kinds that these cards lie on, all of them being of this side. */
function kindsBelow(board: Bitboard, cards: KindSet, side: Side): KindSet {
  const alike = board[Field.Alike + side];
  return parents(cards & ~alike) | successors(cards & alike);
}

/** The top cards of the columns. */
export function tops(board: Bitboard, side: Side): KindSet {
  const other = otherSide(side);
  const underOwnSide = kindsBelow(board, stacked(board, side) & ~board[Field.Crossed + side], side);
  const underOtherSide = kindsBelow(board, stacked(board, other) & board[Field.Crossed + other], other);
  return board[Field.Columns + side] & ~(underOwnSide | underOtherSide);
}

export const isTop = (board: Bitboard, card: PackedCard): boolean => (tops(board, sideOf(card)) & bitOf(card)) !== 0;

/** Which of its parents a stacked card lies on. */
export const landingBelow = (board: Bitboard, card: PackedCard): Landing =>
  ontoParent(sideOf(card) ^ copiesIn(board, Field.Crossed, card), has(board, Field.Alike, card));

/** The card that lies on this one, or `NO_CARD`. */
export function cardAbove(board: Bitboard, card: PackedCard): PackedCard {
  for (let landing = 0; landing < PARENTS; landing++) {
    const child = cardAfter(card, -stepsTo(landing), parentSide(landing));
    const isStacked = (stacked(board, sideOf(child)) & bitOf(child)) !== 0;
    if (isStacked && parentAt(child, landingBelow(board, child)) === card) return child;
  }
  return NO_CARD;
}

/** The cards of this side that lie on the given ones, of their own side and of the other. */
function cardsOn(board: Bitboard, side: Side, ownSide: KindSet, farSide: KindSet): KindSet {
  const crossed = board[Field.Crossed + side];
  const alike = board[Field.Alike + side];
  const onOwnSide = (children(ownSide) & ~alike) | (predecessors(ownSide) & alike);
  const onFarSide = (children(farSide) & ~alike) | (predecessors(farSide) & alike);
  return stacked(board, side) & ((onOwnSide & ~crossed) | (onFarSide & crossed));
}

/** How many cards lie above a base card in the columns. Only there does a column keep a card from its turn home. */
export function countOverBase(board: Bitboard): number {
  let side0 = board[Field.Columns] & Kinds.Base;
  let side1 = board[Field.Columns + 1] & Kinds.Base;
  let count = 0;
  while (side0 | side1) {
    const above0 = cardsOn(board, 0, side0, side1) & ~Kinds.Base;
    side1 = cardsOn(board, 1, side1, side0) & ~Kinds.Base;
    side0 = above0;
    count += countKinds(side0) + countKinds(side1);
  }
  return count;
}

/** The cards that `runs` lets go to another column, with those on them. */
export function movableRuns(board: Bitboard, side: Side): KindSet {
  const runs: Runs = board[Field.Runs];
  if (runs === Runs.Any) return board[Field.Columns + side];
  return runs === Runs.Whole ? board[Field.Bottoms + side] : board[Field.Bottoms + side] | tops(board, side);
}

/** The cards that may go to an empty column from another. A whole column may too, but gains nothing by it. */
export const runsForSpace = (board: Bitboard, side: Side): KindSet =>
  board[Field.SpacesTakeRuns] ? stacked(board, side) & movableRuns(board, side) : Kinds.None;

/** The cards of this side that `build` lets go on the given holders, which are of the side that the landing names. */
export function takenBy(board: Bitboard, holders: KindSet, landing: Landing, side: Side): KindSet {
  const build: Build = board[Field.Build];
  if (!isAlike(landing)) return build === Build.Suit ? Kinds.None : children(holders);
  const isAllowed = build === Build.Any || (build === Build.Suit && parentSide(landing) === side);
  return isAllowed ? predecessors(holders) : Kinds.None;
}

/** Whether the parent lies above the card in the card's own column, which then goes right round the ranks. */
export function carriesParent(board: Bitboard, card: PackedCard, landing: Landing): boolean {
  if (!has(board, Field.Columns, card)) return false;
  let below = parentAt(card, landing);
  while (below !== card && !has(board, Field.Bottoms, below)) below = parentAt(below, landingBelow(board, below));
  return below === card;
}

/** Whether this parent is free to take the card. */
export function fits(board: Bitboard, card: PackedCard, landing: Landing): boolean {
  const holders = tops(board, parentSide(landing)) & board[Field.Holders];
  return (takenBy(board, holders, landing, sideOf(card)) & bitOf(card)) !== 0 && !carriesParent(board, card, landing);
}

/** Copies the fields that a move changes and that a search keeps. */
export function copyCards(from: Bitboard, to: Bitboard): void {
  // Spelled out, since a loop here costs a tenth of the search's time.
  to[Field.Talon] = from[Field.Talon];
  to[Field.Talon + 1] = from[Field.Talon + 1];
  to[Field.Columns] = from[Field.Columns];
  to[Field.Columns + 1] = from[Field.Columns + 1];
  to[Field.Bottoms] = from[Field.Bottoms];
  to[Field.Bottoms + 1] = from[Field.Bottoms + 1];
  to[Field.Home] = from[Field.Home];
  to[Field.Home + 1] = from[Field.Home + 1];
  to[Field.ReserveSize] = from[Field.ReserveSize];
  to[Field.TalonSize] = from[Field.TalonSize];
  to[Field.WasteSize] = from[Field.WasteSize];
  to[Field.RedealsLeft] = from[Field.RedealsLeft];
  to[Field.EmptyColumns] = from[Field.EmptyColumns];
  to[Field.HomeSize] = from[Field.HomeSize];
  if (!from[Field.TwinsDiffer]) return;
  const end: number = Field.Taken;
  for (let field: number = Field.Crossed; field < end; field++) to[field] = from[field];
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
    board[Field.Crossed + side] &= ~bit;
    board[Field.Alike + side] &= ~bit;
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
    return;
  }
  if (parentSide(landing) !== side) board[Field.Crossed + side] |= bit;
  if (isAlike(landing)) board[Field.Alike + side] |= bit;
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
    if (board[Field.EmptyColumns] > 0 && board[Field.ReserveSize] > 0 && board[Field.Refills]) {
      moveCard(board, reserveTop(board), Landing.EmptyColumn);
      continue;
    }
    const card = board[Field.Automatic] ? nextAutoPlay(board, reserveTop(board)) : NO_CARD;
    if (card === NO_CARD) return;
    moveCard(board, card, Landing.Home);
  }
}
