import { type Card, type Rank, rankOf, RANKS, type Suit, suitOf, SUITS } from '../engine/cards.js';
import { isList, isObject } from '../base/checks.js';
import { COLUMNS, FOUNDATIONS, isColumn, isFoundation, type Pile } from '../engine/position.js';
import { type Catalogue, english } from './en.js';
import { normaliseTag, registry } from './registry.js';

type ListKey = { [Key in keyof Catalogue]: Catalogue[Key] extends string[] ? Key : never }[keyof Catalogue];
export type TextKey = Exclude<keyof Catalogue, ListKey>;

/** Whether a translation can stand in for the English: a site's own may have any shape. */
function fits(value: unknown, original: unknown): boolean {
  if (isList(original)) return isList(value);
  return typeof value === 'string' || (isObject(value) && typeof value.other === 'string');
}

/** Browsers have it under one name or the other. */
interface WeekInfo {
  getWeekInfo?: () => { firstDay: number };
  weekInfo?: { firstDay: number };
}

const SHORT_DATE = { day: 'numeric', month: 'short' } as const;

/** The game's strings in one language. */
export class Words {
  /** The language that was found, which is English if the one asked for is not registered. */
  readonly lang: string = 'en';
  readonly #strings = { ...english } as Catalogue;
  /** The page's tag where that is a region of `lang`, as `en-GB` writes dates differently from `en`. */
  readonly #locale: string;
  #plurals?: Intl.PluralRules;
  readonly #dateFormats = new Map<string, Intl.DateTimeFormat>();

  /** `region` is the reader's, such as `US`. It holds where the tag names none. */
  constructor(wanted: string, region?: string) {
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
    const locale = full.startsWith(`${this.lang}-`) ? normaliseTag(wanted) : this.lang;
    this.#locale = region && !locale.includes('-') ? `${locale}-${region}` : locale;
  }

  /** 0 is Sunday. Firefox does not know it, so there the language decides. */
  get firstWeekday(): number {
    const locale: Intl.Locale & WeekInfo = new Intl.Locale(this.#dateFormat({}).resolvedOptions().locale, {
      region: /-([a-z]{2})(?:-|$)/i.exec(this.#locale)?.[1],
    });
    return ((locale.getWeekInfo?.() ?? locale.weekInfo)?.firstDay ?? (Number(this.text('firstWeekday')) || 0)) % 7;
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

  /** A day such as `2026-12-01`. By default it is short, and has no year. */
  date(day: string, parts: Intl.DateTimeFormatOptions = SHORT_DATE): string {
    return this.#dateFormat({ ...parts, timeZone: 'UTC' }).format(Date.parse(day));
  }

  /** The local day on which a time falls. */
  moment(time: number): string {
    return this.#dateFormat(SHORT_DATE).format(time);
  }

  #dateFormat(parts: Intl.DateTimeFormatOptions): Intl.DateTimeFormat {
    // The daily deals follow this calendar, and the game's other figures have these digits.
    const options = { ...parts, calendar: 'gregory', numberingSystem: 'latn' };
    const key = JSON.stringify(options);
    let format = this.#dateFormats.get(key);
    try {
      format ??= new Intl.DateTimeFormat(this.#locale, options);
    } catch {
      // A page may have a tag that Intl does not accept.
      format = new Intl.DateTimeFormat('en', options);
    }
    this.#dateFormats.set(key, format);
    return format;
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
