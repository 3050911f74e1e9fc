import { completeRules, type Rules } from './rules.js';

export type VariantName = 'canfield' | 'traditional' | 'superior' | 'rainfall' | 'rainbow' | 'storehouse' | 'casino';

/** Frozen, since every game of a variant shares it. */
const preset = (rules: Partial<Rules>): Rules => Object.freeze(completeRules(rules));

/** What the games that follow PySolFC's rules have in common. */
const PYSOL: Partial<Rules> = { autoPlay: 'off', runs: 'top-or-whole' };

/** The rules of each named game, as a position dealt under them holds them. */
export const variants: Readonly<Record<VariantName, Rules>> = Object.freeze({
  canfield: preset({}),
  traditional: preset({ autoPlay: 'off', runs: 'whole', spaces: 'waste', buildOnBase: 'forbid' }),
  superior: preset({ ...PYSOL, reserve: 'open' }),
  rainfall: preset({ ...PYSOL, draw: 1, redeals: 2 }),
  rainbow: preset({ ...PYSOL, draw: 1, redeals: 0, build: 'any' }),
  storehouse: preset({ ...PYSOL, draw: 1, redeals: 2, build: 'suit', start: 'twos' }),
  casino: preset({ ...PYSOL, draw: 1, redeals: 0 }),
});

export const VARIANT_NAMES = Object.keys(variants) as VariantName[];
