import { NO_NODE, type NodeId } from './tree.js';

/**
 * The nodes that wait to be looked at, by level and within a level by rank, lowest first. Of equals the newest comes
 * first: each node names the one before it as its next.
 */
export class Queue {
  /** The lowest level that may hold a node. */
  #lowest: number;
  #highest = 0;
  #sweepLevel = 0;
  readonly #ranks: number;
  /** For each level and rank, the newest node. */
  readonly #newest: Int32Array;
  readonly #sizes: Int32Array;
  /** For each level, the lowest rank that may hold a node. */
  readonly #lowestRanks: Int32Array;

  constructor(levels: number, ranks: number) {
    this.#lowest = levels;
    this.#ranks = ranks;
    this.#newest = new Int32Array(levels * ranks);
    this.#sizes = new Int32Array(levels);
    this.#lowestRanks = new Int32Array(levels).fill(ranks);
  }

  isEmpty(): boolean {
    while (this.#lowest <= this.#highest && this.#sizes[this.#lowest] === 0) this.#lowest++;
    return this.#lowest > this.#highest;
  }

  newest(level: number, rank: number): NodeId {
    return this.#newest[level * this.#ranks + rank];
  }

  add(level: number, rank: number, node: NodeId): void {
    this.#newest[level * this.#ranks + rank] = node;
    this.#sizes[level]++;
    if (rank < this.#lowestRanks[level]) this.#lowestRanks[level] = rank;
    if (level < this.#lowest) this.#lowest = level;
    if (level > this.#highest) this.#highest = level;
  }

  /** Takes away the newest node of a place, and leaves its next there. */
  remove(level: number, rank: number, next: NodeId): void {
    this.#newest[level * this.#ranks + rank] = next;
    this.#sizes[level]--;
  }

  // The rest are for a queue that `isEmpty` has just found not to be.

  lowestLevel(): number {
    return this.#lowest;
  }

  /** The next level of a sweep that goes again and again from the highest to the lowest. */
  sweep(): number {
    do {
      this.#sweepLevel = this.#sweepLevel > this.#lowest ? this.#sweepLevel - 1 : this.#highest;
    } while (this.#sizes[this.#sweepLevel] === 0);
    return this.#sweepLevel;
  }

  lowestRank(level: number): number {
    let rank = this.#lowestRanks[level];
    while (this.newest(level, rank) === NO_NODE) rank++;
    this.#lowestRanks[level] = rank;
    return rank;
  }
}
