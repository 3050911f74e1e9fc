import type { Card, Pile, Refusal } from '../../src/engine.js';
import { RANKS } from '../../src/engine/cards.js';

const RANK = '(?:10|[2-9AJQK])';
const CARD = `${RANK}[♣♦♥♠]`;
const PILE = 'the stock|the waste|the reserve|column [1-4]|foundation [1-4]';

const REASONS: Record<string, Refusal> = {
  'the card is face down': 'card-face-down',
  'another card covers it': 'card-covered',
  'a card that is home stays there': 'card-is-home',
  'cards go only to columns and foundations': 'not-a-destination',
  'the card is in that column already': 'same-column',
  'a foundation starts with the base rank': 'foundation-starts-with-base',
  'a foundation builds up one rank at a time': 'foundation-builds-up',
  'a column builds down one rank at a time': 'column-builds-down',
  'a column alternates red and black': 'column-alternates-colours',
  'a column builds in one suit': 'column-builds-in-suit',
  'only a whole column may move': 'whole-column-only',
  'only a top card or a whole column may move': 'top-or-whole-only',
  'an empty column takes no card from another column': 'space-not-from-column',
  'nothing may be built on the base rank': 'no-building-on-base',
  'there is nothing to draw': 'nothing-to-draw',
  'no redeals are left': 'no-redeals-left',
};

const readRank = (text: string): string => text.replace('10', 'T');
export const readCard = (text: string): Card =>
  (readRank(text.slice(0, -1)) + 'CDHS'['♣♦♥♠'.indexOf(text.at(-1)!)]) as Card;
export const readPile = (text: string): Pile => text.replace('the ', '').replace(' ', '-') as Pile;

/** `7♠ 8♠ 9♠`, or `7♠ up to 9♠`. */
export function readCards(text: string): Card[] {
  const [first, last] = text.split(' up to ');
  if (!last) return text.trim().split(/\s+/).map(readCard);
  const [from, to] = [readCard(first), readCard(last)];
  const ring = [...RANKS, ...RANKS].slice(RANKS.indexOf(from[0] as never));
  return ring.slice(0, ring.indexOf(to[0] as never) + 1).map((rank) => (rank + from[1]) as Card);
}

export const PARAMETER_TYPES = [
  { name: 'rank', regexp: new RegExp(RANK), transformer: readRank },
  { name: 'card', regexp: new RegExp(CARD), transformer: readCard },
  { name: 'cards', regexp: new RegExp(`${CARD} up to ${CARD}|${CARD}(?: ${CARD})*`), transformer: readCards },
  { name: 'pile', regexp: new RegExp(PILE), transformer: readPile },
  {
    name: 'destination',
    regexp: /a foundation|the waste|the reserve|column [1-4]/,
    transformer: (text: string) => readPile(text.replace(/^a /, '')),
  },
  { name: 'window', regexp: /the first window|a second window|my phone/, transformer: String },
  { name: 'reason', regexp: new RegExp(Object.keys(REASONS).join('|')), transformer: (text: string) => REASONS[text] },
];
