// A whole deck or a whole position in text that a player has pasted. Unlike a lesson's, it must account for every card.
import { CanfieldError, quote } from '../base/errors.js';
import { type Card, heightOver, isKnown, type MaybeCard, ORDERED_DECK, suitOf, UNKNOWN } from '../engine/cards.js';
import { isFoundation, PILES } from '../engine/position.js';
import { cleanText, parseCard, spellUnknown } from '../engine/text.js';
import { abbreviateCards } from './card-names.js';
import { parsePiles, type Sketch } from './sketch.js';

/** A deck in dealing order, or a position. */
export type FoundCards = MaybeCard[] | Sketch;

/** What is wrong, as data, so that the table can say it in the player's language. */
interface CardsFault {
  /** A word among the cards that is not one, in quotes. */
  stranger?: string;
  count: number;
  repeated: Card[];
  /** Empty if some cards are unknown, since any of those might be the one. */
  missing: Card[];
}

export class CardsError extends CanfieldError {
  constructor(readonly fault: CardsFault) {
    const { stranger, count, repeated, missing } = fault;
    const faults = [
      count !== ORDERED_DECK.length && `The number of cards is ${count}, not 52.`,
      repeated.length && `More than once: ${repeated.join(' ')}.`,
      missing.length && `Missing: ${missing.join(' ')}.`,
      count < ORDERED_DECK.length && 'Write ? for a card that you do not know, or 12? for twelve.',
    ];
    super(stranger ? `${stranger} is not a card.` : faults.filter(Boolean).join(' '));
  }
}

/** A seed may happen to hold a few cards, as "as good as 2d" does. It takes so many to be sure, or most of the words. */
const FEWEST = { anywhere: 13, asMostWords: 4 };
const FIELD = /\b(?:base|reserve|columns|waste|stock|home|foundations?|rest|redealt)\s*:/i;
const BASE = /\bbase\s*:\s*(10|[2-9atjqk])\b/i;
const PARTING = /[\s,;:.!、،"'“”„‘’«»`*()[\]{}<>/|\p{Dash}]+/gu;
const [RANK, SUIT] = ['(10|[2-9atjqk])', '([cdhs♠-♧])'];
/** Other apps write `7 ♥`, `H7`, and a whole deck as one word. */
const SPACED = new RegExp(`(?<!\\S)${RANK} ${SUIT}(?!\\S)`, 'gi');
const SUIT_FIRST = new RegExp(`(?<!\\S)${SUIT}${RANK}(?!\\S)`, 'gi');
const JOINED = new RegExp(`(?:${RANK}${SUIT}){${FEWEST.anywhere},}`, 'gi');

const wordsOf = (text: string): string[] =>
  spellUnknown(
    text
      .replace(PARTING, ' ')
      .replace(JOINED, (cards) => cards.replace(new RegExp(SUIT, 'gi'), '$& '))
      .replace(SPACED, '$1$2')
      .replace(SUIT_FIRST, '$2$1'),
  );

const readWord = (word: string): MaybeCard | undefined => (word === UNKNOWN ? word : parseCard(word));

/** `mayLack` is for a position that says where the other cards are. */
function checkWhole(cards: MaybeCard[], stranger?: string, mayLack: boolean = false): void {
  const named = cards.filter(isKnown);
  const repeated = ORDERED_DECK.filter((card) => named.indexOf(card) !== named.lastIndexOf(card));
  const missing = named.length < cards.length || mayLack ? [] : ORDERED_DECK.filter((card) => !named.includes(card));
  const count = mayLack ? ORDERED_DECK.length : cards.length;
  if (stranger || repeated.length || count !== ORDERED_DECK.length) {
    throw new CardsError({ stranger: stranger && quote(stranger), count, repeated, missing });
  }
}

function readPosition(text: string): Sketch {
  const sketch = parsePiles(text);
  const { base, piles, restIsHome } = sketch;
  if (!base) throw new CanfieldError('Give the base rank too, as in "base: 7".');
  const withThoseBeneath = (top: Card): Card[] =>
    ORDERED_DECK.filter((card) => suitOf(card) === suitOf(top) && heightOver(base, card) <= heightOver(base, top));
  const all = [...piles].flatMap(([pile, { cards }]) =>
    isFoundation(pile) ? cards.filter(isKnown).flatMap(withThoseBeneath) : cards,
  );
  checkWhole(all, undefined, restIsHome);
  for (const pile of PILES) if (!piles.has(pile)) piles.set(pile, { cards: [], whole: true });
  return sketch;
}

/** The cards of a deck may stand inside a message, and be numbered. */
function readDeck(words: string[]): MaybeCard[] {
  const inside = words.slice(words.findIndex(readWord), words.findLastIndex(readWord) + 1);
  const cards = inside.flatMap((word) => readWord(word) ?? []);
  checkWhole(
    cards,
    inside.find((word) => !readWord(word) && (cards.length !== ORDERED_DECK.length || /\D/.test(word))),
  );
  return cards;
}

/** Gives nothing if the text does not look like cards. Throws if it does, and they are not one whole deck. */
export function findCards(typed: string): FoundCards | undefined {
  const text = abbreviateCards(cleanText(typed));
  const words = wordsOf(text);
  const named = words.filter(parseCard).length;
  const start = text.search(FIELD);
  const others = words.filter((word) => !readWord(word)).length;
  if (start >= 0 && (others < words.length || BASE.test(text))) return readPosition(text.slice(start));
  // Apps number their cards in many ways, so there is no telling which is which.
  if (words.length === ORDERED_DECK.length && words.every((word) => /^\d\d?$/.test(word))) checkWhole([], words[0]);
  const isAllUnknown = !others && words.length === ORDERED_DECK.length;
  const isOnlyCards = !others && new Set(words).size > 1;
  const isDeck =
    named >= FEWEST.anywhere || (named >= FEWEST.asMostWords && named > others) || isOnlyCards || isAllUnknown;
  return isDeck ? readDeck(words) : undefined;
}
