import { legalMoves, type Move } from '../../engine/moves.js';
import type { Position } from '../../engine/position.js';
import { hiddenCards } from '../../saves/sight.js';
import { parseTurn } from '../../saves/turns.js';
import type { View } from '../../solver/estimate/arrangements.js';
import type { Measure } from '../../solver/estimate/measure.js';
import { positionAfter } from '../../solver/estimate/lines.js';
import type { JobRunner } from '../../solver/jobs.js';
import { bundled } from '../../solver/testing/bundled.js';
import { choose, type Random } from '../../solver/testing/positions.js';
import { beginReview, reviewGame, type ReviewProgress } from '../review/review.js';

export const DRAW: Move = { type: 'draw' };
export const signal = new AbortController().signal;
export const runJob: JobRunner = (job) => Promise.resolve(bundled.runToEnd(bundled.workOn(job)));

export const viewOf = (position: Position): View => ({ position, unseen: hiddenCards(position) });

/** Turns as a save writes them, with spaces between. `d*3` is three draws. */
export const movesOf = (codes: string): Move[] =>
  codes
    .split(' ')
    .flatMap((code) => Array<Move>(Number(code.split('*')[1] ?? 1)).fill(parseTurn(code.split('*')[0]) as Move));

export function reviewOf(start: Position, codes: string[], measure: Measure = 'win'): Promise<ReviewProgress> {
  const game = { measure, start, codes, unseenAt: [] };
  return reviewGame(game, beginReview(game), { runJob, signal, report: () => {} });
}

/** Each position of a game that a hasty coach plays, with the rest of its plan. */
export function* plansAlong(start: Position, measure: Measure): Generator<{ view: View; plan: Move[] }> {
  for (let position = start; ;) {
    const moves = bundled.runToEnd(bundled.planFor(viewOf(position), measure, 500));
    if (moves.length === 0) return;
    for (const index of moves.keys()) {
      yield { view: viewOf(position), plan: moves.slice(index) };
      position = positionAfter(position, [moves[index]]);
    }
  }
}

export function randomMoves(random: Random, start: Position, count: number): Move[] {
  const moves: Move[] = [];
  for (let position = start; moves.length < count && legalMoves(position).length > 0;) {
    moves.push(choose(random, legalMoves(position)));
    position = positionAfter(position, moves.slice(-1));
  }
  return moves;
}

/** The same view with its unseen cards in other places. */
export function exchanged({ position, unseen }: View): View {
  const swap = (pile: View['unseen']) =>
    pile.map((card) => (unseen.includes(card) ? unseen.at(unseen.indexOf(card) - 1)! : card));
  return { position: { ...position, reserve: swap(position.reserve), stock: swap(position.stock) }, unseen };
}

/** Every card that lies on top of the waste, however briefly, in so many draws. The redeals used tell the passes apart. */
export function turnedUp(start: Position, count: number = 80): { card: string; redealsUsed: number }[] {
  const turned = start.waste.slice(-1).map((card) => ({ card, redealsUsed: start.redealsUsed }));
  let position = start;
  for (let left = count; left > 0 && legalMoves(position).some(({ type }) => type === 'draw'); left--) {
    const { stock, waste } = position;
    position = positionAfter(position, [DRAW]);
    const gone = [...stock, ...waste].filter((card) => position.foundations.flat().includes(card));
    for (const card of [...gone, ...position.waste.slice(-1)]) turned.push({ card, redealsUsed: position.redealsUsed });
  }
  return turned;
}
