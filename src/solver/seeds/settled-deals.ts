import { type Rules, sameRules } from '../../engine/rules.js';

type Settled = 'winnable' | 'unwinnable';

/**
 * The candidates for a pinned daily deal that a search has been seen to outgrow its memory on, all under the standard
 * rules. Each was decided by the same search with sixteen times the memory.
 */
export const SETTLED_DEALS: ReadonlyMap<string, Settled> = new Map([
  ['2027-12-24-4', 'unwinnable'],
  ['2029-07-29-4', 'winnable'],
  ['2030-10-17', 'unwinnable'],
  ['2030-11-21-2', 'winnable'],
  ['2031-07-12', 'unwinnable'],
  ['2034-05-18-3', 'winnable'],
  ['2035-02-16', 'unwinnable'],
  ['2035-04-02', 'unwinnable'],
  ['2035-05-12', 'unwinnable'],
]);

export const settledVerdict = (seed: string, rules: Partial<Rules>): Settled | undefined =>
  sameRules(rules, {}) ? SETTLED_DEALS.get(seed) : undefined;
