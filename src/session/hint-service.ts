import { type Move, playLegal } from '../engine/moves.js';
import { pilesOf, type Position } from '../engine/position.js';
import { formatRules } from '../engine/rules.js';
import type { History } from '../saves/history.js';
import type { Solution } from '../solver/solve.js';
import { usefulMove } from './useful-moves.js';

export type Verdict = Solution['verdict'];
/** Searches somewhere that does not hold up the page. Rejects if the signal aborts first. */
export type Search = (position: Position, maxPositions: number, signal: AbortSignal) => Promise<Solution>;

/** How many positions a question is pursued for: about a second on a desktop. */
const BUDGET = 600_000;

function keyOf(position: Position): string {
  const { rules, redealsUsed } = position;
  return [formatRules(rules), rules.redeals === 'unlimited' ? '' : redealsUsed, ...pilesOf(position)].join('/');
}

/** Answers questions about a game with the solver, and keeps to a winning line once it has one. */
export class HintService {
  readonly #search: Search;
  /** The next move at each position of the latest winning line. */
  readonly #line = new Map<string, Move>();
  /** The latest position that gave no win, so that asking twice does not search twice. */
  #fruitless?: { key: string; verdict: Verdict };

  constructor(search: Search) {
    this.#search = search;
  }

  winningMove(position: Position): Move | undefined {
    return this.#line.get(keyOf(position));
  }

  async verdict(position: Position, signal: AbortSignal): Promise<Verdict> {
    const key = keyOf(position);
    if (this.#line.has(key)) return 'winnable';
    if (this.#fruitless?.key === key) return this.#fruitless.verdict;
    const solution = await this.#search(position, BUDGET, signal);
    if (solution.verdict === 'winnable') this.#keepLine(position, solution.moves);
    else this.#fruitless = { key, verdict: solution.verdict };
    return solution.verdict;
  }

  async hint(position: Position, signal: AbortSignal): Promise<Move | undefined> {
    await this.verdict(position, signal);
    return this.winningMove(position) ?? usefulMove(position);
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

  #keepLine(start: Position, moves: Move[]): void {
    this.#line.clear();
    let position = start;
    for (const move of moves) {
      this.#line.set(keyOf(position), move);
      position = playLegal(position, move).position;
    }
  }
}
