// How a game is named to the player: its rules, its deal and how it went.
import { isOneOf } from '../../base/checks.js';
import type { Rules } from '../../engine/rules.js';
import { VARIANT_NAMES, variants } from '../../engine/variants.js';
import type { Attempt } from '../../journal/attempt.js';
import type { Words } from '../../lang/words.js';
import { variantOf } from '../../settings/settings.js';
import { GRADES } from '../../solver/seeds/grading.js';

export const DOT = ' · ';

export function nameVariant(words: Words, rules: Rules): string {
  const variant = variantOf(rules);
  return variant ? words.item('variantNames', VARIANT_NAMES.indexOf(variant)) : words.text('houseRules');
}

/** The variant, with the draw if that is not the variant's own. */
export function nameRules(words: Words, rules: Rules): string {
  const isUsual = rules.draw === variants[variantOf(rules) ?? 'canfield'].draw;
  return words.join([nameVariant(words, rules), !isUsual && words.text('drawCount', { count: rules.draw })]);
}

export function nameSeed(words: Words, seed: string | null): string {
  if (seed === null) return words.text('setDeal');
  return words.text('dealNamed', { name: seed.includes(' ') ? `“${seed}”` : seed });
}

type Dealt = Pick<Attempt, 'day' | 'proof' | 'seed'>;

/** The day, the grade, or else the deal's own name. Given `today`, it is as short as the status row needs. */
export function nameDeal(words: Words, { day, proof, seed }: Dealt, today?: string): string {
  if (day && !today) return words.text('dailyOf', { date: words.date(day) });
  if (day) return day === today ? words.text('today') : words.date(day);
  if (isOneOf(GRADES, proof)) return words.text(proof);
  if (proof === 'winnable') return words.text('winnableDeal');
  return today && seed !== null ? `#${seed}` : nameSeed(words, seed);
}
