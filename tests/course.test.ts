// "Learn Canfield", read from its own page. It needs no browser; tests/full/course.test.ts plays it in one.
import { expect, test } from 'vitest';
import { findSolution } from '../src/coach/hints/solutions.js';
import { Hints } from '../src/coach/hints/hints.js';
import { readDiagram } from '../src/components/canfield-diagram/reading.js';
import { openPage, solveAtOnce } from '../src/game/testing/page.js';
import { useFakeTime } from '../src/game/testing/time.js';
import { parseMoves } from '../src/notation/moves.js';
import { COURSE, STEPS } from './support/course.js';

useFakeTime();

/** What a newcomer is likely to try at each step, and the rule against it if there is one. */
const TEMPTING = {
  columns: ['7H>1', 'column-alternates-colours'],
  foundations: ['TS>3'],
  corner: ['KH>home', 'foundation-starts-with-base'],
  stock: ['draw draw'],
  joining: ['7D>4'],
  bridges: ['draw'],
  keeping: ['9H>home'],
  counting: ['draw 9C>home draw TC>home'],
  winning: ['8S>home', 'foundation-builds-up'],
};

const puzzles = STEPS.filter(({ game }) => game.goal);

function solve({ state: { position }, snapshot: { puzzle } }) {
  const aim = { goal: puzzle.goal, position, maxMoves: puzzle.movesLeft };
  return findSolution(aim, new Hints(solveAtOnce), new AbortController().signal);
}

test('it has ten steps, and no script but the element’s', () => {
  expect(STEPS).toHaveLength(10);
  expect(puzzles.map(({ id }) => id)).toEqual(Object.keys(TEMPTING));
  expect(COURSE.match(/<script.*/g)).toEqual(['<script type="module" src="../canfield-game.js"></script>']);
});

test.each(STEPS)('the markup of $id has no mistake', async ({ game, diagrams }) => {
  expect((await openPage(game)).errors()).toEqual([]);
  for (const diagram of diagrams) expect(readDiagram(diagram).faults).toEqual([]);
});

test.each(puzzles)('the solver reaches the goal of $id', async ({ game }) => {
  const page = await openPage(game);
  expect(page.snapshot.puzzle.status).toBe('open');
  for (const move of await solve(page)) await page.press(move.type === 'finish' ? 'finish' : 'play', { move });
  expect(page.snapshot.puzzle.status).toBe('met');
});

test.each(puzzles)('the tempting move fails in $id', async ({ id, game }) => {
  const page = await openPage(game);
  const [moves, refusal] = TEMPTING[id];
  const results = [];
  for (const move of parseMoves(moves).turns) results.push(await page.press('play', { move }));
  expect(results.find(({ ok }) => !ok)?.reason).toBe(refusal);
  if (!refusal) expect(await solve(page)).toBe('none');
});
