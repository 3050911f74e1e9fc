import { stacked } from './board.js';
import { type Bitboard, Field } from './fields.js';
import { bitOf, Kinds, type KindSet, Ring, sideOf, SIDES } from './kinds.js';
import type { PackedMove } from './packed-move.js';
import { Overlap, overlapWith } from './pruning.js';

/** The number of a stored position. */
export type NodeId = number;

export const NO_NODE: NodeId = 0;
const ROOT: NodeId = 1;

/**
 * The words of a node. The first five are its key. Four of those hold two bits for each card, which tell the talon,
 * a column's bottom and the rest of a column apart, and above them a count that the cards determine.
 */
const enum Word {
  /** For each side, the talon and the bottoms; above them the sizes of the reserve and of the talon. */
  TalonOrBottoms = 0,
  /** For each side, the columns; above them the numbers of empty columns and of cards home. */
  Columns = 2,
  Crossed = 4,
  /** The four bytes of `TalonByte`. */
  Talon,
  // These two hold a node each, and above it a byte of the move from the parent.
  Parent,
  Link,
  Count,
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
  Bits = 20,
  Mask = (1 << Bits) - 1,
}

const enum Hash {
  /** 2³² divided by the golden ratio, which spreads similar keys well. */
  Multiplier = 0x9e3779b1,
  /** Keeps the crossed kinds from cancelling out the same kinds in the first word. */
  CrossedShift = 5,
  MixShift = 15,
  FoldShift = 16,
  /** The bits from here up pick a bucket; the low bits are kept in it. */
  BucketShift = 11,
}

const FIRST_CAPACITY = 4096;
const BUCKETS_PER_NODE = 2;
const GROWTH = 4;
/** More nodes than one position has moves. */
const HEADROOM = 2400;
/** At 40 bytes a node the largest tree takes 42 MB, and 56 MB with the arrays that it has outgrown. */
export const MAX_NODES = Id.Mask - 2 * HEADROOM;
const REHASHES_PER_SLICE = 8192;

const withCount = (kinds: KindSet, count: number): number => kinds | (count << Ring.Size);
const countIn = (word: number): number => word >>> Ring.Size;
const byteAt = (word: number, byte: TalonByte): number => (word >> byte) & Byte.Mask;
const withId = (node: NodeId, above: number): number => node | (above << Id.Bits);
const idIn = (word: number): NodeId => word & Id.Mask;
const aboveId = (word: number): number => word >> Id.Bits;

const mix = (hash: number, word: number): number => Math.imul(hash ^ (hash >>> Hash.MixShift) ^ word, Hash.Multiplier);

function hashKey(words: Int32Array, at: number): number {
  let hash = words[at + Word.Crossed] << Hash.CrossedShift;
  hash = mix(hash, words[at + Word.TalonOrBottoms]);
  hash = mix(hash, words[at + Word.TalonOrBottoms + 1]);
  hash = mix(hash, words[at + Word.Columns]);
  hash = mix(hash, words[at + Word.Columns + 1]);
  return hash ^ (hash >>> Hash.FoldShift);
}

function writeKey(words: Int32Array, at: number, board: Bitboard): void {
  words[at + Word.TalonOrBottoms] = withCount(board[Field.Talon] | board[Field.Bottoms], board[Field.ReserveSize]);
  words[at + Word.TalonOrBottoms + 1] = withCount(
    board[Field.Talon + 1] | board[Field.Bottoms + 1],
    board[Field.TalonSize],
  );
  words[at + Word.Columns] = withCount(board[Field.Columns], board[Field.EmptyColumns]);
  words[at + Word.Columns + 1] = withCount(board[Field.Columns + 1], board[Field.HomeSize]);
  words[at + Word.Crossed] = board[Field.TwinsDiffer]
    ? board[Field.Crossed] & (stacked(board, 0) | stacked(board, 1))
    : Kinds.None;
}

