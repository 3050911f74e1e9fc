// What goes wrong after a mistake: the first play of the better line that can no longer be made.

import { columnRefusal } from '../../engine/building.js';
import type { Card } from '../../engine/cards.js';
import { type Move, play } from '../../engine/moves.js';
import { isColumn, type Position } from '../../engine/position.js';
import { lineToMostHome } from '../most-home.js';
import { findsWin, search } from '../solve.js';
import { arrange, isAllKnown, ordersOf, scatteredOrdersOf, type View } from './arrangements.js';
import { type Block, follow, movesFor, type Obstacle } from './follow.js';
import { DRAW, positionAfter } from './lines.js';
import type { Measure } from './measure.js';
import { type Placing, placingsOf } from './placings.js';
import { looksFirst } from './plans.js';

export type Reason =
  | Obstacle
  /**
   * The seen cards show no harm. `inStock` counts the stock's unseen cards if the better line only draws. `rivals` are
   * the unseen cards that fit on the card that the move covered, or on the column's card that it sent home.
   */
  | { type: 'unseenCause'; card?: Card; inStock: number; rivals: Card[] }
  /** Every card is known, but no one play is lost. */
  | { type: 'noCause' };

export interface Refutation {
  /** From the position after the played move. They follow the better line as far as that can be done. */
  moves: Move[];
  /** A move of the better line that is not legal after `moves`. */
  blocked: Move;
}

export interface Explanation {
  /** The better line, extended or cut to where its point is made. */
  instead: Move[];
  /** The index in `instead` of the play that matters. */
  keyMove: number;
  reason: Reason;
  refutation: Refutation | null;
}

/** How many arrangements are played on past the end of the better line, and how far each is searched. */
const SAMPLE = { size: 32, start: 200_000, maxPositions: 5000 };
/** A play counts as the cause if it is the first to be lost in this share of the arrangements that the move spoils. */
const LEAST_SHARE = 0.2;
/** With every card known a line runs on to the end of the game. Its point is made a few plays after the key move. */
const PLAYS_AFTER_KEY = 2;

function endOf(start: Position, moves: Move[]): Position | undefined {
  let position = start;
  for (const move of moves) {
    const result = play(position, move);
    if (!result.ok) return undefined;
    ({ position } = result);
  }
  return position;
}

/** The block that this line meets whichever unseen card comes next. The real cards can only veto it. */
function* sureBlock(view: View, played: Move, line: Move[]): Generator<void, Block | undefined> {
  const { unseen } = view;
  const worlds = ordersOf(unseen, unseen.length).map((order) => arrange(view.position, order));
  let first: Block | undefined;
  for (const position of [...worlds, view.position]) {
    const block = endOf(position, line) && follow({ position, unseen }, played, line);
    first ??= block;
    if (!block?.obstacle || JSON.stringify(block) !== JSON.stringify(first)) return undefined;
    if (!block.isAutomatic && endOf(position, [played, ...block.moves, line[block.index]])) return undefined;
    yield;
  }
  return first;
}

/** Good play after the better line in one arrangement, unless the played move does as well there. */
function* sequelIn(world: Position, played: Move, better: Move[], measure: Measure): Generator<void, Move[]> {
  const end = endOf(world, better);
  if (!end) return [];
  if (measure === 'cards') return yield* lineToMostHome(end, SAMPLE.maxPositions);
  if (yield* findsWin(positionAfter(world, [played]), SAMPLE.maxPositions)) return [];
  const solution = yield* search(end, SAMPLE.maxPositions);
  return solution.verdict === 'winnable' ? solution.moves : [];
}

/** The better line and then these plays, leaving out any that the seen cards do not allow. */
function extended({ position, unseen }: View, better: Move[], plays: Placing[]): Move[] {
  let [line, end] = [better, positionAfter(position, better)];
  for (const placing of plays) {
    const moves = movesFor({ position: end, unseen }, placing) ?? [];
    [line, end] = [[...line, ...moves], positionAfter(end, moves)];
  }
  return line;
}

