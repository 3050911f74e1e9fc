// A save, shortened for a link. The manual specifies it, and every version ever released must stay readable.
import { ORDERED_DECK } from '../engine/cards.js';
import { pickRules, RULE_NAMES, type Rules, RULES } from '../engine/rules.js';
import { fingerprint } from './fingerprint.js';
import { SOLVER_MARK } from './turns.js';

const SIGNS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789';
/** What each sign stands for in a list of cards or of turns. A card by itself goes home, and with `>2` to column 2. */
const WORDS = [...ORDERED_DECK, 'd', '>1', '>2', '>3', '>4', 'dd', 'ddd', 'f', SOLVER_MARK, ','];
const CHECK_LENGTH = 6;

export const CODE_START = /cf1-[sdt]/;
/** Each field begins with a letter. The last, `z`, is a check on the others. */
export const WHOLE_CODE = new RegExp(`^(cf1-[\\dA-Za-z-]*?)-z([\\da-z]{${CHECK_LENGTH}})`);

/** A field's letter, how its value is shortened and expanded, and the value that is left out. */
type Field = [letter: string, shorten: (value: string) => string, expand: (short: string) => string, usual?: string];

const toSigns = (list: string): string =>
  (list.match(/d{1,3}|[f!,]|../g) ?? []).map((word) => SIGNS[WORDS.indexOf(word)]).join('');
const toWords = (signs: string): string => [...signs].map((sign) => WORDS[SIGNS.indexOf(sign)]).join('');

const count = (letter: string, usual?: string): Field => [
  letter,
  (number) => Number(number).toString(36),
  (short) => String(parseInt(short, 36)),
  usual,
];

/** A seed has no capitals but in its escapes, which leaves `X` and `Z` free. */
const shortenSeed = (seed: string): string =>
  seed
    .replace(/[_.!~*'()]/g, (sign) => `%${sign.charCodeAt(0).toString(16)}`)
    .replaceAll('%', 'X')
    .replaceAll('-', 'Z');

/** The base rank is written as its club, and the redeals that have been used as so many draws. */
const shortenTable = (table: string): string =>
  toSigns(table.replace(/^(.),(\d+)/, (_, base: string, used: string) => `${base}C,${'d'.repeat(Number(used))}`));
const expandTable = (short: string): string =>
  toWords(short).replace(/^(.)C,(d*)/, (_, base: string, used: string) => `${base},${used.length}`);

const FIELDS: Record<string, Field> = {
  seed: ['s', shortenSeed, (short) => short.replaceAll('X', '%').replaceAll('Z', '-')],
  deck: ['d', toSigns, toWords],
  table: ['t', shortenTable, expandTable],
  goal: ['g', String, String],
  limit: count('l'),
  reveal: ['e', String, String],
  moves: [
    'm',
    (moves) => toSigns(moves.replace(/([CDHS])([0-4])/g, '$1>$2').replaceAll('>0', '')),
    (short) => toWords(short).replace(/([CDHS])(?:>([1-4]))?/g, (_, suit: string, to: string = '0') => suit + to),
    '',
  ],
  at: count('a', '0'),
  ms: count('c', '0'),
  assisted: count('p', '0'),
  hints: count('h'),
  undos: count('u'),
  restarts: count('b'),
  seen: ['v', toSigns, toWords],
  open: ['o', String, String],
};

const checkOn = (text: string): string => fingerprint(text).slice(-CHECK_LENGTH).padStart(CHECK_LENGTH, '0');

/** A digit for each rule: the place of its value in `RULES`. A number of redeals has a field of its own. */
function shortenRules(given: Rules): string[] {
  const rules = pickRules(given);
  const places = RULE_NAMES.map((name) => Math.max(0, (RULES[name].values as readonly unknown[]).indexOf(rules[name])));
  const digits = places.join('').replace(/0+$/, '');
  return [...(digits ? [`r${digits}`] : []), ...(rules.redeals === 'unlimited' ? [] : [`n${rules.redeals}`])];
}

function expandRules(digits: string = '', redeals?: string): string {
  const named = [...digits].map((digit, index) => {
    const name = RULE_NAMES.at(index);
    return name === 'redeals' ? '' : `${name}:${name && RULES[name].values[Number(digit)]}`;
  });
  return [...named, redeals && `redeals:${redeals}`].join();
}

/** `save` is as `formatSave` writes it, and `rules` are its game's. */
export function formatCode(save: string, rules: Rules): string {
  const fields = new Map(save.split(';').map((field) => field.split('=') as [string, string]));
  if (fields.has('seed')) fields.delete('deck');
  const parts = Object.entries(FIELDS).flatMap(([name, [letter, shorten, , usual]]) => {
    const value = fields.get(name) ?? usual;
    return value === undefined || value === usual ? [] : letter + shorten(value);
  });
  const body = ['cf1', ...parts, ...shortenRules(rules)].join('-');
  return `${body}-z${checkOn(body)}`;
}

/** The save that a whole code stands for, without the deck if it has a seed. A damaged code gives none. */
export function expandCode(code: string): string | undefined {
  const [, body = '', check] = WHOLE_CODE.exec(code) ?? [];
  if (check !== checkOn(body)) return undefined;
  const parts = new Map(
    body
      .split('-')
      .slice(1)
      .map((part) => [part[0], part.slice(1)]),
  );
  const fields = Object.entries(FIELDS).flatMap(([name, [letter, , expand, usual]]) => {
    const short = parts.get(letter);
    const value = short === undefined ? usual : expand(short);
    return value === undefined ? [] : `${name}=${value}`;
  });
  return ['canfield=2', `rules=${expandRules(parts.get('r'), parts.get('n'))}`, ...fields, 'end'].join(';');
}
