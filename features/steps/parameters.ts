import { REASONS } from '../../src/command/conform/failures/sentences.js';
import type { Card, Pile } from '../../src/engine.js';
import { RANKS } from '../../src/engine/cards.js';

const RANK = '(?:10|[2-9AJQK])';
const CARD = `${RANK}[♣♦♥♠]`;
const PILE = 'the stock|the waste|the reserve|column [1-4]|foundation [1-4]';

const REFUSALS = new Map(Object.entries(REASONS).map(([refusal, words]) => [words, refusal]));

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
  {
    name: 'reason',
    regexp: new RegExp([...REFUSALS.keys()].join('|')),
    transformer: (text: string) => REFUSALS.get(text),
  },
];
