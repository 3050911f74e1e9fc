import type { Card } from '../../src/engine.js';
import type { Review, Verdict } from '../drivers/driver.js';
import type { Example, StepDefinition } from './example.js';
import { readCard, readPile } from './parameters.js';
import { expectSame } from './expect.js';

function reviewIn({ review }: Example): Review {
  if (!review) throw new Error('There has been no review.');
  return review;
}

function mistakeAt(example: Example, move: number): Review['mistakes'][number] {
  const mistake = reviewIn(example).mistakes.find((each) => each.move === move);
  if (!mistake) throw new Error(`The review does not list move ${move} as a mistake.`);
  return mistake;
}

/** `draw`, `J♣ to column 3` or `J♣ to a foundation`. */
function readMove(text: string): object {
  if (text === 'draw') return { type: 'draw' };
  const [card, to] = text.split(/ to (?:a )?/);
  return { type: 'play', card: readCard(card), to: readPile(to) };
}

const scaled = (figure: number | null, whole: number): number | null => figure && Math.round(figure * whole);

const costing = (pattern: string, whole: number): StepDefinition => ({
  pattern: `the review says that move {int} took ${pattern}`,
  check({ example }, move: number, ...figures: number[]) {
    const { best, played } = mistakeAt(example, move).chances;
    expectSame('the figures', [scaled(best, whole), scaled(played, whole)], figures);
  },
});

const expectChance = (example: Example, percent: number, move: number): void =>
  expectSame('the chance', scaled(reviewIn(example).chances[move], 100), percent);

const dealVerdict = (words: string, verdict: Verdict): StepDefinition => ({
  pattern: `the review says that the deal ${words}`,
  check: ({ example }) => expectSame('the verdict on the deal', reviewIn(example).deal, verdict),
});

const blaming = (words: string, cause: string): StepDefinition => ({
  pattern: `the review says that move {int} lost it by ${words}`,
  check({ example }, move: number) {
    const { turningPoint } = reviewIn(example);
    expectSame('the turning point', [turningPoint?.move, turningPoint?.cause], [move, cause]);
  },
});

const offering = (pattern: string, isOffered: boolean): StepDefinition => ({
  pattern,
  check: async ({ example }) => expectSame('the offer of a review', await example.driver.offersReview(), isOffered),
});

const steps: StepDefinition[] = [
  {
    pattern: 'I ask for a review',
    async act(example) {
      const driver = await example.table();
      example.review = await driver.review();
    },
  },
  { pattern: 'I try again from the turning point', act: (example) => example.driver.tryAgain() },
  dealVerdict('could be won', 'winnable'),
  dealVerdict('could never be won', 'unwinnable'),
  blaming('a mistake', 'mistake'),
  blaming('bad luck', 'luck'),
  {
    pattern: 'the review blames no move',
    check: ({ example }) => expectSame('the turning point', reviewIn(example).turningPoint, null),
  },
  {
    pattern: 'the review says that moving {card} to {destination} would have kept it',
    check: ({ example }, card: Card, to: string) =>
      expectSame('the saving moves', reviewIn(example).turningPoint?.instead, [{ type: 'play', card, to }]),
  },
  {
    pattern: 'the review gives a chance of {int}% at the deal',
    check: ({ example }, percent: number) => expectChance(example, percent, 0),
  },
  {
    pattern: 'the review gives a chance of {int}% after move {int}',
    check: ({ example }, percent: number, move: number) => expectChance(example, percent, move),
  },
  {
    pattern: 'the review says that drawing {int} times would have kept it',
    check: ({ example }, count: number) =>
      expectSame('the saving moves', reviewIn(example).turningPoint?.instead, Array(count).fill({ type: 'draw' })),
  },
  {
    pattern: 'the review lists {int} mistake(s)',
    check: ({ example }, count: number) =>
      expectSame('the number of mistakes', reviewIn(example).mistakes.length, count),
  },
  costing('the chance from {int}% to {int}%', 100),
  costing('the cards to expect from {int} to {int}', 52),
  {
    pattern: 'the better line for move {int} starts with {string}',
    check({ example }, move: number, text: string) {
      const opening = text.split(', ').map(readMove);
      expectSame('the better line', mistakeAt(example, move).instead.slice(0, opening.length), opening);
    },
  },
  {
    pattern: 'I practise my mistake, and move {card} to {destination}',
    async act(example, card: Card, to: string) {
      example.isKept = await example.driver.practise({ type: 'play', card, to });
    },
  },
  ...Object.entries({ keeps: true, 'does not keep': false }).map(([words, isKept]): StepDefinition => ({
    pattern: `I am told that it ${words} the chance`,
    check: ({ example }) => expectSame('whether the chance is kept', example.isKept, isKept),
  })),
  {
    pattern: 'the reason for move {int} is {string}',
    check: ({ example }, move: number, text: string) => expectSame('the reason', mistakeAt(example, move).reason, text),
  },
  {
    pattern: 'the reason for move {int} begins {string}',
    check: ({ example }, move: number, text: string) =>
      expectSame('the start of the reason', mistakeAt(example, move).reason.slice(0, text.length), text),
  },
  {
    pattern: 'the review shows that move {int} stopped {string}',
    check: ({ example }, move: number, text: string) =>
      expectSame('the blocked play', mistakeAt(example, move).refutation?.blocked, readMove(text)),
  },
  {
    pattern: 'the review shows no play that move {int} stopped',
    check: ({ example }, move: number) => expectSame('the refutation', mistakeAt(example, move).refutation, null),
  },
  offering('a review is offered', true),
  offering('no review is offered', false),
];

/** Looking back over a game. */
export const REVIEW_STEPS = steps.map((step) => ({ ...step, needsWholeTable: true }));
