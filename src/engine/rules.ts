import { isObject, isOneOf } from '../base/checks.js';
import { CanfieldError, quote } from '../base/errors.js';
import { accepts, type Option } from './options.js';

/** As the attributes of the same names. A position leaves out an optional rule that is at its default, the first value. */
export interface Rules {
  draw: 1 | 3;
  redeals: number | 'unlimited';
  autoPlay: 'base' | 'all' | 'off';
  buildOnBase: 'allow' | 'forbid';
  build?: 'alternate' | 'suit' | 'any';
  runs?: 'any' | 'top-or-whole' | 'whole';
  spaces?: 'any' | 'waste';
  reserve?: 'closed' | 'open';
  start?: 'dealt' | 'twos';
}

export type RuleName = keyof Rules;

/** Every rule with its values, default first. Attributes, saves, statistics and the stories follow this. */
export const RULES: { readonly [Name in RuleName]-?: Option<Required<Rules>[Name]> } = {
  draw: { values: [3, 1] },
  redeals: { values: ['unlimited'], countsFrom: 0 },
  autoPlay: { values: ['base', 'all', 'off'] },
  buildOnBase: { values: ['allow', 'forbid'] },
  build: { values: ['alternate', 'suit', 'any'] },
  runs: { values: ['any', 'top-or-whole', 'whole'] },
  spaces: { values: ['any', 'waste'] },
  reserve: { values: ['closed', 'open'] },
  start: { values: ['dealt', 'twos'] },
};

export const RULE_NAMES = Object.keys(RULES) as RuleName[];

/** The rules among some settings, with the default for any that is left out. */
export function pickRules(settings: Partial<Rules>): Required<Rules> {
  const entries = RULE_NAMES.map((name) => [name, settings[name] ?? RULES[name].values[0]]);
  return Object.fromEntries(entries) as Required<Rules>;
}

export const DEFAULT_RULES: Readonly<Required<Rules>> = pickRules({});

function checkRule(name: string, value: unknown): void {
  if (!isOneOf(RULE_NAMES, name)) {
    throw new CanfieldError(`There is no rule ${quote(name)}; the rules are ${RULE_NAMES.join(', ')}.`);
  }
  const rule: Option = RULES[name];
  if (value === undefined || accepts(rule, value)) return;
  const accepted = rule.values.map(quote);
  if (rule.countsFrom !== undefined) accepted.push(`a whole number from ${rule.countsFrom}`);
  throw new CanfieldError(`The rule ${name} must be ${accepted.join(' or ')}, not ${quote(value)}.`);
}

/**
 * The rules as a position holds them: always `draw`, `redeals`, `autoPlay` and `buildOnBase`, and any other only if it
 * is not at its default. Throws on a rule or a value that does not exist.
 */
export function completeRules(given: unknown = {}): Rules {
  if (!isObject(given)) throw new CanfieldError(`The rules must be an object, not ${quote(given)}.`);
  for (const [name, value] of Object.entries(given)) checkRule(name, value);
  const { draw, redeals, autoPlay, buildOnBase } = pickRules(given);
  return { draw, redeals, autoPlay, buildOnBase, ...changedRules(DEFAULT_RULES, given) };
}

/** The rules that differ, as they are afterwards. */
export function changedRules(before: Partial<Rules>, after: Partial<Rules>): Partial<Rules> {
  const [old, current] = [pickRules(before), pickRules(after)];
  const changed = RULE_NAMES.filter((name) => old[name] !== current[name]);
  return Object.fromEntries(changed.map((name) => [name, current[name]]));
}

/** The rules that are not the defaults, as in `draw:1,redeals:2`. Adding a rule to the table never changes it. */
export function formatRules(rules: Partial<Rules>): string {
  const unusual = Object.entries(changedRules(DEFAULT_RULES, rules));
  return unusual.map(([name, value]) => `${name}:${value}`).join();
}

/** The opposite of `formatRules`. Throws on a rule or a value that does not exist. */
export function parseRules(text: string): Rules {
  const pairs = (text.match(/[^,]+/g) ?? []).map((pair) => pair.split(':'));
  const read = (value: string = ''): string | number => (/^\d+$/.test(value) ? Number(value) : value);
  return completeRules(Object.fromEntries(pairs.map(([name, value]) => [name, read(value)])));
}

export const sameRules = (one: Partial<Rules>, other: Partial<Rules>): boolean =>
  formatRules(one) === formatRules(other);
