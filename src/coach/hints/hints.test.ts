import { expect, test } from 'vitest';
import { deal, isWon, shuffle, variants } from '../../engine.js';
import { positionAfter } from '../../solver/estimate/lines.js';
import { bundled } from '../../solver/testing/bundled.js';
import { compose } from '../../solver/testing/positions.js';
import { Hints } from './hints.js';
import { exchanged, runJob, signal, viewOf } from '../testing/games.js';

const { planFor, runToEnd, solve } = bundled;

test('once no card is unseen, fair hints follow one win, and a long one is searched for again', async () => {
  let position = deal(shuffle('cpx7puhp'), variants.superior);
  while (position.stock.length > 0) position = positionAfter(position, [{ type: 'draw' }]);
  const firstFound = solve(position).moves.length;
  let jobs = 0;
  const hints = new Hints((job) => {
    jobs++;
    return runJob(job);
  });
  let moves = 0;
  for (; !isWon(position); moves++) {
    position = positionAfter(position, [(await hints.fairHint(viewOf(position), 'win', signal)).move]);
  }
  expect([jobs, moves < 160, firstFound > 160]).toEqual([1, true, true]);
});

test('in draw 1, a plan does not go round the stock for cards that can wait', () => {
  const position = compose({ draw: 1 }, 'A', 'KS QS JS 9S||JC QD TC KH KD QH JH TS|KC|QC|JD|TD');
  const plan = runToEnd(planFor(viewOf(position), 'win'));
  expect(plan.filter(({ type }) => type === 'draw')).toEqual([]);
});

test.each([
  ['casino', variants.casino],
  ['rainfall', variants.rainfall],
])('a plan for cards in %s is the same wherever the unseen cards lie', (_, rules) => {
  let view = viewOf(deal(shuffle(3), rules));
  const lengths = new Set();
  for (let count = 0; count < 8; count++) {
    const plan = runToEnd(planFor(view, 'cards', 2000));
    expect(runToEnd(planFor(exchanged(view), 'cards', 2000))).toEqual(plan);
    lengths.add(plan.length);
    view = viewOf(positionAfter(view.position, plan));
  }
  expect(lengths.size).toBeGreaterThan(1);
});
