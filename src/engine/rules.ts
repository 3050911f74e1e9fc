import { CanfieldError, quote } from './errors.js';

export interface Rules {
  /** Cards turned by a draw. */
  draw: 1 | 3;
  /** How often the waste may be turned over. */
  redeals: number | 'unlimited';
  /** What goes home by itself: the first two cards of each suit, every card that can, or none. */
  autoPlay: 'base' | 'all' | 'off';
  /** Whether a base-rank card in a column may be built on. */
  buildOnBase: 'allow' | 'forbid';
}

export const DEFAULT_RULES: Readonly<Rules> = { draw: 3, redeals: 'unlimited', autoPlay: 'base', buildOnBase: 'allow' };
export const RULE_NAMES = Object.keys(DEFAULT_RULES) as (keyof Rules)[];

/** The values of each rule, default first. `redeals` also takes any count. */
export const RULE_VALUES = {
  draw: [3, 1],
  redeals: ['unlimited'],
  autoPlay: ['base', 'all', 'off'],
  buildOnBase: ['allow', 'forbid'],
} as const;

export const isCount = (value: unknown): value is number => Number.isSafeInteger(value) && (value as number) >= 0;

/** The given rules with defaults for the rest. Throws on a rule or a value that does not exist. */
export function completeRules(given: Partial<Rules> = {}): Rules {
  if (Object(given) !== given) throw new CanfieldError(`The rules must be an object, not ${quote(given)}.`);
  const rules = { ...DEFAULT_RULES };
  for (const [name, value] of Object.entries(given) as [keyof Rules, unknown][]) {
    if (!RULE_NAMES.includes(name)) {
      throw new CanfieldError(`There is no rule ${quote(name)}; the rules are ${RULE_NAMES.join(', ')}.`);
    }
    if (value === undefined) continue;
    const values: readonly unknown[] = RULE_VALUES[name];
    const takesCount = name === 'redeals';
    if (!values.includes(value) && !(takesCount && isCount(value))) {
      const accepted = [...values.map(quote), ...(takesCount ? ['a whole number from 0'] : [])];
      throw new CanfieldError(`The rule ${name} must be ${accepted.join(' or ')}, not ${quote(value)}.`);
    }
    Object.assign(rules, { [name]: value });
  }
  return rules;
}

/** Equal for equal rules: `3,unlimited,base,allow`. */
export const formatRules = (rules: Rules): string => RULE_NAMES.map((name) => rules[name]).join();
