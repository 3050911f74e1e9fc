import type { Rules } from '../engine/rules.js';
import { VARIANT_NAMES, type VariantName } from '../engine/variants.js';
import type { Words } from '../lang/words.js';
import type { InForce } from '../settings/choices.js';
import { type Settings, variantOf } from '../settings/settings.js';
import { describeHouseRules } from './rule-texts.js';

/** The percentage of deals that can be won with every card in view. A test keeps it to the table in docs/solver.md. */
export const WINNABLE_PERCENT: Record<VariantName, string> = {
  canfield: '67',
  traditional: '67',
  superior: '93',
  rainfall: '≥ 88',
  rainbow: '≥ 62',
  storehouse: '43',
  casino: '1',
};

export interface VariantOption {
  variant: InForce['variant'];
  name: string;
  line: string;
  share?: string;
  isChosen: boolean;
}

export function nameRules(words: Words, rules: Rules): string {
  const variant = variantOf(rules);
  return variant ? words.item('variantNames', VARIANT_NAMES.indexOf(variant)) : words.text('houseRules');
}

/** Every variant, after the page's own rules if those are none of them. */
export function variantOptions(words: Words, asked: Settings, rules: Rules): VariantOption[] {
  const chosen = variantOf(rules);
  const named = VARIANT_NAMES.map((variant, index) => ({
    variant,
    name: words.item('variantNames', index),
    line: words.item('variantLines', index),
    share: words.text('winnableShare', { count: WINNABLE_PERCENT[variant] }),
    isChosen: variant === chosen,
  }));
  if (variantOf(asked)) return named;
  const line = describeHouseRules(words, asked);
  return [{ variant: 'page', name: words.text('houseRules'), line, isChosen: !chosen }, ...named];
}
