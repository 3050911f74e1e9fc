// Cards that are written in English words, or as Unicode's pictures of them.
import { RANKS } from '../engine/cards.js';

const RANK_NAMES = 'ace two three four five six seven eight nine ten jack queen king'.split(' ');
const NAMED = new RegExp(`\\b(${RANK_NAMES.join('|')}|10|[2-9ajqk]) +(?:of +)?(club|diamond|heart|spade)s?\\b`, 'gi');

/** Unicode has a row of 16 for each suit, with a knight between the jack and the queen. */
const PICTURES = { first: 0x1f0a0, suits: 'SHDC', ranks: '-A23456789TJ-QK-', any: /[\u{1f0a1}-\u{1f0de}]/gu };

function readPicture(picture: string): string {
  const place = Number(picture.codePointAt(0)) - PICTURES.first;
  const rank = PICTURES.ranks[place % 16];
  return rank === '-' ? picture : ` ${rank}${PICTURES.suits[Math.floor(place / 16)]} `;
}

/** Turns `seven of hearts`, `7 hearts` and its picture into `7H`. */
export const abbreviateCards = (text: string): string =>
  text
    .replace(
      NAMED,
      (_, rank: string, suit: string) => (RANKS[RANK_NAMES.indexOf(rank.toLowerCase())] ?? rank) + suit[0],
    )
    .replace(PICTURES.any, readPicture);
