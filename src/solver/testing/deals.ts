import { readFileSync } from 'node:fs';
import type { Card } from '../../engine/cards.js';
import type { Rules } from '../../engine/rules.js';
import { variants } from '../../engine/variants.js';
import type { Verdict } from '../contract.js';

/** The rule sets that the known deals have verdicts for, in the order of their columns. */
export const RULE_SETS = {
  draw3: {},
  draw1: { draw: 1 },
  manual: { autoPlay: 'off' },
  published: { autoPlay: 'off', buildOnBase: 'forbid' },
  traditional: variants.traditional,
} satisfies Record<string, Partial<Rules>>;

export type RuleSet = keyof typeof RULE_SETS;
export const RULE_SET_NAMES = Object.keys(RULE_SETS) as RuleSet[];

export interface KnownDeal {
  deck: Card[];
  verdicts: Record<RuleSet, Verdict>;
}

/**
 * 1,000 uniformly shuffled decks with verdicts from a separate, exhaustive solver that gave up at 1.5 million
 * positions. Some `published` verdicts that it left open, and all of `traditional`, come from Solvitaire, by Charlie
 * Blake and Ian Gent.
 */
export const KNOWN_DEALS: KnownDeal[] = readFileSync(new URL('deals.tsv', import.meta.url), 'utf8')
  .trim()
  .split(/\r?\n/)
  .slice(1)
  .map((row) => {
    const [deck, draw3, draw1, manual, published, traditional] = row.split('\t');
    return { deck: deck.split(' '), verdicts: { draw3, draw1, manual, published, traditional } } as KnownDeal;
  });
