// The conditions under which a shortcut loses no win. Each names what it needs among the rules of support.ts.

import { COLUMNS } from '../../engine/position.js';
import { eitherSide, hasOpenTalon, reserveTop, stacked, wanted } from './board.js';
import { type Bitboard, Build, Field, OPEN_TALON, Runs, UNLIMITED_REDEALS } from './fields.js';
import {
  bitOf,
  bitOnSide,
  Kinds,
  type KindSet,
  NO_CARD,
  type PackedCard,
  parents,
  type Side,
  SIDES,
  successors,
} from './kinds.js';

/** Whether a run can always move to the twin of the card beneath it and back. Needs the standard rules for columns. */
export function canSwapTwins(board: Bitboard): boolean {
  const build: Build = board[Field.Build];
  const runs: Runs = board[Field.Runs];
  const isStandard = build === Build.Alternate && runs === Runs.Any && board[Field.SpacesTakeRuns] === 1;
  return isStandard && !board[Field.AutoPlayHurts];
}

/** Whether every card of the talon can be had at any time: in draw 1 with unlimited redeals and harmless auto-play. */
export const canOpenTalon = (board: Bitboard): boolean =>
  board[Field.DrawSize] === 1 && board[Field.RedealsLeft] === UNLIMITED_REDEALS && !board[Field.AutoPlayHurts];

/**
 * Whether a card taken from the talon must be made use of by the next move. A card in an open talon can wait there
 * until a move from the reserve or a column needs it, and the reserve cannot be cleared without such a move. This
 * needs twins that swap, and a reserve that leaves no column empty.
 */
export const talonCanWait = (board: Bitboard): boolean =>
  hasOpenTalon(board) && board[Field.ReserveSize] > 0 && board[Field.Refills] === 1 && !board[Field.TwinsDiffer];

/**
 * Whether the waste's top card can leave without changing which other cards the draws turn up: in draw 1, or as the
 * last card of the talon.
 */
export const leavesDrawsAlone = (board: Bitboard): boolean =>
  board[Field.DrawSize] === 1 || board[Field.WasteSize] === board[Field.TalonSize];

/**
 * The kinds with a card that nothing lies on. A run can move from a card to its uncovered twin and back, so unless
 * twins differ the search counts cards by kind and leaves the swaps for later: a kind is uncovered when it has more
 * cards in the columns than there are lying on it.
 */
export function uncoveredKinds(board: Bitboard): KindSet {
  const coveredOnce = parents(stacked(board, 0) | stacked(board, 1));
  const coveredTwice = parents(stacked(board, 0) & stacked(board, 1));
  const presentTwice = board[Field.Columns] & board[Field.Columns + 1];
  return (eitherSide(board, Field.Columns) & ~coveredOnce) | (presentTwice & ~coveredTwice);
}

/** A lone column that goes right round the ring has no other to swap with. It is split first, which can be undone. */
export function isLoneRing(board: Bitboard): boolean {
  const absent = Kinds.Every & ~eitherSide(board, Field.Columns);
  return absent === 0 && board[Field.EmptyColumns] === COLUMNS.length - 1;
}

/** Whether a talon card is armed: it would go home by itself if it were turned up. */
function hasArmedCard(board: Bitboard): boolean {
  const wantedFromTalon = (board[Field.Talon] & wanted(board, 0)) | (board[Field.Talon + 1] & wanted(board, 1));
  return (wantedFromTalon & board[Field.Automatic]) !== 0;
}

/** Whether a move has armed a talon card, even one that has since gone home. */
export function armsCard(before: Bitboard, after: Bitboard): boolean {
  for (let side = 0; side < SIDES; side++) {
    const sentHome = after[Field.Home + side] ^ before[Field.Home + side];
    if (successors(sentHome) & before[Field.Talon + side] & before[Field.Automatic]) return true;
  }
  return false;
}

/** How many of a new position's moves a known one offers. */
export const enum Overlap {
  None,
  AfterRedeal,
  All,
}

