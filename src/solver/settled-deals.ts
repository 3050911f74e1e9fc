import { formatRules, type Rules } from '../engine/rules.js';

type Settled = 'winnable' | 'unwinnable';

/** The candidates for a pinned daily deal that outgrow the search's memory, by `formatRules` and then by seed. */
export const SETTLED_DEALS: Record<string, Record<string, Settled> | undefined> = {};

export const settledVerdict = (seed: string, rules: Partial<Rules>): Settled | undefined =>
  SETTLED_DEALS[formatRules(rules)]?.[seed];
