import {
  BOTTOMS,
  COLUMNS,
  CROSSED,
  EMPTY_COLUMNS,
  HOME,
  HOME_SIZE,
  REDEALS_LEFT,
  RESERVE_CARDS,
  RESERVE_SIZE,
  TALON,
  TALON_SIZE,
  WASTE_SIZE,
  WASTE_TOP,
  stacked,
  type Board,
} from './board.js';
import { EVERY_KIND, KINDS } from './kinds.js';
import { drawsReach, isStrict } from './pruning.js';

// A node's first four words are its key: two bits a card, and above them a count that the cards determine.
const NODE_CROSSED = 4;
const NODE_POINTER = 5;
const NODE_PARENT = 6;
const NODE_MOVE = 7;
const NEXT_IN_CHAIN = 8;
const NEXT_IN_QUEUE = 9;
const NODE_SIZE = 10;

const FIRST_CAPACITY = 1 << 10;
const GROWTH = 4;
/** At 44 bytes a node this is 44 MiB, and 59 MiB if no smaller table before it has been collected yet. */
export const MAX_CAPACITY = 1 << 20;

function hash(a: number, b: number, c: number, d: number): number {
  const mixed =
    Math.imul(a, 0x9e3779b1) +
    Math.imul(b ^ (b >>> 15), 0x85ebca6b) +
    Math.imul(c, 0xc2b2ae35) +
    Math.imul(d ^ (d >>> 13), 0x27d4eb2f);
  return Math.imul(mixed ^ (mixed >>> 15), 0x2c1b3c6d) >>> 12;
}

/** Every position a search has met, whole and not just as a hash, and the queue of those not yet expanded. */
export class Table {
  /** Nodes are numbered from 1, so that 0 can end a list. */
  size = 0;
  #nodes = new Int32Array(FIRST_CAPACITY * NODE_SIZE);
  #chains = new Int32Array(FIRST_CAPACITY);
  #queues = new Int32Array(1024);
  #lowest = 0;

  /** Queues a position, unless one as good is known. Lower scores come out first, and among equals the newest. */
  add(board: Board, parent: number, move: number, score: number): void {
    if (this.size + 1 === this.#chains.length) this.#grow();
    const nodes = this.#nodes;
    const a = board[TALON] | board[BOTTOMS] | (board[RESERVE_SIZE] << KINDS);
    const b = board[TALON + 1] | board[BOTTOMS + 1] | (board[TALON_SIZE] << KINDS);
    const c = board[COLUMNS] | (board[EMPTY_COLUMNS] << KINDS);
    const d = board[COLUMNS + 1] | (board[HOME_SIZE] << KINDS);
    const crossed = board[CROSSED] & (stacked(board, 0) | stacked(board, 1));
    const chain = hash(a, b, c, d) & (this.#chains.length - 1);
    for (let at = this.#chains[chain]; at; at = nodes[at + NEXT_IN_CHAIN]) {
      if (nodes[at] !== a || nodes[at + 1] !== b || nodes[at + 2] !== c || nodes[at + 3] !== d) continue;
      if (nodes[at + NODE_CROSSED] !== crossed && isStrict(board)) continue;
      const pointer = nodes[at + NODE_POINTER];
      if (drawsReach(pointer & 255, pointer >> 16, board)) return;
    }
    const at = ++this.size * NODE_SIZE;
    nodes[at] = a;
    nodes[at + 1] = b;
    nodes[at + 2] = c;
    nodes[at + 3] = d;
    nodes[at + NODE_CROSSED] = crossed;
    nodes[at + NODE_POINTER] = board[WASTE_SIZE] | (board[WASTE_TOP] << 8) | (board[REDEALS_LEFT] << 16);
    nodes[at + NODE_PARENT] = parent;
    nodes[at + NODE_MOVE] = move;
    nodes[at + NEXT_IN_CHAIN] = this.#chains[chain];
    nodes[at + NEXT_IN_QUEUE] = this.#queues[score];
    this.#chains[chain] = this.#queues[score] = at;
    if (score < this.#lowest) this.#lowest = score;
  }

  /** Unpacks the most promising position into the board and returns its node, or 0 when none is left. */
  take(board: Board): number {
    const nodes = this.#nodes;
    while (!this.#queues[this.#lowest]) if (++this.#lowest === this.#queues.length) return 0;
    const at = this.#queues[this.#lowest];
    this.#queues[this.#lowest] = nodes[at + NEXT_IN_QUEUE];
    for (let side = 0; side < 2; side++) {
      const loose = nodes[at + side] & EVERY_KIND;
      const columns = (board[COLUMNS + side] = nodes[at + 2 + side] & EVERY_KIND);
      board[TALON + side] = loose & ~columns;
      board[BOTTOMS + side] = loose & columns;
      board[HOME + side] = EVERY_KIND ^ (loose | columns);
    }
    board[RESERVE_SIZE] = nodes[at] >>> KINDS;
    board[TALON_SIZE] = nodes[at + 1] >>> KINDS;
    board[EMPTY_COLUMNS] = nodes[at + 2] >>> KINDS;
    board[HOME_SIZE] = nodes[at + 3] >>> KINDS;
    for (let depth = board[RESERVE_SIZE]; depth--;) {
      const card = board[RESERVE_CARDS + depth];
      board[HOME + (card >> 5)] ^= 1 << card;
    }
    board[CROSSED] = nodes[at + NODE_CROSSED];
    const pointer = nodes[at + NODE_POINTER];
    board[WASTE_SIZE] = pointer & 255;
    board[WASTE_TOP] = (pointer >> 8) & 255;
    board[REDEALS_LEFT] = pointer >> 16;
    return at;
  }

  /** The moves from the first position to a node. */
  line(node: number): number[] {
    const moves: number[] = [];
    for (let at = node; at > NODE_SIZE; at = this.#nodes[at + NODE_PARENT]) moves.unshift(this.#nodes[at + NODE_MOVE]);
    return moves;
  }

  #grow(): void {
    const nodes = new Int32Array(this.#nodes.length * GROWTH);
    const chains = new Int32Array(this.#chains.length * GROWTH);
    nodes.set(this.#nodes);
    for (let at = NODE_SIZE; at < this.#nodes.length; at += NODE_SIZE) {
      const chain = hash(nodes[at], nodes[at + 1], nodes[at + 2], nodes[at + 3]) & (chains.length - 1);
      nodes[at + NEXT_IN_CHAIN] = chains[chain];
      chains[chain] = at;
    }
    this.#nodes = nodes;
    this.#chains = chains;
  }
}
