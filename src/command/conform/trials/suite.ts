import fc from 'fast-check';
import { RANKS, type Rank } from '../../../engine/cards.js';
import { DEFAULT_RULES, pickRules, RULE_NAMES, RULES, type Rules } from '../../../engine/rules.js';
import { variants } from '../../../engine/variants.js';
import type { Request } from '../protocol.js';
import type { Result, SuiteResult } from '../result.js';

export type Scope = Pick<Result, 'rules' | 'seed'>;

export interface Test {
  name: string;
  /** Made when they are needed, since a game takes a search. */
  requests: () => Iterable<Request>;
}

export interface Suite extends Omit<SuiteResult, 'tests'> {
  tests: Test[];
}

/** Chooses one of some items, or nothing if there is none. */
export type Choose = <Item>(items: readonly Item[]) => Item;

const CHOICES = 1009;

export const sample = <Value>(arbitrary: fc.Arbitrary<Value>, seed: number, numRuns: number): Value[] =>
  fc.sample(arbitrary, { seed, numRuns, unbiased: true });

/** Seeded, so that a run can be repeated. */
export function chooser(seed: number): Choose {
  const numbers = sample(fc.nat(), seed, CHOICES);
  let used = 0;
  return (items) => items[numbers[used++ % CHOICES] % items.length];
}

const REDEAL_LIMITS = [0, 1, 2, 7];

const anyRules = fc.record(
  Object.fromEntries(
    RULE_NAMES.map((name) => {
      const counts = RULES[name].countsFrom === undefined ? [] : [DEFAULT_RULES[name], ...REDEAL_LIMITS];
      return [name, fc.constantFrom<unknown>(...RULES[name].values, ...counts)];
    }),
  ),
);

/** Rules for so many tests. To test them all, the variants come first and then any mix of house rules. */
export function rulesFor({ rules, seed }: Scope, count: number): Required<Rules>[] {
  if (rules !== 'all') return Array.from({ length: count }, () => rules);
  return [...Object.values(variants), ...sample(anyRules, seed, count)].slice(0, count).map(pickRules);
}

/** Each base rank in turn, where the rules leave it open. */
export const baseFor = ({ start }: Rules, turn: number): Rank => (start === 'twos' ? '2' : RANKS[turn % RANKS.length]);
