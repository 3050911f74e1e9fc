import { isClear } from './board.js';
import { Expander } from './expand.js';
import { type Board, Slot } from './layout.js';
import { Table } from './table.js';

export type Verdict = 'winnable' | 'unwinnable' | 'unknown';

/** Lower is nearer a win. Counting the draws that the last move took gives lines with fewer trips through the stock. */
const score = (board: Board, draws: number): number =>
  4 * board[Slot.ReserveSize] + 2 * board[Slot.TalonSize] + 52 - board[Slot.HomeSize] + draws;
const SCORES = 512;

/** Most wins are found by then, just by following the best score. */
const GREEDY_POSITIONS = 200;

/** A best-first search that leaves out only what cannot matter, so that running out of positions is a proof. */
export class Search {
  verdict?: Verdict;
  /** The moves, once the verdict is `winnable`. */
  line: number[] = [];
  readonly #table = new Table();
  /** For each score, the newest node that waits with it. Each node links to the one before. */
  readonly #queues = new Int32Array(SCORES);
  readonly #board: Board;
  readonly #expander: Expander;
  readonly #capacity: number;
  #node = 0;
  #turn = 0;
  #best = 0;
  #worst = 0;
  #sweep = 0;

  constructor(start: Board, capacity: number) {
    this.#board = start.slice();
    this.#capacity = capacity;
    this.#expander = new Expander(this.#board, this);
    this.push(start, 0, 0);
  }

  /** Looks at up to this many more positions, and returns how many it did. */
  *run(count: number): Generator<void, number> {
    const before = this.#turn;
    yield* this.#table.grow();
    this.#advance(before + count);
    return this.#turn - before;
  }

  /** Queues a position that a move leads to from the one in hand. */
  push(board: Board, move: number, draws: number): void {
    const queue = score(board, draws);
    const node = this.#table.add(board, this.#node, move, this.#queues[queue]);
    if (!node) return;
    this.#queues[queue] = node;
    if (queue < this.#best) this.#best = queue;
    if (queue > this.#worst) this.#worst = queue;
  }

  #advance(lastTurn: number): void {
    const table = this.#table;
    const queues = this.#queues;
    while (this.#turn < lastTurn && !this.verdict && !table.isCrowded()) {
      while (this.#best < SCORES && !queues[this.#best]) this.#best++;
      let queue = this.#best;
      if (queue === SCORES) {
        this.verdict = 'unwinnable';
        return;
      }
      // An early mistake can hide behind a mass of positions that score well. So every other turn goes to a sweep
      // from the worst score to the best, which plays out a fresh line from near the start.
      if (++this.#turn > GREEDY_POSITIONS && this.#turn % 2) {
        do queue = this.#sweep = this.#sweep > this.#best ? this.#sweep - 1 : this.#worst;
        while (!queues[queue]);
      }
      this.#node = queues[queue];
      queues[queue] = table.load(this.#node, this.#board);
      if (isClear(this.#board)) {
        this.line = table.line(this.#node);
        this.verdict = 'winnable';
      } else if (table.size > this.#capacity) this.verdict = 'unknown';
      else this.#expander.expand();
    }
  }
}
