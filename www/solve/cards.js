// The cards, and what they and the piles are called.
import { make } from './dom.js';

export const UNKNOWN = '?';
export const RANKS = [...'A23456789TJQK'];
const SUITS = { S: ['♠', 'spades'], H: ['♥', 'hearts'], C: ['♣', 'clubs'], D: ['♦', 'diamonds'] };
const RANK_NAMES = { A: 'Ace', T: '10', J: 'Jack', Q: 'Queen', K: 'King' };

export const DECK = Object.keys(SUITS).flatMap((suit) => RANKS.map((rank) => rank + suit));
export const isKnown = (card) => card !== UNKNOWN;

export const nameRank = (rank) => RANK_NAMES[rank] ?? rank;
export const nameCard = ([rank, suit]) => `${nameRank(rank)} of ${SUITS[suit][1]}`;
export const namePile = (pile) => pile.replace('-', ' ');
export const capitalise = (text) => text[0].toUpperCase() + text.slice(1);
export const count = (number, noun) => `${number} ${noun}${number === 1 ? '' : 's'}`;

/** Keeps a phone from drawing a suit as an emoji. */
const AS_TEXT = '\ufe0e';

/** An error's cards by their names, and without the code that it has for programs. */
export const inPlainWords = (message) => message.replace(/\b[2-9TJQKA][CDHS]\b/g, nameCard).replace(/ \([a-z-]+\)/, '');

export function faceOf(card) {
  const [rank, suit] = card;
  return make(
    'span',
    { class: 'HD'.includes(suit) ? 'face red' : 'face', role: 'img', 'aria-label': nameCard(card) },
    make('b', {}, rank.replace('T', '10')),
    SUITS[suit][0] + AS_TEXT,
  );
}
