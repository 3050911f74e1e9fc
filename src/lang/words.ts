import { type Card, type Rank, rankOf, RANKS, type Suit, suitOf, SUITS } from '../engine/cards.js';
import { isList, isObject } from '../engine/checks.js';
import { COLUMNS, FOUNDATIONS, isColumn, isFoundation, type Pile } from '../engine/position.js';
import type { Catalogue } from './catalogue.js';
import { english } from './en.js';
import { normaliseTag, registry } from './registry.js';

type ListKey = { [Key in keyof Catalogue]: Catalogue[Key] extends string[] ? Key : never }[keyof Catalogue];
export type TextKey = Exclude<keyof Catalogue, ListKey>;

/** Whether a translation can stand in for the English: a site's own may have any shape. */
function fits(value: unknown, original: unknown): boolean {
  if (isList(original)) return isList(value);
  return typeof value === 'string' || (isObject(value) && typeof value.other === 'string');
}

/** The game's strings in one language. */
export class Words {
  /** The language that was found, which is English if the one asked for is not registered. */
  readonly lang: string = 'en';
  readonly #strings = { ...english } as Catalogue;
  #plurals?: Intl.PluralRules;

  constructor(wanted: string) {
    const { catalogues } = registry();
    const full = `${normaliseTag(wanted)}-`;
    // Sorting puts the more general tag first, as `de` before `de-at`.
    const tags = [...catalogues.keys()].filter((tag) => full.startsWith(`${tag}-`)).sort();
    for (const tag of ['en', ...tags]) {
      const strings = catalogues.get(tag);
      if (strings) this.lang = tag;
      for (const [key, value] of Object.entries(strings ?? {})) {
        if (fits(value, english[key as ListKey])) Object.assign(this.#strings, { [key]: value });
      }
    }
  }

  text(key: TextKey, values: Record<string, string | number | undefined> = {}): string {
    const entry = this.#strings[key];
    const template = typeof entry === 'string' ? entry : (entry[this.#category(Number(values.count))] ?? entry.other);
    return `${template}`.replace(/{(\w+)}/g, (whole, name: string) => `${values[name] ?? whole}`);
  }

  list(key: ListKey): string[] {
    return this.#strings[key].map(String);
  }

  item(key: ListKey, index: number): string {
    return `${this.#strings[key][index] ?? english[key][index]}`;
  }

  rankLetter(rank: Rank): string {
    return this.item('rankLetters', RANKS.indexOf(rank));
  }

  rank(rank: Rank): string {
    return this.item('rankNames', RANKS.indexOf(rank));
  }

  suit(suit: Suit): string {
    return this.item('suitNames', SUITS.indexOf(suit));
  }

  card(card: Card): string {
    return this.text('card', { rank: this.rank(rankOf(card)), suit: this.suit(suitOf(card)) });
  }

  /** A run, named by its deepest card. */
  run([first, ...rest]: Card[]): string {
    const card = this.card(first);
    return rest.length ? this.text('run', { card, count: rest.length }) : card;
  }

  pile(pile: Pile): string {
    if (isColumn(pile)) return this.text('column', { number: COLUMNS.indexOf(pile) + 1 });
    if (isFoundation(pile)) return this.text('foundation', { number: FOUNDATIONS.indexOf(pile) + 1 });
    return this.text(pile);
  }

  /** Joins the parts that are there. */
  join(parts: (string | false | undefined)[], by: 'comma' | 'semicolon' = 'comma'): string {
    return parts.filter(Boolean).join(this.text(by));
  }

  sentence(clauses: (string | false | undefined)[]): string {
    return this.text('sentence', { text: this.join(clauses, 'semicolon') });
  }

  #category(count: number): Intl.LDMLPluralRule {
    try {
      this.#plurals ??= new Intl.PluralRules(this.lang);
      return this.#plurals.select(count);
    } catch {
      // A site may register a tag that Intl does not accept.
      return 'other';
    }
  }
}
