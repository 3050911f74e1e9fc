import { pickRules, type Rules, sameRules } from '../engine/rules.js';
import { VARIANT_NAMES, type VariantName, variants } from '../engine/variants.js';
import type { Settings } from './settings.js';

/** The settings that a variant decides, unless the page gives them singly. */
export type Preset = Required<Rules> & Pick<Settings, 'scoring'>;

export const presetOf = (variant: VariantName): Preset => ({
  ...pickRules(variants[variant]),
  scoring: variant === 'casino' ? 'casino' : 'none',
});

export const isPresetName = (name: string): name is keyof Preset => name in presetOf('canfield');

/** The variant that these are the rules of, whatever the draw and auto-play, which the menu offers beside it. */
export function variantOf(rules: Rules): VariantName | undefined {
  const { draw, autoPlay } = rules;
  return VARIANT_NAMES.find((name) => sameRules({ ...variants[name], draw, autoPlay }, rules));
}
