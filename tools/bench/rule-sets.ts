import type { Rules } from '../../src/engine/rules.js';
import { variants } from '../../src/engine/variants.js';
import { RULE_SETS } from '../../src/solver/testing/deals.js';

const NAMED_RULES: Record<string, Partial<Rules>> = {
  ...variants,
  draw1: RULE_SETS.draw1,
  manual: RULE_SETS.manual,
  published: RULE_SETS.published,
  'draw1-redeal1': { draw: 1, redeals: 1, autoPlay: 'off' },
  'draw3-redeal2': { draw: 3, redeals: 2, autoPlay: 'off' },
};

/** Reads an option that is a list with commas. Without it, all the known names are meant. */
export function readNames<Name extends string>(
  text: string | undefined,
  known: Name[],
  option: string = 'rules',
): Name[] {
  if (text === undefined) return known;
  return text.split(',').map((typed) => {
    const name = known.find((candidate) => candidate === typed);
    if (!name) throw new Error(`--${option} takes ${known.join(', ')}, not "${typed}".`);
    return name;
  });
}

export const readRuleSets = (text: string | undefined): [string, Partial<Rules>][] =>
  readNames(text, Object.keys(NAMED_RULES)).map((name) => [name, NAMED_RULES[name]]);
