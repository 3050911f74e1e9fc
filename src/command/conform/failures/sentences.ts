// The rule book's words for cards, piles, rules and refusals. Its steps read the same tables.
import { type Card, type Rank, rankOf, suitOf } from '../../../engine/cards.js';
import type { Refusal } from '../../../engine/moves.js';
import type { RuleName, Rules } from '../../../engine/rules.js';

const SUIT_SIGNS = { C: '♣', D: '♦', H: '♥', S: '♠' };

export const showRank = (rank: Rank): string => rank.replace('T', '10');
export const showCard = (card: Card): string => showRank(rankOf(card)) + SUIT_SIGNS[suitOf(card)];

export function showPile(pile: string): string {
  if (pile === 'foundation') return 'a foundation';
  return pile.includes('-') ? pile.replace('-', ' ') : `the ${pile}`;
}

/** Each follows "the move is refused because". */
export const REASONS: Record<Refusal, string> = {
  'not-a-move': 'it is not a move',
  'card-face-down': 'the card is face down',
  'card-covered': 'another card covers it',
  'card-is-home': 'a card that is home stays there',
  'not-a-destination': 'cards go only to columns and foundations',
  'same-column': 'the card is in that column already',
  'foundation-starts-with-base': 'a foundation starts with the base rank',
  'foundation-builds-up': 'a foundation builds up one rank at a time',
  'column-builds-down': 'a column builds down one rank at a time',
  'column-alternates-colours': 'a column alternates red and black',
  'column-builds-in-suit': 'a column builds in one suit',
  'whole-column-only': 'only a whole column may move',
  'top-or-whole-only': 'only a top card or a whole column may move',
  'space-not-from-column': 'an empty column takes no card from another column',
  'no-building-on-base': 'nothing may be built on the base rank',
  'nothing-to-draw': 'there is nothing to draw',
  'no-redeals-left': 'no redeals are left',
};

/** The sentence for each house rule that has no number in it. */
export const HOUSE_RULES: [sentence: string, name: RuleName, value: string][] = [
  ['auto-play is off', 'autoPlay', 'off'],
  ['auto-play takes every card', 'autoPlay', 'all'],
  ['building on the base rank is forbidden', 'buildOnBase', 'forbid'],
  ['columns build in suit', 'build', 'suit'],
  ['columns build in any suit', 'build', 'any'],
  ['only top cards and whole columns move', 'runs', 'top-or-whole'],
  ['only whole columns move', 'runs', 'whole'],
  ['spaces are filled from the waste', 'spaces', 'waste'],
  ['the reserve is open', 'reserve', 'open'],
  ['the 2s start the foundations', 'start', 'twos'],
];

/** The Given sentences for the rules that are not the standard ones. */
export function ruleSentences(rules: Rules): string[] {
  const { draw, redeals } = rules;
  return [
    ...(draw === 1 ? ['the game is draw 1'] : []),
    ...(redeals === 'unlimited' ? [] : [`${redeals} ${redeals === 1 ? 'redeal is' : 'redeals are'} allowed`]),
    ...HOUSE_RULES.filter(([, name, value]) => rules[name] === value).map(([sentence]) => sentence),
  ];
}