/** Longer lines that end in a play which the move loses in many arrangements. The likeliest cause is first. */
function* extensionsOf(view: View, played: Move, better: Move[], measure: Measure): Generator<void, Move[][]> {
  const { unseen } = view;
  const linesByCard = new Map<Card, Move[][]>();
  let spoiled = 0;
  for (const order of scatteredOrdersOf(unseen, SAMPLE.size, SAMPLE.start)) {
    const position = arrange(view.position, order);
    const sequel = yield* sequelIn(position, played, better, measure);
    const whole = [...better, ...sequel];
    const block = sequel.length > 0 && follow({ position, unseen: [] }, played, whole);
    yield;
    if (!block) continue;
    spoiled++;
    const card = block.obstacle?.card;
    if (!card || unseen.includes(card)) continue;
    const world = { position, unseen };
    const lineWith = (plays: Placing[]): Move[] => extended(world, better, plays);
    let plays = placingsOf({ position, unseen: [] }, whole.slice(0, block.index + 1)).filter(
      ({ index }) => index >= better.length,
    );
    const shows = (some: Placing[]): boolean => follow(world, played, lineWith(some))?.obstacle?.card === card;
    const alone = plays.filter((placing) => placing.card === card).slice(-1);
    if (shows(alone)) plays = alone;
    else if (shows(plays)) {
      for (const spare of [...plays].reverse()) {
        const others = plays.filter((placing) => placing !== spare);
        if (shows(others)) plays = others;
        yield;
      }
    } else plays = [];
    linesByCard.set(card, [...(linesByCard.get(card) ?? []), lineWith(plays)]);
  }
  return [...linesByCard.values()]
    .filter(({ length }) => length >= LEAST_SHARE * spoiled)
    .sort((one, other) => other.length - one.length)
    .flatMap((lines) => lines.sort((one, other) => one.length - other.length));
}

/** The point of drawing first is to see the whole stock, so the line goes on until it has. */
function drawsThroughStock({ position: { stock, rules }, unseen }: View): Move[] {
  const depth = stock.length - stock.findIndex((card) => unseen.includes(card));
  return Array.from({ length: Math.ceil(depth / rules.draw) }, () => DRAW);
}

function unseenCause(view: View, played: Move, better: Move[]): Reason {
  const { position, unseen } = view;
  const placing = played.type === 'play' ? placingsOf(view, [played])[0] : undefined;
  const holder = placing?.to === 'foundation' && isColumn(placing.from) ? placing.card : placing?.onto;
  const rivals = holder ? unseen.filter((rival) => !columnRefusal(position, rival, holder)).sort() : [];
  const onlyDraws = better.every(({ type }) => type === 'draw');
  const inStock = onlyDraws ? position.stock.filter((card) => unseen.includes(card)).length : 0;
  return { type: 'unseenCause', card: placing?.card, inStock, rivals };
}

function openingOf(line: Move[], keyMove: number): Move[] {
  const laterPlays = [...line.keys()].filter((index) => index > keyMove && line[index].type === 'play');
  return line.slice(0, (laterPlays[PLAYS_AFTER_KEY - 1] ?? line.length) + 1);
}

/** `best` starts with another move than the played one, and ends at the first unseen card or with the game. */
export function* refute(view: View, played: Move, best: Move[], measure: Measure): Generator<void, Explanation> {
  const isKnown = isAllKnown(view);
  const better = looksFirst(view) && best.every(({ type }) => type === 'draw') ? drawsThroughStock(view) : best;
  let line = better;
  let block = yield* sureBlock(view, played, line);
  const isSettled = (block && !block.isAutomatic) || view.unseen.length === 0;
  for (const longer of isSettled ? [] : yield* extensionsOf(view, played, better, measure)) {
    const later = yield* sureBlock(view, played, longer);
    if (!later || later.isAutomatic) continue;
    [block, line] = [later, longer.slice(0, Math.max(later.index + 1, better.length))];
    break;
  }
  if (block?.obstacle) {
    const { moves, index, obstacle } = block;
    const instead = isKnown ? openingOf(line, index) : line;
    const refutation = block.isAutomatic ? null : { moves, blocked: line[index] };
    return { instead, keyMove: index, reason: obstacle, refutation };
  }
  const instead = isKnown ? openingOf(better, 0) : better;
  const reason: Reason = isKnown ? { type: 'noCause' } : unseenCause(view, played, better);
  return { instead, keyMove: instead.length - 1, reason, refutation: null };
}
