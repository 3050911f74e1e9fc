// What the New game panel offers, and what it says each choice means and costs.
import { formatRules, type Rules, sameRules } from '../../engine/rules.js';
import { VARIANT_NAMES, type VariantName, variants } from '../../engine/variants.js';
import { type NextDeal, rulesOf } from '../../game/panels/new-game.js';
import type { PanelOf } from '../../game/panels/panel.js';
import type { Snapshot } from '../../game/snapshot.js';
import type { Words } from '../../lang/words.js';
import { isScored, variantIn } from '../../settings/choices.js';
import { variantOf } from '../../settings/settings.js';
import { describeHouseRules } from './rules.js';

/** The percentage of deals that can be won with every card in view. A test keeps it to the table in docs/figures.md. */
export const WINNABLE_PERCENT: Record<VariantName, string> = {
  canfield: '67',
  traditional: '67',
  superior: '93',
  rainfall: '≥ 88',
  rainbow: '≥ 62',
  storehouse: '43',
  casino: '1',
};

/** One of a row's radio buttons. `line` explains it while it is chosen. */
export interface Offered<Value> {
  value: Value;
  label: string;
  line?: string;
}

export function kindsOffered(words: Words, { dealDay }: Snapshot): Offered<NextDeal['kind']>[] {
  const daily = words.text('winnableDailyLine', { date: words.date(dealDay) });
  return [
    { value: 'today', label: words.text('todaysDeal'), line: daily },
    { value: 'none', label: words.text('anyDeal'), line: words.text('anyLine') },
    { value: 'winnable', label: words.text('winnableDeal'), line: words.text('winnableLine') },
    ...(['easy', 'medium', 'hard'] as const).map((value) => ({
      value,
      label: words.text(value),
      line: words.text(`${value}Line`),
    })),
  ];
}

/** Every variant, after the page's own rules if those are none of them. */
export function variantsOffered(words: Words, { asked }: Snapshot): Offered<NextDeal['variant']>[] {
  const named = VARIANT_NAMES.map((variant, index) => ({
    value: variantIn(variants[variant], asked),
    label: words.item('variantNames', index),
    line: `${words.item('variantLines', index)} ${words.text('winnableShare', { count: WINNABLE_PERCENT[variant] })}`,
  }));
  if (variantOf(asked)) return named;
  return [{ value: 'page', label: words.text('houseRules'), line: describeHouseRules(words, asked) }, ...named];
}

export const drawsOffered = (words: Words): Offered<Rules['draw']>[] =>
  ([1, 3] as const).map((value) => ({ value, label: words.text('drawCount', { count: value }) }));

export const autoPlaysOffered = (words: Words): Offered<Rules['autoPlay']>[] => [
  { value: 'off', label: words.text('off'), line: words.text('autoPlayOff') },
  { value: 'base', label: words.text('firstTwo'), line: words.text('autoPlayBase') },
  { value: 'all', label: words.text('all'), line: words.text('autoPlayAll') },
];

function describeStake(words: Words, { stake, inProgress }: Snapshot): string[] {
  if (!inProgress) return [];
  if (stake === 'nothing') return [words.text('leaveKept')];
  if (stake === 'lossUntilWon') return [words.text('leaveDaily')];
  return [words.text('leaveGivenUp'), ...(stake === 'loss' ? [words.text('leaveLoss')] : [])];
}

/** What pressing Deal costs, or `''` if nothing. */
export function describeCost(words: Words, snapshot: Snapshot, { next, wonToday = [] }: PanelOf<'newGame'>): string {
  const { asked, settings, state, dealDay } = snapshot;
  const rules = rulesOf(next, asked);
  const isToday = next.kind === 'today';
  if (isToday && wonToday.includes(formatRules(rules))) return words.text('wonToday');
  if (isToday && state.day === dealDay && sameRules(rules, state.position.rules)) {
    return words.text('onTable');
  }
  const practice = next.kind !== 'none' && isScored(settings, rules) ? [words.text('practiceLine')] : [];
  const won = isToday && wonToday.length ? [words.text('wonTodayOtherwise')] : [];
  return [...won, ...describeStake(words, snapshot), ...practice].join(' ');
}
