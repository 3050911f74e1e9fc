import { isOneOf } from '../base/checks.js';

export const RANKS = ['A', '2', '3', '4', '5', '6', '7', '8', '9', 'T', 'J', 'Q', 'K'] as const;
export const SUITS = ['C', 'D', 'H', 'S'] as const;

export type Rank = (typeof RANKS)[number];
export type Suit = (typeof SUITS)[number];
/** Rank, then suit: `'AS'`, `'TD'`, `'KH'`. */
export type Card = `${Rank}${Suit}`;

/** Stands for a card that the writer does not know. */
export const UNKNOWN = '?';
export type MaybeCard = Card | typeof UNKNOWN;

/** Clubs from Ace to King, then diamonds, hearts and spades. Every seed's deck depends on this order. */
export const ORDERED_DECK: readonly Card[] = SUITS.flatMap((suit) => RANKS.map((rank): Card => `${rank}${suit}`));

export const rankOf = (card: Card): Rank => card[0] as Rank;
export const suitOf = (card: Card): Suit => card[1] as Suit;
export const isRed = (card: Card): boolean => suitOf(card) === 'D' || suitOf(card) === 'H';
export const isCard = (value: unknown): value is Card => isOneOf(ORDERED_DECK, value);

export const isKnown = (card: MaybeCard): card is Card => card !== UNKNOWN;

/** The rank `steps` above this one, round the corner; -1 gives the rank below. */
export const rankAfter = (rank: Rank, steps: number = 1): Rank =>
  RANKS[(RANKS.indexOf(rank) + steps + RANKS.length) % RANKS.length];

/** How many cards lie beneath this one on its foundation. */
export const heightOver = (base: Rank, card: Card): number =>
  (RANKS.indexOf(rankOf(card)) - RANKS.indexOf(base) + RANKS.length) % RANKS.length;
