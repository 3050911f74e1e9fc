/**
 * Cards as bits. Two cards of one rank and colour are twins: they are of one kind, and columns cannot tell them apart.
 * Building alternates colour round 13 ranks, so the 26 kinds form one ring in which kind k goes on kind k + 1; its
 * rank above the base is k mod 13 and its colour k mod 2. A card is its kind plus 32 times its side (which twin it
 * is), so `1 << card` is its bit in a set of kinds and `card >> 5` its side.
 */

export const enum Ring {
  Size = 26,
  /** What a card differs from its twin by. */
  Twin = 32,
}

/** Sets of kinds. */
export const enum Kinds {
  Every = 0x3ffffff,
  Black = 0x1555555,
  Base = 0x2001,
  /** The base rank and the one after it. */
  FirstTwo = 0x6003,
}

/** The kinds that these go on. */
export const parents = (kinds: number): number => ((kinds << 1) | (kinds >> 25)) & Kinds.Every;

/** The kinds that go on these. */
export const children = (kinds: number): number => ((kinds >> 1) | (kinds << 25)) & Kinds.Every;

/** The kinds that follow these on a foundation. */
export const successors = (kinds: number): number => ((kinds << 14) | (kinds >> 12)) & Kinds.Every;

/** One card of a set that is not empty. */
export const pick = (kinds: number, side: number): number => 31 - Math.clz32(kinds) + side * Ring.Twin;

export const parentOf = (card: number, side: number): number => (((card & 31) + 1) % Ring.Size) + side * Ring.Twin;

export const childOf = (card: number, side: number): number =>
  (((card & 31) + Ring.Size - 1) % Ring.Size) + side * Ring.Twin;
