// What the New game panel offers, and what it says each choice means and costs.
import { formatRules, type Rules, sameRules } from '../../engine/rules.js';
import { VARIANT_NAMES, variants } from '../../engine/variants.js';
import { qualityUnder } from '../../game/deal/wanted.js';
import { type NextDeal, rulesOf } from '../../game/panels/new-game.js';
import type { PanelOf } from '../../game/panels/panel.js';
import type { Snapshot } from '../../game/snapshot.js';
import type { Words } from '../../lang/words.js';
import { isScored, variantIn } from '../../settings/choices.js';
import { variantOf } from '../../settings/settings.js';
import { canGrade } from '../../solver/seeds/grading.js';
import { describeHouseRules } from './rules.js';

/**
 * The percentage of deals that can be won with every card in view, under the rules for which it has been measured. A
 * test keeps it to the table in docs/figures.md.
 */
export const WINNABLE_PERCENT: Record<string, [Partial<Rules>, string]> = {
  canfield: [{}, '67'],
  draw1: [{ draw: 1 }, '91'],
  manual: [{ autoPlay: 'off' }, '88'],
  traditional: [variants.traditional, '67'],
  superior: [variants.superior, '93'],
  rainfall: [variants.rainfall, '≥ 88'],
  rainbow: [variants.rainbow, '≥ 62'],
  storehouse: [variants.storehouse, '43'],
  casino: [variants.casino, '1'],
};

/** One of a row's radio buttons. `line` explains it while it is chosen. */
export interface Offered<Value> {
  value: Value;
  label: string;
  line?: string;
  /** The line as it is before other choices shorten it. Room is kept for it. */
  usualLine?: string;
  isDisabled?: boolean;
}

export function kindsOffered(words: Words, { dealDay, asked }: Snapshot, next: NextDeal): Offered<NextDeal['kind']>[] {
  const isGraded = canGrade(rulesOf(next, asked));
  const daily = words.text('winnableDailyLine', { date: words.date(dealDay) });
  return [
    { value: 'today', label: words.text('todaysDeal'), line: daily },
    { value: 'none', label: words.text('anyDeal'), line: words.text('anyLine') },
    { value: 'winnable', label: words.text('winnableDeal'), line: words.text('winnableLine') },
    ...(['easy', 'medium', 'hard'] as const).map((value) => ({
      value,
      label: words.text(value),
      line: words.text(`${value}Line`),
      isDisabled: !isGraded,
    })),
  ];
}

/** The kind that Deal would give. A grade is remembered while rules that have none are chosen. */
export const kindChosen = ({ asked }: Snapshot, next: NextDeal): NextDeal['kind'] =>
  next.kind === 'today' ? next.kind : qualityUnder(rulesOf(next, asked), next.kind);

/** Every variant, after the page's own rules if those are none of them. The chosen one has the chosen draw and auto-play. */
export function variantsOffered(words: Words, { asked }: Snapshot, next: NextDeal): Offered<NextDeal['variant']>[] {
  const rulesFor = (value: NextDeal['variant'], own: Rules): Rules =>
    value === next.variant ? rulesOf(next, asked) : own;
  const named = VARIANT_NAMES.map((variant, index) => {
    const value = variantIn(variants[variant], asked);
    const lineFor = (rules: Rules): string => {
      const count = Object.values(WINNABLE_PERCENT).find(([measured]) => sameRules(measured, rules))?.[1];
      return words.item('variantLines', index) + (count ? ` ${words.text('winnableShare', { count })}` : '');
    };
    const [line, usualLine] = [rulesFor(value, variants[variant]), variants[variant]].map(lineFor);
    return { value, label: words.item('variantNames', index), line, usualLine };
  });
  if (variantOf(asked)) return named;
  const line = describeHouseRules(words, rulesFor('page', asked));
  return [{ value: 'page', label: words.text('houseRules'), line }, ...named];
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
  const isOnTable = state.day === dealDay && sameRules(rules, state.position.rules);
  const showsWin = wonToday.includes(formatRules(rules)) && (!isOnTable || state.status === 'won');
  if (isToday && (showsWin || isOnTable)) return words.text(showsWin ? 'wonToday' : 'onTable');
  const practice = next.kind !== 'none' && isScored(settings, rules) ? [words.text('practiceLine')] : [];
  const won = isToday && wonToday.length ? [words.text('wonTodayOtherwise')] : [];
  return [...won, ...describeStake(words, snapshot), ...practice].join(' ');
}
