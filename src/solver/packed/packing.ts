import { type Card, isRed, type Rank, rankOf, RANKS, suitOf } from '../../engine/cards.js';
import { type Move, play, playLegal } from '../../engine/moves.js';
import { COLUMNS, isColumn, isWon, pilesOf, type Position, type Step, topOf } from '../../engine/position.js';
import { pickRules, type Rules } from '../../engine/rules.js';
import { type CardSet, listTalon } from './board.js';
import { type Bitboard, Build, Field, Runs, UNLIMITED_REDEALS } from './fields.js';
import { bitOf, cardFrom, Kinds, type KindSet, NO_CARD, type PackedCard, Ring, sideOf, successors } from './kinds.js';
import { cardOf, DRAW, Landing, landingOf, ontoParent, type PackedMove, packMove, parentAt } from './packed-move.js';
import { canSwapTwins } from './pruning.js';
import type { Route } from './route.js';

const MOVES_PER_SLICE = 64;

export function packCard(base: Rank, card: Card): PackedCard {
  const height = (RANKS.indexOf(rankOf(card)) - RANKS.indexOf(base) + Ring.Ranks) % Ring.Ranks;
  const isOdd = height % 2 === 1;
  // Half way round the ring is the same rank in the other colour.
  const kind = isOdd === isRed(card) ? height : height + Ring.Ranks;
  const suit = suitOf(card);
  return cardFrom(kind, suit === 'C' || suit === 'D' ? 0 : 1);
}

function include(board: Bitboard, set: CardSet, cards: PackedCard[]): void {
  for (const card of cards) board[set + sideOf(card)] |= bitOf(card);
}

function automaticKinds({ autoPlay }: Rules): KindSet {
  if (autoPlay === 'all') return Kinds.Every;
  return autoPlay === 'base' ? Kinds.FirstTwo : Kinds.None;
}

const BUILDS = { alternate: Build.Alternate, suit: Build.Suit, any: Build.Any };
const RUNS = { any: Runs.Any, 'top-or-whole': Runs.TopOrWhole, whole: Runs.Whole };

function packRules(board: Bitboard, rules: Required<Rules>, redealsUsed: number): void {
  const redealsLeft = rules.redeals === 'unlimited' ? Infinity : rules.redeals - redealsUsed;
  // Auto-play takes a base card before anything can be built on it.
  const baseCanHold = rules.autoPlay === 'off' && rules.buildOnBase === 'allow';
  board[Field.RedealsLeft] = Math.min(redealsLeft, UNLIMITED_REDEALS);
  board[Field.DrawSize] = rules.draw;
  board[Field.Automatic] = automaticKinds(rules);
  board[Field.Holders] = baseCanHold ? Kinds.Every : Kinds.Every ^ Kinds.Base;
  board[Field.Build] = BUILDS[rules.build];
  board[Field.Runs] = RUNS[rules.runs];
  board[Field.SpacesTakeRuns] = Number(rules.spaces === 'any');
  board[Field.Refills] = Number(rules.reserve === 'closed');
  board[Field.AutoPlayHurts] = Number(rules.autoPlay === 'all');
}

function packColumn(board: Bitboard, column: PackedCard[]): void {
  include(board, Field.Columns, column);
  include(board, Field.Bottoms, column.slice(0, 1));
  if (column.length === 0) board[Field.EmptyColumns]++;
  for (let depth = 1; depth < column.length; depth++) {
    const card = column[depth];
    const below = column[depth - 1];
    if (sideOf(card) !== sideOf(below)) include(board, Field.Crossed, [card]);
    if (successors(bitOf(card)) === bitOf(below)) include(board, Field.Alike, [card]);
    // No deal leads to a covered base card under auto-play, but a composed position may have one.
    if (board[Field.Automatic] & Kinds.Base & bitOf(below)) {
      board[Field.AutoPlayHurts] = 1;
      board[Field.Holders] = Kinds.Every;
    }
  }
}

/** Packs a position whose rules pass `canPack`. */
export function pack(position: Position): Bitboard {
  const { base, reserve, stock, waste, foundations, columns } = position;
  const packAll = (cards: Card[]): PackedCard[] => cards.map((card) => packCard(base, card));
  const talon = packAll([...waste, ...[...stock].reverse()]);
  const home = packAll(foundations.flat());

  const board = new Int32Array(Field.End);
  packRules(board, pickRules(position.rules), position.redealsUsed);
  for (const column of columns) packColumn(board, packAll(column));
  include(board, Field.Talon, talon);
  include(board, Field.Home, home);
  board.set(talon, Field.FirstTalon);
  board.set(packAll(reserve), Field.ReserveCards);
  board[Field.ReserveSize] = reserve.length;
  board[Field.TalonSize] = talon.length;
  board[Field.WasteSize] = waste.length;
  board[Field.HomeSize] = home.length;
  board[Field.Taken] = NO_CARD;
  board[Field.TwinsDiffer] = Number(!canSwapTwins(board));
  listTalon(board);
  return board;
}

function packLanding(position: Position, { cards: [card], to }: Step): Landing {
  if (!isColumn(to)) return Landing.Home;
  const parent = topOf(position, to);
  if (!parent) return Landing.EmptyColumn;
  return ontoParent(sideOf(packCard(position.base, parent)), isRed(parent) === isRed(card));
}

/** The waypoints of a legal line: its plays, and the cards that its draws send home. */
export function packRoute(start: Position, line: Move[]): Route {
  let position = start;
  return line.flatMap((move) => {
    const before = position;
    const outcome = playLegal(before, move);
    position = outcome.position;
    const { steps } = outcome;
    const waypoints =
      move.type === 'play' ? [steps[0]] : steps.filter(({ from, to }) => from === 'waste' && to !== 'stock');
    return waypoints.map((step) => packMove(packCard(start.base, step.cards[0]), packLanding(before, step), 0));
  });
}

/** `cards` lists the engine's cards at the indices of their packed ones. */
function unpackMove(position: Position, cards: Card[], move: PackedMove): Move {
  if (move === DRAW) return { type: 'draw' };
  const card = cards[cardOf(move)];
  const landing = landingOf(move);
  if (landing === Landing.Home) return { type: 'play', card, to: 'foundation' };
  const top = landing === Landing.EmptyColumn ? undefined : cards[parentAt(cardOf(move), landing)];
  return { type: 'play', card, to: COLUMNS[position.columns.findIndex((column) => column.at(-1) === top)] };
}

/** Turns single moves into the engine's, which number the columns, and checks them by playing them. */
export function* unpackLine(start: Position, line: PackedMove[]): Generator<void, { moves: Move[]; end: Position }> {
  const cards: Card[] = [];
  for (const card of pilesOf(start).flat()) cards[packCard(start.base, card)] = card;
  const moves: Move[] = [];
  let position = start;
  for (const packed of line) {
    const move = unpackMove(position, cards, packed);
    const result = play(position, move);
    if (!result.ok) throw new Error(`The solver went wrong: ${result.reason}.`);
    position = result.position;
    moves.push(move);
    if (moves.length % MOVES_PER_SLICE === 0) yield;
  }
  return { moves, end: position };
}

/** The same for a line that must win. */
export function* unpack(start: Position, line: PackedMove[]): Generator<void, Move[]> {
  const { moves, end } = yield* unpackLine(start, line);
  if (!isWon(end)) throw new Error('The solver went wrong: no-win.');
  return moves;
}
