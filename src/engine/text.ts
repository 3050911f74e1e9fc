import { type Card, isCard, ORDERED_DECK, SUITS, UNKNOWN } from './cards.js';
import { spareCards, validateDeck } from './deck.js';
import { CanfieldError } from '../base/errors.js';

const MAX_DECK_TEXT = 4096;
export const SUIT_SIGNS = '♣♦♥♠♧♢♡♤';

/**
 * Text is normalised in short pieces, because that takes quadratic time in a row of combining marks. The two Arabic
 * ligatures that stand for whole phrases are left as they are: they would grow to 18 and 8 characters.
 */
const PIECE = /[^\ufdfa\ufdfb]{1,64}/gu;

/** Text as people type and paste it: full-width forms become plain, and invisible (default ignorable) marks go. */
export const cleanText = (text: string): string =>
  text.replace(PIECE, (piece) => piece.normalize('NFKC').replace(/\p{DI}/gu, '')).trim();

/** Reads `TD`, `10d` or `10♦`. */
export function parseCard(text: string): Card | undefined {
  const card = cleanText(text)
    .toUpperCase()
    .replace(/^10/, 'T')
    .replace(/[♠-♧]$/, (sign) => SUITS[SUIT_SIGNS.indexOf(sign) % 4]);
  return isCard(card) ? card : undefined;
}

/** The words of a text, with `12?` as twelve of `?`. */
export const spellUnknown = (text: string): string[] =>
  text
    .replace(/(?<![^\s?])([1-9]\d?)?\?/g, (_, count: string = '1') => `${UNKNOWN} `.repeat(Number(count)))
    .match(/\S+/g) ?? [];

/**
 * Reads 52 cards parted by spaces, commas, semicolons or line ends. Quotes and brackets round them are dropped. The
 * cards that are not named take the places of the unknown ones.
 */
export function parseDeck(text: string): Card[] {
  if (text.length > MAX_DECK_TEXT) throw new CanfieldError(`A deal is at most ${MAX_DECK_TEXT} characters long.`);
  const words = spellUnknown(cleanText(text).replace(/[,;、،"'“”‘’[\]]/g, ' '));
  if (words.includes(UNKNOWN) && words.length !== ORDERED_DECK.length) {
    throw new CanfieldError(`There are ${words.length} cards, not 52.`);
  }
  const cards = words.map((word) => parseCard(word) ?? word);
  const spare = spareCards(cards);
  return validateDeck(cards.map((card) => (card === UNKNOWN ? spare.shift() : card)));
}
