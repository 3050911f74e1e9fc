import { type Bitboard, Build, Field } from './fields.js';
import { bitOf, Kinds, type KindSet, Ring, sideOf, SIDES } from './kinds.js';
import type { PackedMove } from './packed-move.js';
import { Overlap, overlapWith } from './pruning.js';

const enum Mixing {
  /** 2³² divided by the golden ratio, which spreads similar keys well. */
  Multiplier = 0x9e3779b1,
  Shift = 15,
}

/** Adds a word to a hash. The high bits of the result are the best mixed. */
export const mix = (hash: number, word: number): number =>
  Math.imul(hash ^ (hash >>> Mixing.Shift) ^ word, Mixing.Multiplier);

/** The number of a stored position. */
export type NodeId = number;

export const NO_NODE: NodeId = 0;
const ROOT: NodeId = 1;

/**
 * The words of a node. Its key is the first four and the links. The four hold two bits for each card, which tell the
 * talon, a column's bottom and the rest of a column apart, and above them a count that the cards determine.
 */
const enum Word {
  /** For each side, the talon and the bottoms; above them the sizes of the reserve and of the talon. */
  TalonOrBottoms = 0,
  /** For each side, the columns; above them the numbers of empty columns and of cards home. */
  Columns = 2,
  /** The four bytes of `TalonByte`. */
  Talon = 4,
  // These two hold a node each, and above it a byte of the move from the parent.
  Parent,
  Next,
  /** As many of the fields from `Field.Crossed` on as the game needs. */
  Links,
}

const enum Byte {
  Bits = 8,
  Mask = 0xff,
}

/** The bit at which each byte of `Word.Talon` starts. The taken card is highest, so `NO_CARD` keeps its sign. */
const enum TalonByte {
  WasteSize = 0,
  RedealsLeft = 8,
  LastPass = 16,
  Taken = 24,
}

const enum Id {
  Bits = 24,
  Mask = (1 << Bits) - 1,
}

/** Brings a hash's best bits down to those that pick a bucket. */
const enum Fold {
  Shift = 16,
}

const FIRST_CAPACITY = 4096;
const BUCKETS_PER_NODE = 2;
const GROWTH = 4;
/** More nodes than one position has moves. */
const HEADROOM = 2400;
/** At 36 to 52 bytes a node a tree of this size takes 38 to 55 MB, and a third more with the arrays it has outgrown. */
export const MAX_NODES = 2 ** 20 - 2 * HEADROOM;
/** All that a tree can number. It takes sixteen times the memory, and is for settling a deal once and for all. */
export const MAX_ROOMY_NODES = Id.Mask - 2 * HEADROOM;
const REHASHES_PER_SLICE = 8192;

const withCount = (kinds: KindSet, count: number): number => kinds | (count << Ring.Size);
const countIn = (word: number): number => word >>> Ring.Size;
const byteAt = (word: number, byte: TalonByte): number => (word >> byte) & Byte.Mask;
const withId = (node: NodeId, above: number): number => node | (above << Id.Bits);
const idIn = (word: number): NodeId => word & Id.Mask;
const aboveId = (word: number): number => word >>> Id.Bits;

/** How many fields it takes to tell which parent each card lies on. In suit there is only one that it can. */
function countLinks(board: Bitboard): number {
  const build: Build = board[Field.Build];
  if (!board[Field.TwinsDiffer] || build === Build.Suit) return 0;
  return build === Build.Any ? 2 * SIDES : SIDES;
}

function hashKey(words: Int32Array, at: number, links: number): number {
  let hash = mix(0, words[at + Word.TalonOrBottoms]);
  hash = mix(hash, words[at + Word.TalonOrBottoms + 1]);
  hash = mix(hash, words[at + Word.Columns]);
  hash = mix(hash, words[at + Word.Columns + 1]);
  for (let link = 0; link < links; link++) hash = mix(hash, words[at + Word.Links + link]);
  return hash ^ (hash >>> Fold.Shift);
}

