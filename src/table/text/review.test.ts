import { expect, test } from 'vitest';
import { habitOf } from '../../coach/review/story.js';
import { movesOf, viewOf } from '../../coach/testing/games.js';
import { deal, shuffle } from '../../engine.js';
import { Words } from '../../lang/words.js';
import { hindsightOf, summaryOf } from './review.js';
import { explainMistake, toPractise } from './teaching.js';

const words = new Words('en');
const view = viewOf(deal(shuffle('q1')));
const [played] = movesOf('6S2');

const mistakeAt = (move, best, after, more = {}) => ({
  move,
  played,
  view,
  chances: { best, played: after },
  reason: { type: 'shiftsStock', card: '7S' },
  ...more,
});
const lostAt = (move) => ({ deal: 'winnable', loss: { move, isProved: true } });
const BAD_LUCK = [{ move: 1, cards: ['2S'], before: 0.9, after: 0.6 }];

/** A finished review of three moves. */
const reviewWith = (findings) => ({
  stage: 'done',
  measure: 'win',
  moves: 3,
  chances: [0.9, 0.6, 0.6, 0],
  decided: [0.9, 0.9, 0.6, 0.6],
  costs: { decisions: 0, luck: 0.9 },
  luck: BAD_LUCK,
  mistakes: [],
  hindsight: { deal: 'winnable', loss: null },
  ...findings,
});
const storyOf = (findings) => summaryOf(words, reviewWith(findings)).join(' ');

test.each([
  ['a win, whatever the luck', { isWon: true }, /^The game is won\. No clear mistake was found\.$/],
  [
    'a game that is not lost, with its next play',
    { hindsight: { deal: 'winnable', loss: null, win: movesOf('6S2 d') }, lastWinnable: view.position },
    /^This game can still be won\. One way to win starts: 6 of spades to Column 2\. No clear mistake/,
  ],
  [
    'a loss at a mistake, which is named before a costlier one',
    { hindsight: lostAt(3), mistakes: [mistakeAt(1, 0.9, 0.2), mistakeAt(3, 0.2, 0)] },
    /^Your decisions lost this game\. Move 3:/,
  ],
  ['a loss at a sound move', { hindsight: lostAt(1) }, /^Bad luck lost this game\. Move 1 let the win go, but/],
  [
    'a loss that came before the only mistake',
    { hindsight: lostAt(1), mistakes: [mistakeAt(3, 0.6, 0)], costs: { decisions: 0.6, luck: 0.3 } },
    /^Bad luck lost this game\..* Your costliest mistake was this\. Move 3:.* would have lost too\.$/,
  ],
  [
    'a loss among moves that were not judged',
    { hindsight: lostAt(1), chances: [null, null, 0, 0] },
    /^This game cannot be won from here\. The moves in .* No clear mistake was found in the rest\.$/,
  ],
  [
    'a game of which nothing is known',
    { hindsight: { deal: 'unknown', loss: null }, chances: [null, null, null, null] },
    /^Not sure: .* could not be judged\.$/,
  ],
  [
    'a lost game whose deal is undecided',
    { hindsight: { deal: 'unknown', loss: null, isLost: true } },
    /^This game cannot be won from here\. No clear/,
  ],
  [
    'a deal that auto-play spoils',
    { hindsight: { deal: 'unwinnable', loss: null, needsAutoPlayOff: true } },
    /^This deal can be won only with auto-play off\./,
  ],
  [
    'a lucky casino game with one bad card',
    { measure: 'cards', cardsHome: 26, chances: [0.25, 0.2, 0.5, 0.5], costs: { decisions: 0, luck: -0.25 } },
    /^26 of 52 cards on the foundations\. At the deal you could expect 13 cards\. .* luck gained you 13 cards\. No clear/,
  ],
])('the story of %s', (_, findings, story) => {
  expect(storyOf(findings)).toMatch(story);
});

test.each([
  ['its better line loses', lostAt(3), { isFutile: true }, true],
  ['the game was lost before it', lostAt(1), {}, true],
  ['its better line wins', lostAt(2), {}, false],
])('a mistake is said to have made no difference, or not, if %s', (_, hindsight, more, isSaid) => {
  const told = explainMistake(words, reviewWith({ hindsight }), mistakeAt(2, 0.6, 0, more));
  expect(told.includes('would have lost too')).toBe(isSaid);
});

test('the habit is the one against the mistakes that cost most between them', () => {
  const place = { reason: { type: 'takesPlace' } };
  const mistakes = [mistakeAt(1, 0.9, 0.6), mistakeAt(2, 0.6, 0.4, place), mistakeAt(3, 0.4, 0.2, place)];
  expect([mistakes, mistakes.slice(0, 2), []].map((some) => habitOf({ mistakes: some }))).toEqual([
    'wait',
    'count',
    undefined,
  ]);
});

test('hindsight names the play that its draws lead to, also if that is the move that was played too soon', () => {
  const loss = { move: 1, isProved: true, played, instead: movesOf('d') };
  const review = reviewWith({ hindsight: { loss, win: movesOf('d 6S2 d') }, lastWinnable: view.position });
  expect(hindsightOf(words, review)[1]).toMatch(/played: Draw; 6 of spades to Column 2\.$/);
});

test('practice leaves out a mistake that tapping the stock would pass', () => {
  const [looks, plays] = ['d d', 'd 6S2'].map((line, at) =>
    mistakeAt(at, 1, 0, { instead: movesOf(line), keyMove: 1 }),
  );
  expect(toPractise([looks, plays])).toEqual([plays]);
});
