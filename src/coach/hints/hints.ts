import { type Move, playLegal } from '../../engine/moves.js';
import { pilesOf, type Position } from '../../engine/position.js';
import { formatRules } from '../../engine/rules.js';
import type { History } from '../../saves/history.js';
import type { View } from '../../solver/estimate/arrangements.js';
import type { Measure } from '../../solver/estimate/measure.js';
import type { Job, JobRunner } from '../../solver/jobs.js';
import type { Solution } from '../../solver/solve.js';
import { type Reason, reasonFor } from './reasons.js';
import { usefulMove } from './useful-moves.js';

export type Verdict = Solution['verdict'];

export interface Hint {
  move: Move;
  /** A fair hint has one. */
  reason?: Reason;
  /** Whether the game is proved lost, so that the move only gets what can be got. */
  isLost?: boolean;
}

/** How many positions a question is pursued for: about a second on a desktop. */
const BUDGET = 600_000;
const MAX_FRUITLESS = 100;

/** Equal for two positions from which the same moves do the same. */
export function keyOf(position: Position): string {
  const { rules, redealsUsed } = position;
  return [formatRules(rules), rules.redeals === 'unlimited' ? '' : redealsUsed, ...pilesOf(position)].join('/');
}

/** A job whose answer is a line to follow. */
type PlanJob = Extract<Job, { type: 'plan' | 'mostHome' }>;

/** What a plan depends on besides the position. */
const purposeOf = (job: PlanJob): string =>
  job.type === 'plan' ? `${job.measure} ${job.view.unseen.length}` : job.type;

/** Answers questions with the solver, and keeps to a winning line once it has one. Each rejects if its signal aborts. */
export class Hints {
  readonly #runJob: JobRunner;
  /** The next move at each position of the latest winning line. */
  readonly #line = new Map<string, Move>();
  /** The rest of the latest plan, at each of its positions. A new plan after each move might undo the last. */
  readonly #plan = new Map<string, Move[]>();
  /** Recent positions that gave no win. Each question in a lost game is about its deal too. */
  readonly #fruitless = new Map<string, Verdict>();

  constructor(runJob: JobRunner) {
    this.#runJob = runJob;
  }

  async hint(position: Position, signal: AbortSignal): Promise<Hint | undefined> {
    const verdict = await this.verdict(position, signal);
    const move = this.#line.get(keyOf(position)) ?? usefulMove(position);
    return move && { move, isLost: verdict === 'unwinnable' };
  }

  /** A hint towards the most cards home, by a solver that sees them all. */
  async hintForCards(position: Position, signal: AbortSignal): Promise<Hint | undefined> {
    const plan = await this.#planAt(position, { type: 'mostHome', position, maxPositions: BUDGET }, signal);
    const move = plan.at(0) ?? usefulMove(position);
    return move && { move };
  }

  /** A hint that depends on nothing unseen. */
  async fairHint(view: View, measure: Measure, signal: AbortSignal): Promise<Hint | undefined> {
    const plan = await this.#planAt(view.position, { type: 'plan', view, measure }, signal);
    if (plan.length) return { move: plan[0], reason: reasonFor(view, plan) };
    const move = usefulMove(view.position);
    return move && { move, reason: { type: measure === 'win' ? 'noWinSeen' : 'noGainSeen' } };
  }

  /** The cursor of the last position before this one that is known to be winnable, or else the deal's verdict. */
  async lastWinnable(history: History, signal: AbortSignal): Promise<number | Verdict> {
    // Whatever leads to a winnable position is winnable, so the turning point can be found by halving.
    let winnable = -1;
    let doubtful = Math.max(history.cursor, 1);
    let verdict: Verdict = 'unknown';
    while (doubtful - winnable > 1) {
      const middle = Math.floor((winnable + doubtful) / 2);
      verdict = await this.verdict(history.outcomeAt(middle).position, signal);
      if (verdict === 'winnable') winnable = middle;
      else doubtful = middle;
    }
    return winnable < 0 ? verdict : winnable;
  }

  /** The rest of the known winning line, or nothing if the position is not on it. */
  lineFrom(start: Position): Move[] {
    const line: Move[] = [];
    let position = start;
    for (let move = this.#line.get(keyOf(start)); move; move = this.#line.get(keyOf(position))) {
      line.push(move);
      position = playLegal(position, move).position;
    }
    return line;
  }

  async verdict(position: Position, signal: AbortSignal): Promise<Verdict> {
    const key = keyOf(position);
    if (this.#line.has(key)) return 'winnable';
    const known = this.#fruitless.get(key);
    if (known) return known;
    if (this.#fruitless.size >= MAX_FRUITLESS) this.#fruitless.clear();
    const solution = await this.#runJob({ type: 'search', position, maxPositions: BUDGET }, signal);
    if (solution.verdict === 'winnable') this.#keepLine(position, solution.moves);
    else this.#fruitless.set(key, solution.verdict);
    return solution.verdict;
  }

  async #planAt(start: Position, job: PlanJob, signal: AbortSignal): Promise<Move[]> {
    const keyAt = (position: Position): string => `${keyOf(position)} ${purposeOf(job)}`;
    if (!this.#plan.has(keyAt(start))) {
      const moves = await this.#runJob(job, signal);
      this.#plan.clear();
      let position = start;
      // A line that passes a position twice goes on from its last visit.
      for (const [index, move] of moves.entries()) {
        this.#plan.set(keyAt(position), moves.slice(index));
        position = playLegal(position, move).position;
      }
    }
    return this.#plan.get(keyAt(start)) ?? [];
  }

  #keepLine(start: Position, moves: Move[]): void {
    this.#line.clear();
    let position = start;
    for (const move of moves) {
      this.#line.set(keyOf(position), move);
      position = playLegal(position, move).position;
    }
  }
}