function writeKey(words: Int32Array, at: number, links: number, board: Bitboard): void {
  words[at + Word.TalonOrBottoms] = withCount(board[Field.Talon] | board[Field.Bottoms], board[Field.ReserveSize]);
  words[at + Word.TalonOrBottoms + 1] = withCount(
    board[Field.Talon + 1] | board[Field.Bottoms + 1],
    board[Field.TalonSize],
  );
  words[at + Word.Columns] = withCount(board[Field.Columns], board[Field.EmptyColumns]);
  words[at + Word.Columns + 1] = withCount(board[Field.Columns + 1], board[Field.HomeSize]);
  for (let link = 0; link < links; link++) words[at + Word.Links + link] = board[Field.Crossed + link];
}

function readKey(words: Int32Array, at: number, links: number, board: Bitboard): void {
  const build: Build = board[Field.Build];
  for (let side = 0; side < SIDES; side++) {
    const talonOrBottoms = words[at + Word.TalonOrBottoms + side] & Kinds.Every;
    const columns = words[at + Word.Columns + side] & Kinds.Every;
    board[Field.Columns + side] = columns;
    board[Field.Talon + side] = talonOrBottoms & ~columns;
    board[Field.Bottoms + side] = talonOrBottoms & columns;
    board[Field.Home + side] = Kinds.Every ^ (talonOrBottoms | columns);
    if (build === Build.Suit) board[Field.Alike + side] = columns & ~talonOrBottoms;
  }
  for (let link = 0; link < links; link++) board[Field.Crossed + link] = words[at + Word.Links + link];
  board[Field.ReserveSize] = countIn(words[at + Word.TalonOrBottoms]);
  board[Field.TalonSize] = countIn(words[at + Word.TalonOrBottoms + 1]);
  board[Field.EmptyColumns] = countIn(words[at + Word.Columns]);
  board[Field.HomeSize] = countIn(words[at + Word.Columns + 1]);
  // A key does not tell the reserve's cards from those that are home.
  for (let depth = board[Field.ReserveSize] - 1; depth >= 0; depth--) {
    const card = board[Field.ReserveCards + depth];
    board[Field.Home + sideOf(card)] ^= bitOf(card);
  }
}

function haveSameKey(words: Int32Array, first: number, second: number, links: number): boolean {
  for (let link = 0; link < links; link++) {
    if (words[first + Word.Links + link] !== words[second + Word.Links + link]) return false;
  }
  return (
    words[first + Word.TalonOrBottoms] === words[second + Word.TalonOrBottoms] &&
    words[first + Word.TalonOrBottoms + 1] === words[second + Word.TalonOrBottoms + 1] &&
    words[first + Word.Columns] === words[second + Word.Columns] &&
    words[first + Word.Columns + 1] === words[second + Word.Columns + 1]
  );
}

const packTalon = (board: Bitboard): number =>
  (board[Field.WasteSize] << TalonByte.WasteSize) |
  (board[Field.RedealsLeft] << TalonByte.RedealsLeft) |
  (board[Field.LastPass] << TalonByte.LastPass) |
  (board[Field.Taken] << TalonByte.Taken);

function unpackTalon(word: number, board: Bitboard): void {
  board[Field.WasteSize] = byteAt(word, TalonByte.WasteSize);
  board[Field.RedealsLeft] = byteAt(word, TalonByte.RedealsLeft);
  board[Field.LastPass] = byteAt(word, TalonByte.LastPass);
  board[Field.Taken] = word >> TalonByte.Taken;
}

const overlapWithTalon = (board: Bitboard, word: number): Overlap =>
  overlapWith(board, byteAt(word, TalonByte.WasteSize), byteAt(word, TalonByte.RedealsLeft), word >> TalonByte.Taken);

/** Every position that a search has met, whole and not just as a hash, with the move that led to it. */
export class SearchTree {
  size = 0;
  readonly #links: number;
  /** The words in a node. */
  readonly #stride: number;
  #words: Int32Array;
  /** Open addressing. Above its node a bucket holds part of the hash, which saves most trips to memory. */
  #buckets = new Int32Array(FIRST_CAPACITY * BUCKETS_PER_NODE);

