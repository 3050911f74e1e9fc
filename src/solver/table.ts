import { stacked } from './board.js';
import { Kinds, Ring } from './kinds.js';
import { type Board, Slot } from './layout.js';
import { covers } from './pruning.js';

/** The first four words of a node hold two bits for each card, and above them a count that the cards determine. */
const enum Word {
  Crossed = 4,
  /** Three bytes: the waste's size, the redeals left and the focus. */
  Talon,
  // These two hold a node each, and above it a byte of the move from the parent.
  Parent,
  Link,
  Count,
}

const enum Hash {
  /** The bits from here up pick the slot; the low bits are kept in it. */
  Split = 11,
}

const enum Node {
  Bits = 20,
  Mask = 0xfffff,
}

const FIRST_CAPACITY = 4096;
const GROWTH = 4;
/** More nodes than one position has moves. */
const HEADROOM = 2400;
/** At 40 bytes a node the last table takes 42 MB, and 56 MB with all those before it. */
export const MAX_POSITIONS = Node.Mask - 2 * HEADROOM;
const REHASHES_PER_SLICE = 8192;

const mix = (hash: number, word: number): number => Math.imul(hash ^ (hash >>> 15) ^ word, 0x9e3779b1);

/** Every position that a search has met, whole and not just as a hash. Nodes are numbered from 1. */
export class Table {
  size = 0;
  #nodes = new Int32Array(FIRST_CAPACITY * Word.Count);
  /** Open addressing. Beside its node a slot holds part of the hash, which saves most trips to memory. */
  #slots = new Int32Array(FIRST_CAPACITY * 2);

  /** Stores a position with a link to another node and returns its own, or 0 if a position as good is known. */
  add(board: Board, parent: number, move: number, link: number): number {
    const nodes = this.#nodes;
    const slots = this.#slots;
    const at = (this.size + 1) * Word.Count;
    const a = (nodes[at] = board[Slot.Talon] | board[Slot.Bottoms] | (board[Slot.ReserveSize] << Ring.Size));
    const b = (nodes[at + 1] = board[Slot.Talon + 1] | board[Slot.Bottoms + 1] | (board[Slot.TalonSize] << Ring.Size));
    const c = (nodes[at + 2] = board[Slot.Columns] | (board[Slot.EmptyColumns] << Ring.Size));
    const d = (nodes[at + 3] = board[Slot.Columns + 1] | (board[Slot.HomeSize] << Ring.Size));
    const crossed = (nodes[at + Word.Crossed] =
      board[Slot.Strict] && board[Slot.Crossed] & (stacked(board, 0) | stacked(board, 1)));
    const hash = this.#hash(at);
    let slot = hash >>> Hash.Split;
    for (; slots[(slot &= slots.length - 1)]; slot++) {
      if ((slots[slot] ^ (hash << Node.Bits)) >> Node.Bits) continue;
      const known = (slots[slot] & Node.Mask) * Word.Count;
      if (nodes[known] !== a || nodes[known + 1] !== b || nodes[known + 2] !== c || nodes[known + 3] !== d) continue;
      if (nodes[known + Word.Crossed] !== crossed) continue;
      const talon = nodes[known + Word.Talon];
      if (covers(talon & 255, (talon >> 8) & 255, talon >> 16, board)) return 0;
    }
    nodes[at + Word.Talon] = board[Slot.WasteSize] | (board[Slot.RedealsLeft] << 8) | (board[Slot.Focus] << 16);
    nodes[at + Word.Parent] = parent | ((move & 255) << Node.Bits);
    nodes[at + Word.Link] = link | ((move >> 8) << Node.Bits);
    slots[slot] = (hash << Node.Bits) | ++this.size;
    return this.size;
  }

  /** Unpacks a node into the board and returns its link. */
  load(node: number, board: Board): number {
    const nodes = this.#nodes;
    const at = node * Word.Count;
    for (let side = 0; side < 2; side++) {
      const loose = nodes[at + side] & Kinds.Every;
      const columns = (board[Slot.Columns + side] = nodes[at + 2 + side] & Kinds.Every);
      board[Slot.Talon + side] = loose & ~columns;
      board[Slot.Bottoms + side] = loose & columns;
      board[Slot.Home + side] = Kinds.Every ^ (loose | columns);
    }
    board[Slot.ReserveSize] = nodes[at] >>> Ring.Size;
    board[Slot.TalonSize] = nodes[at + 1] >>> Ring.Size;
    board[Slot.EmptyColumns] = nodes[at + 2] >>> Ring.Size;
    board[Slot.HomeSize] = nodes[at + 3] >>> Ring.Size;
    for (let depth = board[Slot.ReserveSize]; depth--;) {
      const card = board[Slot.ReserveCards + depth];
      board[Slot.Home + (card >> 5)] ^= 1 << card;
    }
    board[Slot.Crossed] = nodes[at + Word.Crossed];
    const talon = nodes[at + Word.Talon];
    board[Slot.WasteSize] = talon & 255;
    board[Slot.RedealsLeft] = (talon >> 8) & 255;
    board[Slot.Focus] = talon >> 16;
    return nodes[at + Word.Link] & Node.Mask;
  }

  /** The moves from the first position to a node. */
  line(node: number): number[] {
    const moves: number[] = [];
    while (node > 1) {
      const parent = this.#nodes[node * Word.Count + Word.Parent];
      moves.unshift((parent >> Node.Bits) | ((this.#nodes[node * Word.Count + Word.Link] >> Node.Bits) << 8));
      node = parent & Node.Mask;
    }
    return moves;
  }

  isCrowded(): boolean {
    return (this.size + HEADROOM) * 2 > this.#slots.length;
  }

  /** Makes room if the table is crowded. */
  *grow(): Generator<void, void> {
    if (!this.isCrowded()) return;
    const old = this.#nodes;
    const nodes = (this.#nodes = new Int32Array(old.length * GROWTH));
    const slots = (this.#slots = new Int32Array(this.#slots.length * GROWTH));
    for (let node = 1; node <= this.size; node++) {
      const at = node * Word.Count;
      for (let word = at; word < at + Word.Count; word++) nodes[word] = old[word];
      const hash = this.#hash(at);
      let slot = hash >>> Hash.Split;
      while (slots[(slot &= slots.length - 1)]) slot++;
      slots[slot] = (hash << Node.Bits) | node;
      if (node % REHASHES_PER_SLICE === 0) yield;
    }
  }

  #hash(at: number): number {
    const nodes = this.#nodes;
    const hash = mix(
      mix(mix(mix(nodes[at + Word.Crossed] << 5, nodes[at]), nodes[at + 1]), nodes[at + 2]),
      nodes[at + 3],
    );
    return hash ^ (hash >>> 16);
  }
}
