import { describe, expect, test } from 'vitest';
import { greedy, playOut } from '../../../tools/bench/players.js';
import { deal, legalMoves, shuffle, variants } from '../../engine.js';
import { countHome } from '../../engine/position.js';
import { formatTurn } from '../../saves/turns.js';
import { arrange, ordersOf, showsUnseen } from '../../solver/estimate/arrangements.js';
import { positionAfter } from '../../solver/estimate/lines.js';
import { bundled } from '../../solver/testing/bundled.js';
import { keyOf } from '../../solver/testing/oracle.js';
import { compose, randomPosition, seededRandom } from '../../solver/testing/positions.js';
import { courseOf } from './course.js';
import { findingsOf } from './findings.js';
import { judgePractice } from './practice.js';
import { beginReview, reviewGame } from './review.js';
import { DRAW, exchanged, movesOf, randomMoves, reviewOf, runJob, signal, viewOf } from '../testing/games.js';

const { nextPositions, oracleVerdict, solve } = bundled;

const GUESS = compose({}, 'A', '9S KH JC KS||QH KC KD TC QC|QD|JS|QS|TS');

/** Every position that the engine's moves lead to, not going on from those that fail the test. */
function reachable(start, goesOn = () => true) {
  const known = new Map([[keyOf(start), start]]);
  for (const position of known.values()) {
    for (const next of nextPositions(position))
      if (goesOn(next) && !known.has(keyOf(next))) known.set(keyOf(next), next);
  }
  return [...known.values()];
}

/** The share of the arrangements that can be won after a move, by the engine alone. */
function shareAfter({ position, unseen }, move) {
  const ends = ordersOf(unseen).map((order) => positionAfter(arrange(position, order), [move]));
  return ends.filter((end) => oracleVerdict(end, 100_000) === 'winnable').length / ends.length;
}

/** The best share over every way to the next unseen card. */
function exactChance(view) {
  const shares = reachable(view.position, (next) => !showsUnseen(view, next)).flatMap((position) =>
    legalMoves(position)
      .filter((move) => showsUnseen(view, positionAfter(position, [move])))
      .map((move) => shareAfter({ ...view, position }, move)),
  );
  return Math.max(0, ...shares);
}

/** What holds of every review, whatever it finds. */
function expectConsistent(review, start, moves) {
  const { chances, decided, mistakes, luck, costs } = review;
  const at = (count) => positionAfter(start, moves.slice(0, count));
  expect([chances.length, decided.length]).toEqual([moves.length + 1, moves.length + 1]);
  for (let move = 1; move <= moves.length; move++) {
    expect(decided[move]).toBeLessThanOrEqual(chances[move - 1]);
    if (!showsUnseen(viewOf(at(move - 1)), at(move))) expect(decided[move]).toBe(chances[move]);
  }
  for (const { move, played, instead, chances: figures, view } of mistakes) {
    expect(figures).toEqual({ best: chances[move - 1], played: decided[move] });
    expect([played, view.position]).toEqual([moves[move - 1], at(move - 1)]);
    expect(instead[0]).not.toEqual(played);
    expect(() => positionAfter(exchanged(view).position, instead)).not.toThrow();
  }
  for (const { move, cards, before, after } of luck) {
    expect([before, after]).toEqual([decided[move], chances[move]]);
    expect(viewOf(at(move - 1)).unseen).toEqual(expect.arrayContaining([...cards, ...viewOf(at(move)).unseen]));
  }
  expect(chances[0] - costs.decisions - costs.luck).toBeCloseTo(chances.at(-1), 10);
  const falls = mistakes.map(({ chances: { best, played } }) => best - played);
  expect(falls).toEqual(falls.toSorted((one, other) => other - one));
  const { turningPoint } = findingsOf(review, () => '');
  if (!turningPoint) return;
  const { move, played, instead, cause } = turningPoint;
  expect(played.type === 'draw' ? instead[0] : instead.at(-1)).not.toEqual(played);
  expect(solve(positionAfter(at(move - 1), instead)).verdict).toBe('winnable');
  expect(solve(at(move)).verdict).toBe('unwinnable');
  expect(turningPoint.chances).toEqual({ best: chances[move - 1], played: decided[move] });
  expect(cause === 'mistake').toBe(mistakes.some((mistake) => mistake.move === move));
}

test('with a few unseen cards, the graph is the best chance that any way to the next one has', async () => {
  const figures = new Set();
  for (const move of legalMoves(GUESS)) {
    const { chances } = await reviewOf(GUESS, [formatTurn(move)]);
    expect(chances).toEqual([GUESS, positionAfter(GUESS, [move])].map((each) => exactChance(viewOf(each))));
    figures.add(chances[1]);
  }
  expect(figures.size).toBeGreaterThan(2);
});

test.each([
  ['win', {}],
  ['cards', variants.casino],
])('the figures for %s agree with each other in random endings', { tags: 'slow' }, async (measure, rules) => {
  const random = seededRandom(1);
  const found = { mistakes: 0, luck: 0 };
  while (found.mistakes < 4 || found.luck < 2) {
    const start = randomPosition(random, rules, { maxHome: 10, maxTalon: 5, maxColumn: 3, disorder: 8 });
    if (viewOf(start).unseen.length > 4) continue;
    const moves = randomMoves(random, start, 6);
    const review = await reviewOf(start, moves.map(formatTurn), measure);
    expectConsistent(review, start, moves);
    found.mistakes += review.mistakes.length;
    found.luck += review.luck.length;
  }
});

