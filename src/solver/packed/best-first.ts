import { isAllHome } from './board.js';
import { Expander, type Frontier } from './expand.js';
import { type Bitboard, Field } from './fields.js';
import type { PackedMove } from './packed-move.js';
import { Queue } from './queue.js';
import { orderFor, Ranking, stageOf } from './ranking.js';
import type { Verdict } from '../contract.js';
import { NO_NODE, type NodeId, SearchTree } from './tree.js';

/** A search of packed positions that leaves out only what cannot matter, so that running out of them is a proof. */
export class BestFirst implements Frontier {
  /** Absent while the search can go on. */
  verdict?: Verdict;
  /** The most cards that are home in any position met. */
  mostHome = -1;
  readonly #tree: SearchTree;
  readonly #ranking: Ranking;
  readonly #queue: Queue;
  readonly #board: Bitboard;
  readonly #expander: Expander;
  readonly #maxNodes: number;
  #current: NodeId = NO_NODE;
  #fullest: NodeId = NO_NODE;
  #currentRank = 0;
  #visited = 0;

  /** A dead end cannot be won, but may still bring cards home. */
  constructor(
    start: Bitboard,
    maxNodes: number,
    ranking: Ranking = new Ranking(start, orderFor(start)),
    keepsDeadEnds: boolean = false,
  ) {
    this.#board = start.slice();
    this.#tree = new SearchTree(start);
    this.#ranking = ranking;
    this.#queue = new Queue(ranking.levels, ranking.ranks);
    this.#maxNodes = maxNodes;
    this.#expander = new Expander(this.#board, this, keepsDeadEnds);
    this.add(start, 0, 0);
  }

  /** Looks at up to this many more positions, and returns how many it did. */
  *run(count: number): Generator<void, number> {
    const before = this.#visited;
    if (this.#tree.isCrowded()) yield* this.#tree.grow();
    this.#visitUntil(before + count);
    return this.#visited - before;
  }

  /** The moves, once the verdict is `winnable`. */
  route(): PackedMove[] {
    return this.#tree.routeTo(this.#current);
  }

  routeToMostHome(): PackedMove[] {
    return this.#tree.routeTo(this.#fullest);
  }

  /** The stages that the win goes through, once the verdict is `winnable`. */
  stages(): Set<number> {
    const stages = this.#tree.pathTo(this.#current).map((node) => {
      this.#tree.load(node, this.#board);
      return stageOf(this.#board);
    });
    return new Set(stages);
  }

  add(board: Bitboard, move: PackedMove, draws: number): void {
    const node = this.#tree.add(board, this.#current, move);
    if (node === NO_NODE) return;
    if (board[Field.HomeSize] > this.mostHome) {
      this.mostHome = board[Field.HomeSize];
      this.#fullest = node;
    }
    const level = this.#ranking.levelOf(board);
    const rank = this.#ranking.rankOf(board, this.#currentRank + draws + 1);
    this.#tree.setNext(node, this.#queue.newest(level, rank));
    this.#queue.add(level, rank, node);
  }

  #visitUntil(total: number): void {
    const queue = this.#queue;
    while (this.#visited < total && !this.verdict && !this.#tree.isCrowded()) {
      if (queue.isEmpty()) {
        this.verdict = 'unwinnable';
        return;
      }
      this.#visited++;
      const isGreedyTurn = this.#ranking.isGreedyTurn(this.#visited);
      this.#visit(isGreedyTurn ? queue.lowestLevel() : queue.sweep());
    }
  }

  #visit(level: number): void {
    const tree = this.#tree;
    const rank = this.#queue.lowestRank(level);
    const node = this.#queue.newest(level, rank);
    this.#current = node;
    this.#currentRank = rank;
    this.#queue.remove(level, rank, tree.nextOf(node));
    tree.load(node, this.#board);
    if (isAllHome(this.#board)) this.verdict = 'winnable';
    else if (tree.size > this.#maxNodes) this.verdict = 'unknown';
    else this.#expander.expand();
  }
}
