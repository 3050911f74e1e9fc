import { type Card, isCard, ORDERED_DECK } from './cards.js';
import { isList } from '../base/checks.js';
import { CanfieldError, quote } from '../base/errors.js';
import { shuffle } from './shuffle.js';

/** The seed whose deck gives the order of the cards that a page does not name. It must never change. */
const FILLER_SEED = 'rule book';

export const spareCards = (named: string[]): Card[] => shuffle(FILLER_SEED).filter((card) => !named.includes(card));

/** What is wrong with a list of cards, as data, so that the table can say it in the player's language. */
export interface DeckFault {
  kind: 'unknown' | 'repeated' | 'missing';
  card: string;
  /** Counted from 1. */
  place: number;
}

export class DeckError extends CanfieldError {
  constructor(
    message: string,
    readonly fault: DeckFault,
  ) {
    super(message);
  }
}

/** Checks for each of the 52 cards exactly once. */
export function validateDeck(cards: unknown): Card[] {
  if (!isList(cards)) throw new CanfieldError(`A deck is a list of 52 cards, not ${quote(cards)}.`);
  const missing = ORDERED_DECK.filter((card) => !cards.includes(card));
  for (const [index, card] of cards.entries()) {
    const place = index + 1;
    if (!isCard(card)) {
      throw new DeckError(`Card ${place}, ${quote(card)}, is not a card.`, {
        kind: 'unknown',
        card: quote(card),
        place,
      });
    }
    if (cards.indexOf(card) < index) {
      const andMissing = missing.length ? `, and ${missing[0]} is missing` : '';
      throw new DeckError(`Card ${place}, ${card}, is there twice${andMissing}.`, { kind: 'repeated', card, place });
    }
  }
  if (missing.length) {
    const fault: DeckFault = { kind: 'missing', card: missing[0], place: cards.length + 1 };
    throw new DeckError(`There are ${cards.length} cards, not 52; missing: ${missing.join(' ')}.`, fault);
  }
  return cards.filter(isCard);
}
