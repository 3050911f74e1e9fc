import { rankAfter } from '../engine/cards.js';
import type { Position } from '../engine/position.js';
import { DEFAULT_RULES, type Rules } from '../engine/rules.js';
import type { Words } from '../lang/words.js';

const AUTO_PLAY_TEXTS = { base: 'autoPlayBase', all: 'autoPlayAll', off: 'autoPlayOff' } as const;

/** A sentence for each house rule in force; with `onlyUnusual`, just for those that are not the standard. */
export function describeHouseRules(
  words: Words,
  { redeals, autoPlay, buildOnBase }: Rules,
  onlyUnusual: boolean,
): string {
  return [
    redeals === 'unlimited'
      ? !onlyUnusual && words.text('redealsUnlimited')
      : words.text('redealsLimited', { count: redeals }),
    !(onlyUnusual && autoPlay === DEFAULT_RULES.autoPlay) && words.text(AUTO_PLAY_TEXTS[autoPlay]),
    buildOnBase === 'forbid' && words.text('no-building-on-base'),
  ]
    .filter(Boolean)
    .join(' ');
}

/** The paragraphs of "How to play", true to this deal and its rules. */
export const describeRules = (words: Words, { base, rules }: Position): string[] => [
  words.text('helpGoal', { rank: words.rank(base), last: words.rank(rankAfter(base, -1)) }),
  words.text('helpColumns'),
  words.text('helpReserve'),
  `${words.text('helpStock', { count: rules.draw })} ${describeHouseRules(words, rules, false)}`,
];