/**
 * Compares the board with a known position of the same cards, which has the given waste, redeals and taken card. That
 * offers all the board's moves if draws alone lead from its waste to the board's with no fewer redeals left.
 */
export function overlapWith(board: Bitboard, wasteSize: number, redealsLeft: number, taken: PackedCard): Overlap {
  if (redealsLeft === OPEN_TALON) return taken === NO_CARD || taken === board[Field.Taken] ? Overlap.All : Overlap.None;
  if (redealsLeft < board[Field.RedealsLeft]) return Overlap.None;
  const goal = board[Field.WasteSize];
  if (wasteSize === goal) return Overlap.All;
  // An armed card might leave the talon on the way.
  if (hasArmedCard(board)) return Overlap.None;

  const drawSize = board[Field.DrawSize];
  const reachedInThisPass =
    goal === board[Field.TalonSize] || (goal > wasteSize && (goal - wasteSize) % drawSize === 0);
  const hasSpareRedeal = redealsLeft > board[Field.RedealsLeft] || redealsLeft === UNLIMITED_REDEALS;
  const reachedInNextPass = hasSpareRedeal && goal % drawSize === 0;
  return reachedInThisPass || reachedInNextPass ? Overlap.All : Overlap.AfterRedeal;
}

/** The kinds on which only cards can be built that are home, or are wanted and among the safe. */
function needlessHolders(board: Bitboard, safe: KindSet): KindSet {
  const provided0 = board[Field.Home] | (wanted(board, 0) & safe);
  const provided1 = board[Field.Home + 1] | (wanted(board, 1) & safe);
  const provided = provided0 & provided1;
  const build: Build = board[Field.Build];
  return build === Build.Any ? parents(provided) & successors(provided) : parents(provided);
}

/**
 * The kinds that lose nothing by going home: nothing can be built on them, or whatever could be is home, or could
 * itself go home at no loss instead. A column emptied early only brings a reserve card into play sooner. This holds
 * under any rules in which auto-play does no harm, since a column less its top card moves wherever it could before.
 */
export function safeKinds(board: Bitboard): KindSet {
  if (board[Field.AutoPlayHurts]) return Kinds.None;
  // Sooner can be worse in one way: a base card that comes out early arms its follower in the talon early.
  const notYetWanted = (board[Field.Talon] & ~wanted(board, 0)) | (board[Field.Talon + 1] & ~wanted(board, 1));
  if (notYetWanted & board[Field.Automatic]) return Kinds.None;
  let safe = ~board[Field.Holders];
  const build: Build = board[Field.Build];
  // In suit, the one card that goes on a wanted card is home already, unless it goes round the corner.
  if (build === Build.Suit) return safe | ~Kinds.Base;
  safe |= needlessHolders(board, safe);
  return safe | needlessHolders(board, safe);
}

/** The cards in the columns or on top of the reserve that lack only talon cards before them on their foundation. */
export function nearlyHome(board: Bitboard, side: Side): KindSet {
  let reached: KindSet = Kinds.None;
  let next = wanted(board, side);
  while (next) {
    reached |= next;
    next = successors(next & board[Field.Talon + side]) & ~Kinds.Base;
  }
  return reached & (board[Field.Columns + side] | bitOnSide(reserveTop(board), side));
}

/**
 * The kinds worth laying on a column from an open talon: those of a chain that ends in a place for the reserve's top
 * card, for a whole column, or for the run on a card that is nearly home. Any other could as well be laid later.
 */
export function chainKinds(board: Bitboard, uncovered: KindSet): KindSet {
  const lacking = eitherSide(board, Field.Talon) & ~uncovered & board[Field.Holders];
  let needed = parents(eitherSide(board, Field.Bottoms) | bitOf(reserveTop(board)));
  for (let side = 0; side < SIDES; side++) needed |= nearlyHome(board, side) & board[Field.Columns + side];
  let chain: KindSet = Kinds.None;
  let links = needed & lacking;
  while (links) {
    chain |= links;
    links = parents(links) & lacking & ~chain;
  }
  return chain;
}
