// All that a journal holds. Merging is a union, so entries may arrive in any order and any number of times.
import { groupBy } from '../base/lists.js';
import type { KeptChoice } from '../settings/choices.js';
import { type Attempt, bestOf, copyOf, dealOf, newestCopies } from './attempt.js';
import type { Challenge } from './challenge.js';
import { joinLedgers, type Ledger } from './migrations/ledger.js';

/** The game to restore for one set of attributes. */
export interface Place {
  kind: 'place';
  tag: string;
  deck: string;
  deal: string;
  /** The copy that was on the table, and the deal's other attempts at that time. */
  copy: string;
  passedOver: string[];
  /** A game is kept here until it is started, so that it goes when another is dealt. */
  untouched: Attempt | null;
  /** On a daily page, the page's date when the game came on the table. */
  day: string | null;
  /** Whether this very deal was asked for, as in the calendar. Its window then keeps it, whatever others play. */
  isPicked?: boolean;
  order: number;
}

/** The solver has helped with a deck, or its reserve has been seen face up. */
export interface DeckMark {
  kind: 'mark';
  deck: string;
  name: 'helped' | 'exposed';
}

export type Entry =
  | Attempt
  | Place
  | DeckMark
  | Challenge
  | Ledger
  | ({ kind: 'choice'; order: number } & KeptChoice)
  /** A tip that has been shown. */
  | { kind: 'tip'; name: string }
  /** The highest `order` so far, so that a page need not read the whole journal for it. */
  | { kind: 'latest'; order: number };

export type EntryOf<Kind extends Entry['kind']> = Extract<Entry, { kind: Kind }>;

export const only = <Kind extends Entry['kind']>(kind: Kind, entries: Entry[]): EntryOf<Kind>[] =>
  entries.filter((entry): entry is EntryOf<Kind> => entry.kind === kind);

// Entries are read in groups. A page needs only three of them to open, however long the journal is.
export const PLAYER_GROUP = 'player';
export const deckGroup = (deck: string): string => `deck ${deck}`;
export const isDeckGroup = (group: string): boolean => group.startsWith(deckGroup(''));
export const placeGroup = (tag: string): string => `place ${tag}`;

export function groupOf(entry: Entry): string {
  if (entry.kind === 'place') return placeGroup(entry.tag);
  return 'deck' in entry ? deckGroup(entry.deck) : PLAYER_GROUP;
}

export function keyOf(entry: Entry): string {
  const name = entry.kind === 'attempt' ? copyOf(entry) : `${entry.kind} ${'name' in entry ? entry.name : ''}`;
  return `${groupOf(entry)}\n${name}`;
}

/** Two versions of one copy of an attempt differ only in the clock, or in that one is without its moves. */
function rankOf(entry: Entry): number {
  if (entry.kind === 'attempt') return entry.save ? entry.elapsedMs : -1;
  return 'order' in entry ? entry.order : 0;
}

const textOf = (entry: Entry): string => JSON.stringify(Object.entries(entry).sort());

export function isSame(one: Entry, other: Entry): boolean {
  const isSameField = (name: keyof Entry): boolean =>
    one[name] === other[name] || JSON.stringify(one[name]) === JSON.stringify(other[name]);
  const names = Object.keys(one) as (keyof Entry)[];
  return one === other || (names.length === Object.keys(other).length && names.every(isSameField));
}

/** One entry from two with the same key. It is `known` itself if the other adds nothing. */
function join(known: Entry, other: Entry): Entry {
  if (known.kind === 'ledger' && other.kind === 'ledger') return joinLedgers(known, other);
  const lead = rankOf(other) - rankOf(known);
  if (lead) return lead > 0 ? other : known;
  return !isSame(known, other) && textOf(other) > textOf(known) ? other : known;
}

export function merge(entries: Entry[]): Entry[] {
  if (entries.length < 2) return entries;
  const joined = [...groupBy(entries, keyOf).values()].map((same) => same.reduce(join));
  return [...joined.filter(({ kind }) => kind !== 'attempt'), ...newestCopies(only('attempt', joined))];
}

/** The game at a place: the best attempt of its deal that was not passed over, nor given up since. */
export function attemptAt(place: Place, deck: Entry[]): Attempt | undefined {
  const passedOver = new Set(place.passedOver);
  const attempts = only('attempt', merge(place.untouched ? [place.untouched, ...deck] : deck)).filter((attempt) => {
    const isOpen = attempt.stage !== 'given up' && !passedOver.has(copyOf(attempt));
    return attempt.save && dealOf(attempt) === place.deal && (isOpen || copyOf(attempt) === place.copy);
  });
  return bestOf(attempts.filter(({ stage }) => stage !== 'untouched')) ?? attempts[0];
}
