import { isList } from '../base/checks.js';
import { CanfieldError, messageOf, quote } from '../base/errors.js';
import { cleanText, parseDeck } from '../engine/text.js';
import { attributeOf, describeOption, type Option, parseOption } from '../engine/options.js';
import { pickRules, RULES, type Rules, sameRules } from '../engine/rules.js';
import { normaliseSeed } from '../engine/shuffle.js';
import { VARIANT_NAMES, type VariantName, variants } from '../engine/variants.js';
import { type Goal, parseGoal } from '../notation/goal.js';
import { parseMarks } from '../notation/marks.js';
import { fingerprint } from '../saves/fingerprint.js';
import { formatSavedRules } from '../saves/write.js';
import { type Grade, GRADES } from '../solver/seeds/grading.js';
import { isDate } from '../base/dates.js';

/** The seed that stands for today's date. */
export const DAILY = 'daily';

/** The settings that take one of a few values. */
interface Options extends Required<Rules> {
  variant: VariantName;
  scoring: 'none' | 'casino';
  winnable: boolean;
  difficulty: 'any' | Grade;
  controls: 'full' | 'fixed' | 'none';
  hints: 'on' | 'fair' | 'off';
  hand: 'right' | 'left';
  theme: 'auto' | 'light' | 'dark';
  tap: 'select' | 'move';
  motion: 'normal' | 'fast' | 'off';
  sound: 'off' | 'on';
  cards: 'standard' | 'large';
  suitColors: 2 | 4;
  undos: number | 'unlimited';
  at: number;
  maxMoves: number | 'unlimited';
  paused: boolean;
  replay: boolean;
}

/** The settings that take text, and are absent by default. */
interface Texts {
  seed: string | null;
  deal: string | null;
  game: string | null;
  position: string | null;
  moves: string | null;
  marks: string | null;
  goal: Goal | null;
  reveal: 'reserve' | null;
  date: string | null;
  storageKey: string | null;
  cardImages: string | null;
  shareUrl: string | null;
}

/** All that a page can ask for. */
export type Settings = Options & Texts;
export type SettingName = keyof Settings;

export const OPTIONS: { readonly [Name in keyof Options]: Option<Options[Name]> } = {
  ...RULES,
  variant: { values: VARIANT_NAMES },
  scoring: { values: ['none', 'casino'] },
  winnable: { values: [false, true] },
  difficulty: { values: ['any', ...GRADES] },
  controls: { values: ['full', 'fixed', 'none'] },
  hints: { values: ['on', 'fair', 'off'] },
  hand: { values: ['right', 'left'] },
  theme: { values: ['auto', 'light', 'dark'] },
  tap: { values: ['select', 'move'] },
  motion: { values: ['normal', 'fast', 'off'] },
  sound: { values: ['off', 'on'] },
  cards: { values: ['standard', 'large'] },
  suitColors: { values: [2, 4] },
  undos: { values: ['unlimited'], countsFrom: 0 },
  at: { values: [0], countsFrom: 1 },
  maxMoves: { values: ['unlimited'], countsFrom: 1 },
  paused: { values: [false, true] },
  replay: { values: [false, true] },
};

interface TextSetting {
  accepted: string;
  /** Gives the text as the property reads it back. Throws if it will not do. */
  read: (text: string) => string;
}

const MAX_KEY_LENGTH = 256;

function readStorageKey(key: string): string {
  if (key.length > MAX_KEY_LENGTH) throw new CanfieldError('It is too long.');
  if (/\p{Cs}/u.test(key)) throw new CanfieldError('It holds half a character.');
  return key.trim();
}

function readDate(typed: string): string {
  const date = cleanText(typed).replace(/\p{Dash}/gu, '-');
  if (!isDate(date)) throw new CanfieldError('It is no day of the calendar, written so.');
  return date;
}

function readReveal(typed: string): string {
  if (cleanText(typed).toLowerCase() !== 'reserve') throw new CanfieldError('A game can reveal only its reserve.');
  return 'reserve';
}

const MAX_ADDRESS_LENGTH = 2000;

/** A setting that is an address with a gap in it. An editor that knows it for an address escapes the braces. */
const addressWith = (gap: string): TextSetting => ({
  accepted: `an address with {${gap}} in it`,
  read: (typed) => {
    if (typed.length > MAX_ADDRESS_LENGTH) throw new CanfieldError(`It is over ${MAX_ADDRESS_LENGTH} characters long.`);
    const address = typed.trim().replace(new RegExp(`(?:{|%7B) *${gap} *(?:}|%7D)`, 'gi'), `{${gap}}`);
    if (!address.includes(`{${gap}}`)) throw new CanfieldError(`It has no {${gap}}.`);
    // This throws if it is no address.
    new URL(address, 'https://any.invalid');
    return address;
  },
});

const unchangedAfter =
  (check: (text: string) => unknown): TextSetting['read'] =>
  (text) => {
    check(text);
    return text;
  };