function readKey(words: Int32Array, at: number, board: Bitboard): void {
  for (let side = 0; side < SIDES; side++) {
    const talonOrBottoms = words[at + Word.TalonOrBottoms + side] & Kinds.Every;
    const columns = words[at + Word.Columns + side] & Kinds.Every;
    board[Field.Columns + side] = columns;
    board[Field.Talon + side] = talonOrBottoms & ~columns;
    board[Field.Bottoms + side] = talonOrBottoms & columns;
    board[Field.Home + side] = Kinds.Every ^ (talonOrBottoms | columns);
  }
  board[Field.Crossed] = words[at + Word.Crossed];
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

const haveSameKey = (words: Int32Array, first: number, second: number): boolean =>
  words[first + Word.TalonOrBottoms] === words[second + Word.TalonOrBottoms] &&
  words[first + Word.TalonOrBottoms + 1] === words[second + Word.TalonOrBottoms + 1] &&
  words[first + Word.Columns] === words[second + Word.Columns] &&
  words[first + Word.Columns + 1] === words[second + Word.Columns + 1] &&
  words[first + Word.Crossed] === words[second + Word.Crossed];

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
  #words = new Int32Array(FIRST_CAPACITY * Word.Count);
  /** Open addressing. Above its node a bucket holds part of the hash, which saves most trips to memory. */
  #buckets = new Int32Array(FIRST_CAPACITY * BUCKETS_PER_NODE);

  /**
   * Stores a position, with a link to any other node, and returns its node: `NO_NODE` if a position as good is known.
   * Marks the board as on its last pass if a known position has its later ones.
   */
  add(board: Bitboard, parent: NodeId, move: PackedMove, link: NodeId): NodeId {
    const words = this.#words;
    const buckets = this.#buckets;
    const node = this.size + 1;
    const at = node * Word.Count;
    writeKey(words, at, board);
    const hash = hashKey(words, at);
    const entry = withId(node, hash);
    const bucketMask = buckets.length - 1;
    let bucket = (hash >>> Hash.BucketShift) & bucketMask;
    for (; buckets[bucket] !== NO_NODE; bucket = (bucket + 1) & bucketMask) {
      if (aboveId(buckets[bucket]) !== aboveId(entry)) continue;
      const knownAt = idIn(buckets[bucket]) * Word.Count;
      if (!haveSameKey(words, at, knownAt)) continue;
      const overlap = overlapWithTalon(board, words[knownAt + Word.Talon]);
      if (overlap === Overlap.All) return NO_NODE;
      if (overlap === Overlap.AfterRedeal) board[Field.LastPass] = 1;
    }
    words[at + Word.Talon] = packTalon(board);
    words[at + Word.Parent] = withId(parent, move & Byte.Mask);
    words[at + Word.Link] = withId(link, move >> Byte.Bits);
    buckets[bucket] = entry;
    this.size = node;
    return node;
  }

  /** Puts a node's position on a board of the same game. */
  load(node: NodeId, board: Bitboard): void {
    const at = node * Word.Count;
    readKey(this.#words, at, board);
    unpackTalon(this.#words[at + Word.Talon], board);
  }

  linkOf(node: NodeId): NodeId {
    return idIn(this.#words[node * Word.Count + Word.Link]);
  }

  /** The moves from the first position to a node. */
  movesTo(last: NodeId): PackedMove[] {
    const moves: PackedMove[] = [];
    let node = last;
    while (node !== ROOT) {
      const parentWord = this.#words[node * Word.Count + Word.Parent];
      const linkWord = this.#words[node * Word.Count + Word.Link];
      moves.push(aboveId(parentWord) | (aboveId(linkWord) << Byte.Bits));
      node = idIn(parentWord);
    }
    return moves.reverse();
  }

  /** Whether the moves of one more position might not fit. */
  isCrowded(): boolean {
    return (this.size + HEADROOM) * BUCKETS_PER_NODE > this.#buckets.length;
  }

  *grow(): Generator<void, void> {
    const oldWords = this.#words;
    this.#words = new Int32Array(oldWords.length * GROWTH);
    this.#buckets = new Int32Array(this.#buckets.length * GROWTH);
    for (let node = ROOT; node <= this.size; node++) {
      this.#takeOver(node, oldWords);
      if (node % REHASHES_PER_SLICE === 0) yield;
    }
  }

  #takeOver(node: NodeId, oldWords: Int32Array): void {
    const words = this.#words;
    const buckets = this.#buckets;
    const at = node * Word.Count;
    for (let word = at; word < at + Word.Count; word++) words[word] = oldWords[word];
    const hash = hashKey(words, at);
    const bucketMask = buckets.length - 1;
    let bucket = (hash >>> Hash.BucketShift) & bucketMask;
    while (buckets[bucket] !== NO_NODE) bucket = (bucket + 1) & bucketMask;
    buckets[bucket] = withId(node, hash);
  }
}
