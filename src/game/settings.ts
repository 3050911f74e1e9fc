import { CanfieldError, quote } from '../engine/errors.js';
import { cleanText, parseDeck } from '../engine/notation.js';
import { DEFAULT_RULES, isCount, RULE_NAMES, RULE_VALUES, type Rules } from '../engine/rules.js';
import { normaliseSeed } from '../engine/shuffle.js';

/** All that a page can ask for. */
export interface Settings extends Rules {
  seed: string | null;
  deal: string | null;
  winnable: boolean;
  storageKey: string | null;
  controls: 'full' | 'fixed' | 'none';
  hints: 'on' | 'off';
  hand: 'right' | 'left';
  theme: 'auto' | 'light' | 'dark';
}

export const DEFAULT_SETTINGS: Readonly<Settings> = {
  ...DEFAULT_RULES,
  seed: null,
  deal: null,
  winnable: false,
  storageKey: null,
  controls: 'full',
  hints: 'on',
  hand: 'right',
  theme: 'auto',
};

export const SETTING_VALUES = {
  ...RULE_VALUES,
  winnable: [false, true],
  controls: ['full', 'fixed', 'none'],
  hints: ['on', 'off'],
  hand: ['right', 'left'],
  theme: ['auto', 'light', 'dark'],
} as const;

const MAX_KEY_LENGTH = 256;

/** Each throws if the text will not do, and is followed in the message by what would. */
const TEXT_SETTINGS = {
  seed: { check: normaliseSeed, accepted: 'text of at most 256 characters' },
  deal: { check: parseDeck, accepted: 'all 52 cards, written like TD, 10d or 10♦' },
  storageKey: {
    check(text: string): void {
      if (text.length > MAX_KEY_LENGTH || /\p{Cs}/u.test(text)) throw new CanfieldError('');
    },
    accepted: `text of at most ${MAX_KEY_LENGTH} characters`,
  },
};

/** A value that cannot be read. Its `cause` may say more. */
export class SettingError extends CanfieldError {
  readonly attribute: string;

  constructor(
    name: keyof Settings,
    value: unknown,
    readonly accepted: string,
    cause?: Error,
  ) {
    const attribute = name.replace(/[A-Z]/g, '-$&').toLowerCase();
    super(`${attribute}=${quote(value)} is ignored; it accepts ${accepted}. ${cause?.message ?? ''}`.trim(), { cause });
    this.attribute = attribute;
  }
}

function readText(name: keyof typeof TEXT_SETTINGS, value: unknown): string {
  const { check, accepted } = TEXT_SETTINGS[name];
  const isText = typeof value === 'string' || Number.isFinite(value) || (name === 'deal' && Array.isArray(value));
  if (!isText) throw new SettingError(name, value, accepted);
  try {
    check(String(value));
  } catch (cause) {
    throw new SettingError(name, value, accepted, cause as Error);
  }
  return name === 'storageKey' ? String(value).trim() : String(value);
}

function readChoice(name: keyof typeof SETTING_VALUES, value: unknown): unknown {
  const values: readonly unknown[] = SETTING_VALUES[name];
  const text = Object(value) === value ? '?' : cleanText(String(value)).toLowerCase();
  const meanings: unknown[] = [/^\d+$/.test(text) ? +text : text];
  if (['true', 'on', 'yes', '1', '', name].includes(text)) meanings.push(true, 'on');
  if (['false', 'off', 'no', '0'].includes(text)) meanings.push(false, 'off');
  const takesCount = name === 'redeals';
  const meaning = meanings.find((each) => values.includes(each) || (takesCount && isCount(each)));
  if (meaning !== undefined) return meaning;
  throw new SettingError(name, value, values.join(', ') + (takesCount ? ', or a whole number from 0' : ''));
}

/** Reads a value as people type it. Nothing at all means the default, except that a bare `winnable` means yes. */
export function readSetting<Name extends keyof Settings>(name: Name, value: unknown): Settings[Name] {
  const blank = typeof value === 'string' && !value.trim() && name !== 'winnable';
  if (value === null || value === undefined || blank) return DEFAULT_SETTINGS[name];
  const read = name in TEXT_SETTINGS ? readText : readChoice;
  return read(name as never, value) as Settings[Name];
}

export const rulesOf = ({ draw, redeals, autoPlay, buildOnBase }: Rules): Rules => ({
  draw,
  redeals,
  autoPlay,
  buildOnBase,
});

/** The rules that differ, as they are afterwards. */
export const changedRules = (before: Rules, after: Rules): Partial<Rules> =>
  Object.fromEntries(RULE_NAMES.filter((name) => before[name] !== after[name]).map((name) => [name, after[name]]));

/** Equal for two settings that ask for the same cards, however they spell it. */
export const cardsAskedFor = ({ seed, deal }: Settings): string =>
  `${deal ? parseDeck(deal).join('') : ''};${seed ? normaliseSeed(seed) : ''}`;
