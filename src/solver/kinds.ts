/**
 * Cards as bits. Two cards of one rank and colour are twins: they are of one kind, and columns cannot tell them apart.
 * Building alternates colour round 13 ranks, so the 26 kinds form one ring in which kind k goes on kind k + 1; its
 * rank above the base is k mod 13 and its colour k mod 2. A card is its kind plus 32 times its side (which twin it
 * is), so `1 << card` is its bit in a set of kinds and `card >> 5` its side.
 */

export const KINDS = 26;
export const EVERY_KIND = 0x3ffffff;
export const TWIN = 32;
export const BASE_KINDS = 0x2001;
export const SECOND_KINDS = 0x4002;

/** The kinds that these go on. */
export const parents = (kinds: number): number => ((kinds << 1) | (kinds >> 25)) & EVERY_KIND;

/** The kinds that go on these. */
export const children = (kinds: number): number => ((kinds >> 1) | (kinds << 25)) & EVERY_KIND;

/** The kinds that follow these on a foundation. */
export const successors = (kinds: number): number => ((kinds << 14) | (kinds >> 12)) & EVERY_KIND;

/** One card of a set that is not empty. */
export const pick = (kinds: number, side: number): number => 31 - Math.clz32(kinds) + side * TWIN;

export const parentOf = (card: number, side: number): number => (((card & 31) + 1) % KINDS) + side * TWIN;

export const childOf = (card: number, side: number): number => (((card & 31) + KINDS - 1) % KINDS) + side * TWIN;
