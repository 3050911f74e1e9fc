import { type Card, isCard, SUITS } from './cards.js';
import { validateDeck } from './deck.js';
import { CanfieldError } from '../base/errors.js';

const MAX_DECK_TEXT = 4096;
const SUIT_SIGNS = '♣♦♥♠♧♢♡♤';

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

/** Reads 52 cards parted by spaces, commas, semicolons or line ends. Quotes and brackets round them are dropped. */
export function parseDeck(text: string): Card[] {
  if (text.length > MAX_DECK_TEXT) throw new CanfieldError(`A deal is at most ${MAX_DECK_TEXT} characters long.`);
  const words = cleanText(text).match(/[^\s,;、،"'“”‘’[\]]+/g) ?? [];
  return validateDeck(words.map((word) => parseCard(word) ?? word));
}
