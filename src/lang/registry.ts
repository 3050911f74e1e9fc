import { isObject } from '../base/checks.js';
import type { Catalogue } from './en.js';

interface Registry {
  catalogues: Map<string, Partial<Catalogue>>;
  listeners: Set<() => void>;
}

const REGISTRY = Symbol.for('canfield-game.languages');

/** On the global object, so that language files and the element find each other whichever loads first. */
export function registry(): Registry {
  const holder = globalThis as { [REGISTRY]?: Registry };
  holder[REGISTRY] ??= { catalogues: new Map(), listeners: new Set() };
  return holder[REGISTRY];
}

/** Each of these says more exactly what a general string says. */
const SPECIAL_CASES: [special: keyof Catalogue, general: keyof Catalogue][] = [
  ['finishHintFromAce', 'finishHint'],
  ['helpGoalFromAce', 'helpGoal'],
  ['oneCardAtATime', 'card-covered'],
];

/** A site that words only the general string gets its own words in the special case too. */
function withSpecialCases(strings: Partial<Catalogue>): Partial<Catalogue> {
  const given = SPECIAL_CASES.filter(([, general]) => general in strings);
  return { ...Object.fromEntries(given.map(([special, general]) => [special, strings[general]])), ...strings };
}

/**
 * Adds a language, or changes strings of one, for every game on the page.
 * A string that is left out falls back, as from `de-AT` to `de` to English.
 */
export function registerLanguage(tag: string, strings: Partial<Catalogue>): void {
  if (typeof tag !== 'string' || !isObject(strings)) {
    throw new TypeError('registerLanguage takes a language tag and an object.');
  }
  const { catalogues, listeners } = registry();
  const key = normaliseTag(tag);
  catalogues.set(key, { ...catalogues.get(key), ...withSpecialCases(strings) });
  for (const listener of listeners) listener();
}

export const normaliseTag = (tag: string): string => tag.trim().toLowerCase().replaceAll('_', '-');
