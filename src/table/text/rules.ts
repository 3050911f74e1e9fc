import { rankAfter } from '../../engine/cards.js';
import type { Position } from '../../engine/position.js';
import { changedRules, DEFAULT_RULES, pickRules, RULE_NAMES, type RuleName, type Rules } from '../../engine/rules.js';
import type { Tip } from '../../game/help/tips.js';
import type { Snapshot } from '../../game/snapshot.js';
import type { TextKey, Words } from '../../lang/words.js';
import type { InForce } from '../../settings/choices.js';
import { variantOf } from '../../settings/settings.js';

const AUTO_PLAY_TEXTS = { base: 'autoPlayBase', all: 'autoPlayAll', off: 'autoPlayOff' } as const;
const REDEAL_TEXTS: Record<string, TextKey | undefined> = { unlimited: 'redealsUnlimited', 0: 'redealsNone' };
const BUILD_TEXTS = { alternate: undefined, suit: 'column-builds-in-suit', any: 'buildAny' } as const;
const RUNS_TEXTS = { any: undefined, 'top-or-whole': 'top-or-whole-only', whole: 'whole-column-only' } as const;

/** For each rule, the text that tells of a value, if any needs to. `{count}` in it is the value. */
const RULE_TEXTS: { [Name in RuleName]: (value: Required<Rules>[Name]) => TextKey | undefined } = {
  draw: () => 'helpStock',
  redeals: (redeals) => REDEAL_TEXTS[redeals] ?? 'redealsLimited',
  autoPlay: (autoPlay) => AUTO_PLAY_TEXTS[autoPlay],
  buildOnBase: (buildOnBase) => (buildOnBase === 'forbid' ? 'no-building-on-base' : undefined),
  build: (build) => BUILD_TEXTS[build],
  runs: (runs) => RUNS_TEXTS[runs],
  spaces: (spaces) => (spaces === 'waste' ? 'space-not-from-column' : undefined),
  reserve: (reserve) => (reserve === 'open' ? 'reserveOpen' : undefined),
  start: (start) => (start === 'twos' ? 'startTwos' : undefined),
};

function describeRule<Name extends RuleName>(words: Words, name: Name, rules: Rules): string[] {
  const value = pickRules(rules)[name];
  const key = RULE_TEXTS[name](value);
  return key ? [words.text(key, { count: value })] : [];
}

const describeEach = (words: Words, names: RuleName[], rules: Rules): string[] =>
  names.flatMap((name) => describeRule(words, name, rules));

const unusualIn = (rules: Rules): RuleName[] => RULE_NAMES.filter((name) => name in changedRules(DEFAULT_RULES, rules));

/** A sentence for each rule, the draw apart, that is not the standard one. */
export function describeHouseRules(words: Words, rules: Rules): string {
  const names = unusualIn(rules).filter((name) => name !== 'draw');
  return describeEach(words, names, rules).join(' ');
}

/** In a deck of four colours, says which suits count as one colour. */
export const describeColours = (words: Words, { build }: Rules, { suitColors }: InForce): string | undefined =>
  suitColors === 4 && (build ?? 'alternate') === 'alternate' ? words.text('helpFourColours') : undefined;

export function describeBuilding(words: Words, rules: Rules, settings: InForce): string {
  const rule = words.text(BUILD_TEXTS[pickRules(rules).build] ?? 'buildAlternate');
  return [rule, describeColours(words, rules, settings)].filter(Boolean).join(' ');
}

export const describeGestures = (words: Words, { tap }: InForce): string =>
  words.text(tap === 'move' ? 'helpOneTap' : 'helpPointer');

/** What sets these rules apart from the standard ones, or the standard ones from other solitaires. */
export function describeDifferences(words: Words, { base, rules }: Position, isScored: boolean): string[] {
  const isStandard = variantOf(rules) === 'canfield';
  const own: TextKey[] = isStandard ? ['tipBase', 'tipWrap', 'tipReserve'] : [];
  return [
    ...(isScored ? [words.text('helpScoring'), words.text('helpBalance')] : []),
    ...own.map((key) => words.text(key, { rank: words.rank(base) })),
    ...describeEach(words, unusualIn(rules), rules),
  ];
}

/** The rest of "How to play", true to this deal and its rules: a title and a short paragraph for each part. */
export function describeRules(words: Words, position: Position, settings: InForce): [TextKey, string][] {
  const { base } = position;
  const rules = pickRules(position.rules);
  const say = (...keys: (TextKey | false)[]): string[] => keys.flatMap((key) => (key ? words.text(key) : []));
  const usual = (...names: RuleName[]): string[] =>
    describeEach(
      words,
      names.filter((name) => rules[name] === DEFAULT_RULES[name]),
      rules,
    );
  const ranks = { rank: words.rank(base), last: words.rank(rankAfter(base, -1)) };
  const parts: [TextKey, (string | undefined)[]][] = [
    ['home', [words.text(base === 'A' ? 'helpGoalFromAce' : 'helpGoal', ranks), ...usual('autoPlay')]],
    [
      'columns',
      [
        ...say(rules.build === 'alternate' && 'buildAlternate'),
        describeColours(words, rules, settings),
        ...say(variantOf(rules) !== 'canfield' && 'tipWrap', rules.runs === 'any' && 'runsAny'),
      ],
    ],
    [
      'reserve',
      say(
        'reservePlays',
        rules.reserve === 'closed' && 'reserveFills',
        rules.spaces === 'any' ? 'spacesAny' : 'spacesWaste',
      ),
    ],
    ['stock', describeEach(words, ['draw', 'redeals'], rules)],
  ];
  return parts.map(([title, sentences]) => [title, sentences.filter(Boolean).join(' ')]);
}

/** Only advice that `npm run bench -- tips` finds to help. That about the stock needs the waste to come round again. */
export function listStrategy(words: Words, { draw, redeals }: Rules): string[] {
  const aboutStock = words.text(draw === 3 ? 'tipDrawThree' : 'tipDrawOne');
  return [...(redeals === 'unlimited' ? [aboutStock] : []), ...words.list('tipList')];
}

/** The lines of a tip. The first one, at the deal, tells a newcomer all that the first move needs. */
export function describeTip(words: Words, tip: Tip, { state: { position }, settings }: Snapshot): string[] {
  const text = words.text(tip, { rank: words.rank(position.base) });
  if (tip !== 'tipBase') return [text];
  return [text, describeBuilding(words, position.rules, settings), describeGestures(words, settings)];
}
