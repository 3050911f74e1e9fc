// Arrows and rings, as in `7H>2 8S reserve`.
import type { Card } from '../engine/cards.js';
import { isOneOf } from '../base/checks.js';
import { CanfieldError, quote } from '../base/errors.js';
import type { Column } from '../engine/position.js';
import { parseCard } from '../engine/text.js';
import { checkLength, itemsOf, parseDestination } from './words.js';

const NAMED_PILES = ['reserve', 'stock', 'waste'] as const;
const MAX_LENGTH = 1000;

/** What a mark can point at. `foundation` is all of them, or the one that an arrow's card would go to. */
export type Spot = Card | Column | 'foundation' | (typeof NAMED_PILES)[number];

/** An arrow, or without `to` a ring. */
export interface Mark {
  from: Spot;
  to?: Spot;
}

function parseSpot(word: string): Spot | undefined {
  const name = word.toLowerCase();
  return isOneOf(NAMED_PILES, name) ? name : (parseDestination(word) ?? parseCard(word));
}

function parseMark(item: string, index: number): Mark {
  const words = item.split('>');
  const [from, to] = words.map(parseSpot);
  if (from && (words.length === 1 || (words.length === 2 && to && to !== from))) return { from, to };
  throw new CanfieldError(
    `Mark ${index + 1}, ${quote(item)}, is not a card (8S), a pile (reserve, stock, waste, home, 1 to 4), ` +
      'or an arrow from one to another (7H-2).',
  );
}

export function parseMarks(text: unknown): Mark[] {
  checkLength(text, 'Marks', MAX_LENGTH);
  return itemsOf(text).map(parseMark);
}
