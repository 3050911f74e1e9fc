/**
 * Cards as bits. Two cards of one rank and colour are twins: they are of one kind, and columns that alternate
 * colours cannot tell them apart. Such building goes round 13 ranks, so the 26 kinds form one ring in which kind k goes
 * on kind k + 1. Its height above the base rank is k mod 13, and it is red if k is odd.
 */

/** A card's kind in the low five bits, and its side above them. */
export type PackedCard = number;
/** Which of two twins a card is: 0 for clubs and diamonds, 1 for hearts and spades. */
export type Side = number;
/** One bit for each kind. A set of cards is two of these, one for each side. */
export type KindSet = number;

export const SIDES = 2;
/** The top of an empty pile. It is of neither side, and its bit is in no set of cards. */
export const NO_CARD: PackedCard = -1;

export const enum Ring {
  Ranks = 13,
  Size = 26,
  /** From a kind to the next of its suit: half way round keeps the rank, and one more restores the colour. */
  NextInSuit = Ranks + 1,
}

const enum CardBits {
  Kind = 5,
  KindMask = (1 << Kind) - 1,
}

export const enum Kinds {
  None = 0,
  Every = (1 << Ring.Size) - 1,
  Black = 0b01_0101_0101_0101_0101_0101_0101,
  Red = Every ^ Black,
  Base = 1 | (1 << Ring.Ranks),
  /** The base rank and the one after it. */
  FirstTwo = Base | (Base << 1),
}

export const cardFrom = (kind: number, side: Side): PackedCard => kind | (side << CardBits.Kind);
export const kindOf = (card: PackedCard): number => card & CardBits.KindMask;
export const sideOf = (card: PackedCard): Side => card >> CardBits.Kind;
export const otherSide = (side: Side): Side => side ^ 1;
export const twinOf = (card: PackedCard): PackedCard => card ^ (1 << CardBits.Kind);

/** The set of just this card's kind. A shift reads only the low five bits of its count. */
export const bitOf = (card: PackedCard): KindSet => 1 << card;

/** The card's bit if it is of this side, or else the empty set. */
export const bitOnSide = (card: PackedCard, side: Side): KindSet => (sideOf(card) === side ? bitOf(card) : Kinds.None);

/** The card of the highest kind in a set that is not empty. */
export const highestCard = (kinds: KindSet, side: Side): PackedCard => cardFrom(31 - Math.clz32(kinds), side);

/** The kinds of the other colour that these go on. */
export const parents = (kinds: KindSet): KindSet => ((kinds << 1) | (kinds >> (Ring.Size - 1))) & Kinds.Every;

/** The kinds of the other colour that go on these. */
export const children = (kinds: KindSet): KindSet => ((kinds >> 1) | (kinds << (Ring.Size - 1))) & Kinds.Every;

/** The kinds that follow these on a foundation, which are also those of their own colour that they go on. */
export const successors = (kinds: KindSet): KindSet =>
  ((kinds << Ring.NextInSuit) | (kinds >> (Ring.Size - Ring.NextInSuit))) & Kinds.Every;

/** The opposite of `successors`. */
export const predecessors = (kinds: KindSet): KindSet =>
  ((kinds >> Ring.NextInSuit) | (kinds << (Ring.Size - Ring.NextInSuit))) & Kinds.Every;

/** The card of this side that is so many kinds further round the ring. */
export const cardAfter = (card: PackedCard, steps: number, side: Side): PackedCard =>
  cardFrom((kindOf(card) + Ring.Size + steps) % Ring.Size, side);

/** Every kind of the colours that occur among these. On one side, that is every card of their suits. */
export function wholeSuits(kinds: KindSet): KindSet {
  const black = kinds & Kinds.Black ? Kinds.Black : Kinds.None;
  const red = kinds & Kinds.Red ? Kinds.Red : Kinds.None;
  return black | red;
}

export function countKinds(kinds: KindSet): number {
  let count = 0;
  for (let left = kinds; left; left &= left - 1) count++;
  return count;
}