const TEXTS: Record<keyof Texts, TextSetting> = {
  seed: { accepted: 'text of at most 256 characters', read: unchangedAfter(normaliseSeed) },
  deal: { accepted: 'all 52 cards, written like TD, 10d or 10♦', read: unchangedAfter(parseDeck) },
  // Replaying a save can take a while, so it is checked in its turn.
  game: { accepted: 'a save', read: String },
  // These two depend on the rules and on each other, so they too are checked in their turn.
  position: { accepted: 'a position such as "base: 5; reserve: 7H; columns: 8S / QC"', read: String },
  moves: { accepted: 'legal moves such as "draw 7H-2 {A comment.} 7C-home"', read: String },
  marks: { accepted: 'arrows and rings such as "7H-2 8S reserve"', read: unchangedAfter(parseMarks) },
  goal: { accepted: 'win, reserve or a card', read: parseGoal },
  reveal: { accepted: 'reserve', read: readReveal },
  date: { accepted: 'a date such as 2026-12-01', read: readDate },
  storageKey: { accepted: `text of at most ${MAX_KEY_LENGTH} characters`, read: readStorageKey },
  cardImages: addressWith('card'),
  shareUrl: addressWith('game'),
};

export const DEFAULT_SETTINGS = Object.fromEntries([
  ...Object.entries<Option>(OPTIONS).map(([name, { values }]) => [name, values[0]]),
  ...Object.keys(TEXTS).map((name) => [name, null]),
]) as Readonly<Settings>;

/** The setting that an attribute stands for, if any. */
export const settingOf = (attribute: string): SettingName | undefined =>
  (Object.keys(DEFAULT_SETTINGS) as SettingName[]).find((name) => attributeOf(name) === attribute);

const takesText = (name: SettingName): name is keyof Texts => name in TEXTS;

/** A value that cannot be read. Its `cause` may say more. */
export class AttributeError extends CanfieldError {
  constructor(
    readonly attribute: string,
    readonly value: unknown,
    readonly accepted: string,
    cause?: unknown,
  ) {
    const fault = `${attribute}=${quote(value)} is ignored; it accepts ${accepted}.`;
    super(cause ? `${fault} ${messageOf(cause)}` : fault, { cause });
  }
}

export class SettingError extends AttributeError {
  constructor(name: SettingName, value: unknown, cause?: unknown) {
    super(attributeOf(name), value, takesText(name) ? TEXTS[name].accepted : describeOption(OPTIONS[name]), cause);
  }
}

function textOf(name: keyof Texts, value: unknown): string {
  if (typeof value === 'string') return value;
  if (typeof value === 'number' && Number.isFinite(value)) return String(value);
  if (name === 'deal' && isList(value)) return value.join();
  throw new CanfieldError('It is not text.');
}

function readText(name: keyof Texts, value: unknown): string {
  try {
    return TEXTS[name].read(textOf(name, value));
  } catch (cause) {
    throw new SettingError(name, value, cause);
  }
}

function readOption(name: keyof Options, value: unknown): unknown {
  const option: Option = OPTIONS[name];
  if (typeof value === 'string' || typeof value === 'number' || typeof value === 'boolean') {
    const text = cleanText(String(value)).toLowerCase();
    // HTML says yes with a bare attribute, or with the attribute's own name.
    const meaning = parseOption(option, text === '' || text === name ? 'yes' : text);
    if (meaning !== undefined) return meaning;
  }
  throw new SettingError(name, value);
}

/** Nothing at all means the default, except that a bare boolean means yes. */
export function isUnset(name: SettingName, value: unknown): boolean {
  const isBlank = typeof value === 'string' && !value.trim() && typeof DEFAULT_SETTINGS[name] !== 'boolean';
  return value === null || value === undefined || isBlank;
}

/** Reads a value as people type it. */
export function readSetting<Name extends SettingName>(name: Name, value: unknown): Settings[Name] {
  if (isUnset(name, value)) return DEFAULT_SETTINGS[name];
  const setting: SettingName = name;
  return (takesText(setting) ? readText(setting, value) : readOption(setting, value)) as Settings[Name];
}

/** Equal for two settings that ask for the same cards, however they spell it. */
export const cardsAskedFor = ({ seed, deal }: Settings): string =>
  `${deal ? parseDeck(deal).join('') : ''};${seed ? normaliseSeed(seed) : ''}`;

export const asksForDaily = ({ game, position, deal, seed }: Settings): boolean =>
  !game && !position && !deal && normaliseSeed(seed ?? '') === DAILY;

/** Equal for two pages that ask for the same game. It is stored, so it must never change. */
export function tagOf(asked: Settings): string {
  if (asked.game) return `game;${fingerprint(asked.game.trim())}`;
  const tag = `${formatSavedRules(asked).rules};${cardsAskedFor(asked)}`;
  return asked.date && asksForDaily(asked) ? `${tag};${asked.date}` : tag;
}

/** The settings that a variant decides, unless the page gives them singly. */
export type Preset = Required<Rules> & Pick<Settings, 'scoring'>;

export const presetOf = (variant: VariantName): Preset => ({
  ...pickRules(variants[variant]),
  scoring: variant === 'casino' ? 'casino' : 'none',
});

/** The variant that these are the rules of, whatever the draw and auto-play, which New game offers beside it. */
export function variantOf(rules: Rules): VariantName | undefined {
  const { draw, autoPlay } = rules;
  return VARIANT_NAMES.find((name) => sameRules({ ...variants[name], draw, autoPlay }, rules));
}
