import { rankAfter } from '../engine/cards.js';
import type { Position } from '../engine/position.js';
import { changedRules, DEFAULT_RULES, pickRules, RULE_NAMES, type RuleName, type Rules } from '../engine/rules.js';
import type { TextKey, Words } from '../lang/words.js';
import type { InForce } from '../settings/choices.js';

const AUTO_PLAY_TEXTS = { base: 'autoPlayBase', all: 'autoPlayAll', off: 'autoPlayOff' } as const;
const BUILD_TEXTS = { alternate: undefined, suit: 'column-builds-in-suit', any: 'buildAny' } as const;
const RUNS_TEXTS = { any: undefined, 'top-or-whole': 'top-or-whole-only', whole: 'whole-column-only' } as const;

/** For each rule, the text that tells of a value, if any needs to. `{count}` in it is the value. */
const RULE_TEXTS: { [Name in RuleName]: (value: Required<Rules>[Name]) => TextKey | undefined } = {
  draw: () => 'helpStock',
  redeals: (redeals) => (redeals === 'unlimited' ? 'redealsUnlimited' : 'redealsLimited'),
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

const describeEach = (words: Words, names: RuleName[], rules: Rules): string =>
  names.flatMap((name) => describeRule(words, name, rules)).join(' ');

/** A sentence for each rule, the draw apart, that is not the standard one. */
export function describeHouseRules(words: Words, rules: Rules): string {
  const unusual = changedRules(DEFAULT_RULES, rules);
  const names = RULE_NAMES.filter((name) => name !== 'draw' && name in unusual);
  return describeEach(words, names, rules);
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

/** The columns and the reserve. Whatever is unusual is left to the rules' own sentences. */
function describePlay(words: Words, { build, runs, spaces, reserve }: Required<Rules>): string[] {
  const join = (...keys: (TextKey | false)[]): string => keys.flatMap((key) => (key ? words.text(key) : [])).join(' ');
  const [alternates, movesRuns] = [build === 'alternate', runs === 'any'];
  const [refills, takesAny] = [reserve === 'closed', spaces === 'any'];
  return [
    alternates && movesRuns
      ? join('helpColumns')
      : join(alternates && 'buildAlternate', 'tipWrap', movesRuns && 'runsAny'),
    refills && takesAny
      ? join('helpReserve')
      : join('reservePlays', refills && 'reserveFills', takesAny && 'spacesAny'),
  ];
}

/** The paragraphs of "How to play", true to this deal and its rules. */
export const describeRules = (words: Words, { base, rules }: Position): string[] => [
  words.text(base === 'A' ? 'helpGoalFromAce' : 'helpGoal', {
    rank: words.rank(base),
    last: words.rank(rankAfter(base, -1)),
  }),
  ...describePlay(words, pickRules(rules)),
  describeEach(words, RULE_NAMES, rules),
];
