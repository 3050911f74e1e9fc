// A position as people write it: only the cards that matter.
import { type Card, isKnown, type MaybeCard, ORDERED_DECK, type Rank, rankOf, UNKNOWN } from '../engine/cards.js';
import { CanfieldError, quote } from '../base/errors.js';
import { COLUMNS, FOUNDATIONS, isColumn, isFoundation, type Pile } from '../engine/position.js';
import { parseCard, spellUnknown } from '../engine/text.js';
import { checkLength, plainText } from './words.js';

export interface Sketch<Written extends MaybeCard = MaybeCard> {
  base?: Rank;
  redealsUsed: number;
  /** A pile that is not `whole` may have unnamed cards beneath the named ones. */
  piles: Map<Pile, { cards: Written[]; whole: boolean }>;
  restIsHome: boolean;
}

/** One with no `?` in it. */
export type KnownSketch = Sketch<Card>;

export const blankSketch = (): Sketch => ({ redealsUsed: 0, piles: new Map(), restIsHome: false });

export const writtenCards = ({ piles }: Sketch): MaybeCard[] => [...piles.values()].flatMap(({ cards }) => cards);
export const namedCards = (sketch: Sketch): Card[] => writtenCards(sketch).filter(isKnown);

const MAX_LENGTH = 4096;
const EMPTY = '-';

const nameOfPile = (pile: Pile): string => (pile.startsWith('foundation') ? 'home' : pile.replace('-', ' '));

function addPile(sketch: Sketch, pile: Pile, words: string[]): void {
  const place = nameOfPile(pile);
  if (!words.length) throw new CanfieldError(`In ${place}, no card is given. An empty pile is written ${EMPTY}.`);
  const isFaceUp = isColumn(pile) || isFoundation(pile);
  // There it keeps the place of a pile that is not named.
  if (isFaceUp && words.join() === UNKNOWN) return;
  const isEmpty = words.join() === EMPTY;
  const cards = (isEmpty ? [] : words).map((word) => {
    const card = word === UNKNOWN && !isFaceUp ? word : parseCard(word);
    if (!card) throw new CanfieldError(`In ${place}, ${quote(word)} is not a card. Cards are written like 7H or 10♦.`);
    return card;
  });
  // The stock or the waste takes the cards that are not named, and a foundation is named by its top card.
  sketch.piles.set(pile, { cards, whole: isEmpty || pile === 'reserve' || isColumn(pile) || cards.includes(UNKNOWN) });
}

function checkCards(sketch: Sketch): void {
  const places = new Map<Card, string>();
  for (const [pile, { cards }] of sketch.piles) {
    for (const card of cards.filter(isKnown)) {
      const [place, other] = [nameOfPile(pile), places.get(card)];
      if (other) throw new CanfieldError(`In ${place}, ${card} is named again: it is in ${other} already.`);
      places.set(card, place);
    }
  }
  const { length } = writtenCards(sketch);
  if (length > ORDERED_DECK.length) throw new CanfieldError(`There are ${length} cards, and a deck has 52.`);
}

function addFour(sketch: Sketch, field: string, piles: readonly Pile[], lists: string[][]): void {
  if (lists.length > piles.length) throw new CanfieldError(`In ${field}, there are ${lists.length} piles, and not 4.`);
  lists.forEach((words, index) => addPile(sketch, piles[index], words));
}

function unreadable(field: string, value: string, wanted: string): never {
  throw new CanfieldError(`In ${field}, ${quote(value)} is not ${wanted}.`);
}

/** How each part of the text is read. */
const FIELDS: Record<string, (sketch: Sketch, value: string) => void> = {
  base(sketch, value) {
    const card = parseCard(`${value}S`);
    sketch.base = card ? rankOf(card) : unreadable('base', value, 'a rank, such as 7, 10 or K');
  },
  reserve: (sketch, value) => addPile(sketch, 'reserve', spellUnknown(value)),
  columns: (sketch, value) => addFour(sketch, 'columns', COLUMNS, value.split(/[/⁄∕|]/).map(spellUnknown)),
  waste: (sketch, value) => addPile(sketch, 'waste', spellUnknown(value)),
  stock: (sketch, value) => addPile(sketch, 'stock', spellUnknown(value)),
  home(sketch, value) {
    const tops = spellUnknown(value.replaceAll('/', ' ')).map((word) => [word]);
    addFour(sketch, 'home', FOUNDATIONS, tops.length ? tops : [[]]);
  },
  rest(sketch, value) {
    sketch.restIsHome = value.toLowerCase() === 'home' || unreadable('rest', value, '"home"');
  },
  redealt(sketch, value) {
    sketch.redealsUsed = /^\d+$/.test(value) ? Number(value) : unreadable('redealt', value, 'a whole number');
  },
};

/** Reads what the text names, even if it names a card twice. */
export function parsePiles(text: unknown): Sketch {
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
    const field = parts[index].toLowerCase().replace(/^foundations?$/, 'home');
    if (!Object.hasOwn(FIELDS, field)) {
      throw new CanfieldError(`There is no ${quote(parts[index])}; the names are ${Object.keys(FIELDS).join(', ')}.`);
    }
    if (read.has(field)) throw new CanfieldError(`${quote(field)} is given twice.`);
    read.add(field);
    FIELDS[field](sketch, parts[index + 1]);
  }
  return sketch;
}

/** It knows no rules, so a diagram can show any cards. */
export function parseSketch(text: unknown): Sketch {
  const sketch = parsePiles(text);
  checkCards(sketch);
  return sketch;
}
