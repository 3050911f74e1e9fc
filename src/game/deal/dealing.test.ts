// How a game comes on the table, and what becomes of the one that was there.
import { describe, expect, test, vi } from 'vitest';
import { createSave, deal, shuffle, variants } from '../../engine.js';
import { startGame } from '../../saves/format.js';
import { fromSeed } from '../../saves/origin.js';
import { dailySeed, solve } from '../../solver.js';
import { EASY_DEAL, FakeDevice, openPage, solveAtOnce, visit } from '../testing/page.js';
import { SlowSolver } from '../testing/slow-solver.js';
import { passMidnight, useFakeTime } from '../testing/time.js';

useFakeTime();

const saveOf = (seed) => createSave(deal(shuffle(seed)));

describe.each([{ storageKey: 'k' }, {}])('a game that is set aside comes back, and is no loss: %j', (kept) => {
  test.each([
    ['draw', 1],
    ['variant', 'storehouse'],
    ['seed', '7'],
    ['deal', EASY_DEAL],
    ['game', saveOf(7)],
  ])('when the page sets %s and removes it', async (name, value) => {
    const page = await openPage(kept);
    await page.draw(2);
    const { seed } = page.state;
    await page.ask({ [name]: value });
    await page.draw();
    await page.ask({ [name]: null });
    expect(page.state).toMatchObject({ seed, moves: 2 });
    await page.ask({ [name]: value });
    expect([page.state.moves, await page.statistics()]).toEqual([1, []]);
  });

  test('when the player turns to a daily deal and then resumes it', async () => {
    const page = await openPage(kept);
    await page.draw(2);
    await page.press('playDay');
    await page.call('getState');
    expect([page.state.moves, page.notice.text]).toEqual([0, 'Your other game is kept in My games.']);
    await page.takeUp('playOn');
    expect([page.state.moves, await page.statistics()]).toEqual([2, []]);
  });

  test('when one save is loaded over another', async () => {
    const page = await openPage(kept);
    for (const [index, seed] of [7, 8].entries()) {
      await page.call('load', saveOf(seed));
      await page.draw(index + 1);
    }
    const games = await page.call('getHistory');
    expect(games.map(({ moves }) => moves)).toEqual([2, 1]);
    await page.call('resume', games[1].id);
    await page.press('undo');
    expect(page.state.position).toEqual(deal(shuffle(7)));
  });
});

describe('a deal that is offered as winnable is proved under its rules', () => {
  test.each([0, 1])('on a daily page, with winnable or without, after %i moves', async (moves) => {
    const [device, tag] = [new FakeDevice(), { seed: 'daily', date: '2026-12-01' }];
    expect((await visit(device, tag, moves)).state.seed).toBe(dailySeed('2026-12-01'));
    const page = await visit(device, { ...tag, winnable: true });
    expect(page.state).toMatchObject({ seed: dailySeed('2026-12-01'), moves });
    expect(await page.call('getHistory')).toHaveLength(moves);
  });

  test('after Hard, any Casino deal, and Hard', async () => {
    // Grading is slow and tested elsewhere. Few casino deals can be won, and the fourth with this prefix is one.
    const runJob = (job) => solveAtOnce({ ...job, type: 'winnableSeed', prefix: 'c' });
    const page = await openPage({}, undefined, runJob);
    await page.deal({ kind: 'hard' });
    await page.deal({ kind: 'none', variant: 'casino' });
    await page.deal({ kind: 'hard' });
    expect(page.state.position.rules).toEqual(variants.casino);
    expect(solve(page.state.position).verdict).toBe('winnable');
  });
});

describe('while a graded deal is being sought', () => {
  async function seeking() {
    const solver = new SlowSolver();
    const page = await openPage({ seed: '42', difficulty: 'hard' }, undefined, solver.run);
    await page.draw();
    await page.press('newGame');
    await vi.advanceTimersByTimeAsync(300);
    return { page, solver };
  }

  test('the table says so, and the old game takes no move and is not yet lost', async () => {
    const { page, solver } = await seeking();
    await page.draw();
    expect(page.snapshot).toMatchObject({ mode: 'dealing', mayStopDealing: true, state: { seed: '42', moves: 1 } });
    solver.answerAll();
    expect(await page.tally()).toBe('0/1');
    expect(page.state).toMatchObject({ seed: expect.stringMatching(/^h-/), moves: 0 });
  });

  test('the player can stop the search at no cost, and its late answer is dropped', async () => {
    const { page, solver } = await seeking();
    await page.press('stopDealing');
    expect(solver.jobs).toEqual([]);
    solver.answerAll();
    await page.device.settle();
    await page.draw();
    expect([page.state.seed, page.state.moves, await page.tally()]).toEqual(['42', 2, '']);
  });

  test.each([
    ['the attribute', (page) => page.ask({ seed: '7' })],
    ['newGame()', (page) => page.call('newGame', { seed: '7' })],
    ['Share', (page) => page.press('takeUp', { use: 'deal', game: startGame(fromSeed('7', variants.canfield)) })],
  ])('a seed from %s is dealt at once, and stops the search', async (_, askForSeed) => {
    const { page, solver } = await seeking();
    await askForSeed(page);
    expect([page.state.seed, page.snapshot.mode, solver.jobs]).toEqual(['7', 'playing', []]);
  });
});

test('a device that sleeps through midnight has today’s deal at the first thing that happens', async () => {
  const page = await openPage({ seed: 'daily' });
  passMidnight();
  expect(await page.call('getState')).toMatchObject({ seed: '2031-03-15', day: '2031-03-15' });
});

test('opening a panel stops the solver’s play, which never goes on without its Stop button', async () => {
  const page = await openPage({ seed: '21' });
  await page.call('canBeWon');
  await page.press('demonstrate');
  await vi.advanceTimersByTimeAsync(2000);
  const { moves } = page.state;
  expect([moves > 0, page.snapshot.mode]).toEqual([true, 'demonstrating']);
  for (const intent of ['openPanel', 'closePanel']) await page.press(intent, { name: 'menu' });
  await vi.advanceTimersByTimeAsync(9000);
  expect([page.state.moves, page.snapshot.mode]).toEqual([moves, 'playing']);
});