  /** For the positions of the game that is on this board. */
  constructor(board: Bitboard) {
    this.#links = countLinks(board);
    this.#stride = Word.Links + this.#links;
    this.#words = new Int32Array(FIRST_CAPACITY * this.#stride);
  }

  /**
   * Stores a position and returns its node: `NO_NODE` if a position as good is known.
   * Marks the board as on its last pass if a known position has its later ones.
   */
  add(board: Bitboard, parent: NodeId, move: PackedMove): NodeId {
    const words = this.#words;
    const buckets = this.#buckets;
    const node = this.size + 1;
    const at = node * this.#stride;
    writeKey(words, at, this.#links, board);
    const hash = hashKey(words, at, this.#links);
    const entry = withId(node, aboveId(hash));
    const bucketMask = buckets.length - 1;
    let bucket = hash & bucketMask;
    for (; buckets[bucket] !== NO_NODE; bucket = (bucket + 1) & bucketMask) {
      if (aboveId(buckets[bucket]) !== aboveId(entry)) continue;
      const knownAt = idIn(buckets[bucket]) * this.#stride;
      if (!haveSameKey(words, at, knownAt, this.#links)) continue;
      const overlap = overlapWithTalon(board, words[knownAt + Word.Talon]);
      if (overlap === Overlap.All) return NO_NODE;
      if (overlap === Overlap.AfterRedeal) board[Field.LastPass] = 1;
    }
    words[at + Word.Talon] = packTalon(board);
    words[at + Word.Parent] = withId(parent, move & Byte.Mask);
    words[at + Word.Next] = withId(NO_NODE, move >> Byte.Bits);
    buckets[bucket] = entry;
    this.size = node;
    return node;
  }

  /** Puts a node's position on a board of the same game. */
  load(node: NodeId, board: Bitboard): void {
    const at = node * this.#stride;
    readKey(this.#words, at, this.#links, board);
    unpackTalon(this.#words[at + Word.Talon], board);
  }

  /** Each node can name one other, which lets a queue keep lists of them. */
  setNext(node: NodeId, next: NodeId): void {
    this.#words[node * this.#stride + Word.Next] |= next;
  }

  nextOf(node: NodeId): NodeId {
    return idIn(this.#words[node * this.#stride + Word.Next]);
  }

  /** The nodes that lead from the first position to this one, without the first. */
  pathTo(last: NodeId): NodeId[] {
    const path: NodeId[] = [];
    for (let node = last; node !== ROOT; node = idIn(this.#words[node * this.#stride + Word.Parent])) path.push(node);
    return path.reverse();
  }

  routeTo(last: NodeId): PackedMove[] {
    return this.pathTo(last).map((node) => this.#moveTo(node));
  }

  /** The move from a node's parent. */
  #moveTo(node: NodeId): PackedMove {
    const at = node * this.#stride;
    return aboveId(this.#words[at + Word.Parent]) | (aboveId(this.#words[at + Word.Next]) << Byte.Bits);
  }

  /** Whether the moves of one more position might not fit. */
  isCrowded(): boolean {
    return (this.size + HEADROOM) * BUCKETS_PER_NODE > this.#buckets.length;
  }

  *grow(): Generator<void, void> {
    const oldWords = this.#words;
    this.#words = new Int32Array(oldWords.length * GROWTH);
    this.#words.set(oldWords);
    this.#buckets = new Int32Array(this.#buckets.length * GROWTH);
    for (let node = ROOT; node <= this.size; node++) {
      this.#rehash(node);
      if (node % REHASHES_PER_SLICE === 0) yield;
    }
  }

  #rehash(node: NodeId): void {
    const words = this.#words;
    const buckets = this.#buckets;
    const at = node * this.#stride;
    const hash = hashKey(words, at, this.#links);
    const bucketMask = buckets.length - 1;
    let bucket = hash & bucketMask;
    while (buckets[bucket] !== NO_NODE) bucket = (bucket + 1) & bucketMask;
    buckets[bucket] = withId(node, aboveId(hash));
  }
}
