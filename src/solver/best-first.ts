import { isAllHome } from './board.js';
import { Expander, type Frontier } from './expand.js';
import { type Bitboard, Field } from './fields.js';
import type { PackedMove } from './packed-move.js';
import { scoreOf } from './score.js';
import type { Verdict } from './solution.js';
import { NO_NODE, type NodeId, SearchTree } from './tree.js';

/** Above any position's score, with the draws that led to it. */
const SCORE_LIMIT = 512;

/** Most wins are found by then, just by following the best score. */
const GREEDY_POSITIONS = 200;

/** A search of packed positions that leaves out only what cannot matter, so that running out of them is a proof. */
export class BestFirst implements Frontier {
  /** Absent while the search can go on. */
  verdict?: Verdict;
  /** The moves, once the verdict is `winnable`. */
  route: PackedMove[] = [];
  readonly #tree = new SearchTree();
  /** For each score, the newest node that waits with it. Each node links to the one before. */
  readonly #waiting = new Int32Array(SCORE_LIMIT);
  readonly #board: Bitboard;
  readonly #expander: Expander;
  readonly #maxNodes: number;
  #current: NodeId = NO_NODE;
  #visited = 0;
  #bestScore = 0;
  #worstScore = 0;
  #sweepScore = 0;

  constructor(start: Bitboard, maxNodes: number) {
    this.#board = start.slice();
    this.#maxNodes = maxNodes;
    this.#expander = new Expander(this.#board, this);
    this.add(start, 0, 0);
  }

  /** Looks at up to this many more positions, and returns how many it did. */
  *run(count: number): Generator<void, number> {
    const before = this.#visited;
    if (this.#tree.isCrowded()) yield* this.#tree.grow();
    this.#visitUntil(before + count);
    return this.#visited - before;
  }

  add(board: Bitboard, move: PackedMove, draws: number): void {
    // Counting the draws gives lines with fewer trips through the stock.
    const score = scoreOf(board[Field.ReserveSize], board[Field.TalonSize], board[Field.HomeSize]) + draws;
    const node = this.#tree.add(board, this.#current, move, this.#waiting[score]);
    if (node === NO_NODE) return;
    this.#waiting[score] = node;
    if (score < this.#bestScore) this.#bestScore = score;
    if (score > this.#worstScore) this.#worstScore = score;
  }

  #visitUntil(total: number): void {
    while (this.#visited < total && !this.verdict && !this.#tree.isCrowded()) {
      while (this.#bestScore < SCORE_LIMIT && this.#waiting[this.#bestScore] === NO_NODE) this.#bestScore++;
      if (this.#bestScore === SCORE_LIMIT) {
        this.verdict = 'unwinnable';
        return;
      }
      this.#visited++;
      const isSweepsTurn = this.#visited > GREEDY_POSITIONS && this.#visited % 2 === 1;
      this.#visit(isSweepsTurn ? this.#advanceSweep() : this.#bestScore);
    }
  }

  /**
   * An early mistake can hide behind a mass of positions that score well. So a sweep goes again and again from the
   * worst score to the best, which plays out a fresh line from near the start.
   */
  #advanceSweep(): number {
    do {
      this.#sweepScore = this.#sweepScore > this.#bestScore ? this.#sweepScore - 1 : this.#worstScore;
    } while (this.#waiting[this.#sweepScore] === NO_NODE);
    return this.#sweepScore;
  }

  #visit(score: number): void {
    const tree = this.#tree;
    const node = this.#waiting[score];
    this.#current = node;
    this.#waiting[score] = tree.linkOf(node);
    tree.load(node, this.#board);
    if (isAllHome(this.#board)) {
      this.route = tree.movesTo(node);
      this.verdict = 'winnable';
    } else if (tree.size > this.#maxNodes) {
      this.verdict = 'unknown';
    } else {
      this.#expander.expand();
    }
  }
}