test('a whole game’s figures agree with each other', { tags: 'slow' }, async () => {
  const line = playOut(greedy, deal(shuffle(3)));
  const moves = line.flatMap(({ played }) => played ?? []);
  const review = await reviewOf(line[0].position, moves.map(formatTurn));
  expectConsistent(review, line[0].position, moves);
  expect([review.mistakes[0].move, review.luck.length > 0]).toEqual([32, true]);
});

test('a review is the same on any number of workers, in whatever order they answer', async () => {
  const game = { measure: 'win', start: GUESS, codes: ['QD0', 'd', 'd'], unseenAt: [] };
  const reviewOn = (workers) => {
    let delay = 8;
    const late = (job) => new Promise((resolve) => setTimeout(resolve, Math.max(delay--, 0), runJob(job)));
    return reviewGame(game, beginReview(game), { runJob: late, workers, signal, report: () => {} });
  };
  const alone = await reviewOn(1);
  expect([Object.keys(alone.assessments).length > 1, await reviewOn(3)]).toEqual([true, alone]);
});

test('a move is judged alike wherever the unseen cards lie', async () => {
  const judged = async ({ position }) => {
    const { mistakes } = await reviewOf(position, ['QD0']);
    return mistakes.map(({ instead, chances, reason }) => ({ instead, chances, reason }));
  };
  const mistakes = await judged(viewOf(GUESS));
  expect([mistakes.length, await judged(exchanged(viewOf(GUESS)))]).toEqual([1, mistakes]);
});

test('a move that was only too early is explained by the card that had to go home first', async () => {
  const piles = '7D 9H|6S 7C 8D 8S 5H 9C 9S 4D|5S 8C|6H|8H 7S 6D|9D|7H 6C 5D';
  const review = await reviewOf({ ...compose({ autoPlay: 'all' }, 'T', piles), redealsUsed: 1 }, ['8C3']);
  const [{ reason, instead }] = review.mistakes;
  expect(reason).toEqual({ type: 'shiftsStock', card: '4D' });
  expect(instead.slice(0, 6)).toEqual(movesOf('d*5 8C3'));
  expect(review.hindsight.loss.instead).toEqual(Array(5).fill(DRAW));
});

test('an auto finish ends the graph at a win', async () => {
  const review = await reviewOf(compose({}, 'A', 'KS QS||JS|KC|KD|KH|TS'), ['f']);
  expect(review).toMatchObject({ chances: [1, 1], mistakes: [], isWon: true, hindsight: { loss: null } });
});

test('with every card known, the cards to expect are the most that any line brings home', async () => {
  const random = seededRandom(2);
  for (let shortOfWin = 0; shortOfWin < 5;) {
    const start = randomPosition(random, variants.casino, { maxHome: 10, maxTalon: 8, maxColumn: 3, disorder: 8 });
    if (start.reserve.length > 2) continue;
    const position = { ...start, stock: [], waste: [...start.stock, ...start.waste] };
    const { chances } = await reviewOf(position, [], 'cards');
    const line = await runJob({ type: 'mostHome', position, maxPositions: 10_000 });
    const found = countHome(positionAfter(position, line));
    expect(52 * chances[0]).toBeCloseTo(found);
    if (found === 52) continue;
    expect(found).toBe(Math.max(...reachable(position).map(countHome)));
    shortOfWin += Number(line.length > 0);
  }
});

describe('from one sample to the next', () => {
  const line = [['AS', '2S'], ['AS']].map((unseen) => ({ unseen }));
  const level = (mean, count) => ({ figures: Array(count).fill({ mean, margin: 0.06 }), mistakes: [] });
  const after = (mean) => courseOf(line, [0, 1], { 0: level(0.5, 2), 1: level(mean, 1) }, 'win');

  test('the graph does not move by what may be noise', () => {
    expect(after(0.55)).toMatchObject({ chances: [0.5, 0.5], luck: [] });
  });

  test('a clear change is the luck of the card', () => {
    expect(after(0.65)).toMatchObject({ chances: [0.5, 0.65], luck: [{ before: 0.5, after: 0.65 }] });
    expect(after(0.2).luck).toEqual([{ move: 1, cards: ['2S'], before: 0.5, after: 0.2 }]);
  });
});

test('practice gives each move the figure that a review of it would, and fails those that lose the chance', async () => {
  const [mistake] = (await reviewOf(GUESS, ['QD0'])).mistakes;
  const verdicts = {};
  for (const move of legalMoves(GUESS)) {
    const { verdict, chance } = await judgePractice(mistake, [move], { measure: 'win', runJob });
    const { decided } = await reviewOf(GUESS, [formatTurn(move)]);
    expect([chance ?? decided[0], verdict === 'loses']).toEqual([decided[1], decided[1] < decided[0]]);
    verdicts[formatTurn(move)] = verdict;
  }
  expect(verdicts).toMatchObject({ QD0: 'loses', JS1: 'keeps', d: 'goesOn' });
});
