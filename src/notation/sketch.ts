// A position as people write it: only the cards that matter.
import { type Card, type Rank, rankOf } from '../engine/cards.js';
import { CanfieldError, quote } from '../base/errors.js';
import { COLUMNS, FOUNDATIONS, isColumn, type Pile } from '../engine/position.js';
import { parseCard } from '../engine/text.js';
import { checkLength, plainText } from './words.js';

export interface Sketch {
  base?: Rank;
  redealsUsed: number;
  /** A pile that is not `whole` may have unnamed cards beneath the named ones. */
  piles: Map<Pile, { cards: Card[]; whole: boolean }>;
  restIsHome: boolean;
}

export const blankSketch = (): Sketch => ({ redealsUsed: 0, piles: new Map(), restIsHome: false });

export const namedCards = ({ piles }: Sketch): Card[] => [...piles.values()].flatMap(({ cards }) => cards);

const MAX_LENGTH = 4096;
const EMPTY = '-';
/** Keeps the place of a column or a foundation that is not named. */
const UNNAMED = '?';

const nameOfPile = (pile: Pile): string => (pile.startsWith('foundation') ? 'home' : pile.replace('-', ' '));

function addPile(sketch: Sketch, pile: Pile, words: string[]): void {
  const place = nameOfPile(pile);
  if (!words.length) throw new CanfieldError(`In ${place}, no card is given. An empty pile is written ${EMPTY}.`);
  if (words.join() === UNNAMED) return;
  const cards: Card[] = [];
  const isEmpty = words.join() === EMPTY;
  // The stock or the waste takes the cards that are not named, and a foundation is named by its top card.
  sketch.piles.set(pile, { cards, whole: isEmpty || pile === 'reserve' || isColumn(pile) });
  for (const word of isEmpty ? [] : words) {
    const card = parseCard(word);
    if (!card) throw new CanfieldError(`In ${place}, ${quote(word)} is not a card. Cards are written like 7H or 10♦.`);
    const [other] = [...sketch.piles].find(([, each]) => each.cards.includes(card)) ?? [];
    if (other) throw new CanfieldError(`In ${place}, ${card} is named again: it is in ${nameOfPile(other)} already.`);
    cards.push(card);
  }
}

function addFour(sketch: Sketch, field: string, piles: readonly Pile[], lists: string[][]): void {
  if (lists.length > piles.length) throw new CanfieldError(`In ${field}, there are ${lists.length} piles, and not 4.`);
  lists.forEach((words, index) => addPile(sketch, piles[index], words));
}

const wordsOf = (text: string): string[] => text.match(/\S+/g) ?? [];

function unreadable(field: string, value: string, wanted: string): never {
  throw new CanfieldError(`In ${field}, ${quote(value)} is not ${wanted}.`);
}

/** How each part of the text is read. */
const FIELDS: Record<string, (sketch: Sketch, value: string) => void> = {
  base(sketch, value) {
    const card = parseCard(`${value}S`);
    sketch.base = card ? rankOf(card) : unreadable('base', value, 'a rank, such as 7, 10 or K');
  },
  reserve: (sketch, value) => addPile(sketch, 'reserve', wordsOf(value)),
  columns: (sketch, value) => addFour(sketch, 'columns', COLUMNS, value.split(/[/⁄∕|]/).map(wordsOf)),
  waste: (sketch, value) => addPile(sketch, 'waste', wordsOf(value)),
  stock: (sketch, value) => addPile(sketch, 'stock', wordsOf(value)),
  home(sketch, value) {
    const tops = wordsOf(value.replaceAll('/', ' ')).map((word) => [word]);
    addFour(sketch, 'home', FOUNDATIONS, tops.length ? tops : [[]]);
  },
  rest(sketch, value) {
    sketch.restIsHome = value.toLowerCase() === 'home' || unreadable('rest', value, '"home"');
  },
  redealt(sketch, value) {
    sketch.redealsUsed = /^\d+$/.test(value) ? Number(value) : unreadable('redealt', value, 'a whole number');
  },
};

/** Reads what the text names. It knows no rules, so a diagram can show any cards. */
export function parseSketch(text: unknown): Sketch {
  checkLength(text, 'A position', MAX_LENGTH);
  const sketch = blankSketch();
  const [lead, ...parts] = ` ${plainText(text)}`.split(/ ([^ :]+) ?:/).map((part) => part.trim());
  const [, bare] =
    new RegExp(`(?:^|(?<!:) )(${Object.keys(FIELDS).join('|')})(?! ?:)(?: |$)`, 'i').exec(plainText(text).trim()) ?? [];
  if (bare) throw new CanfieldError(`${quote(bare)} needs a colon after it, as in "reserve: 7H".`);
  if (lead || !parts.length) {
    throw new CanfieldError(`A position begins with a name and a colon, as in "reserve: 7H", not ${quote(lead)}.`);
  }
  const read = new Set<string>();
  for (let index = 0; index < parts.length; index += 2) {
    const field = parts[index].toLowerCase();
    if (!Object.hasOwn(FIELDS, field)) {
      throw new CanfieldError(`There is no ${quote(parts[index])}; the names are ${Object.keys(FIELDS).join(', ')}.`);
    }
    if (read.has(field)) throw new CanfieldError(`${quote(field)} is given twice.`);
    read.add(field);
    FIELDS[field](sketch, parts[index + 1]);
  }
  return sketch;
}
