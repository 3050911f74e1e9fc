import { expect, test, vi } from 'vitest';
import { DEFAULT_RULES } from '../engine/rules.js';
import { summarise } from '../records/statistics.js';
import { createSave } from '../saves/write.js';
import { DRAW, EASY_DEAL, FakeStorage, openPage, useFakeTime } from './testing/page.js';

useFakeTime();

const EASY = { deal: EASY_DEAL, storageKey: 'k' };
const tally = ({ statistics }) => statistics.map(({ rules, won, played }) => `draw ${rules.draw}: ${won}/${played}`);

test('streaks follow the order in which games ended, and only the player’s wins set records', () => {
  const games = [
    ['won', 120, 900],
    ['won', 150, 500],
    ['won', 130, 700],
    ['lost', 3, 10],
    ['won', 140, 800],
    ['solved', 90, 100],
    ['won', 160, 600],
  ].map(([outcome, moves, elapsedMs], endedAt) => ({ outcome, moves, elapsedMs, endedAt, rules: DEFAULT_RULES }));
  const other = { ...games[3], rules: { ...DEFAULT_RULES, redeals: 2 } };
  expect(summarise([other, ...games.toReversed()])).toEqual([
    { rules: DEFAULT_RULES, played: 7, won: 5, currentStreak: 1, bestStreak: 3, bestTimeMs: 500, fewestMoves: 120 },
    { rules: other.rules, played: 1, won: 0, currentStreak: 0, bestStreak: 0, bestTimeMs: null, fewestMoves: null },
  ]);
});

test('a game counts once, however it is undone, restarted, reloaded or won again', async () => {
  const storage = new FakeStorage();
  const page = await openPage(EASY, storage);
  page.session.play('player', DRAW);
  vi.advanceTimersByTime(7000);
  page.session.finish('player');
  for (const command of ['undo', 'redo', 'restart', 'finish', 'undo']) await page.run(command, 'player');
  page.hide();
  const reloaded = await openPage(EASY, storage);
  for (const command of ['redo', 'undo', 'newGame']) await reloaded.run(command, 'player');
  expect(reloaded.statistics).toMatchObject([
    { played: 1, won: 1, currentStreak: 1, bestTimeMs: 7000, fewestMoves: 2 },
  ]);
});

test('leaving a started game is a loss under its own rules; a restart, or leaving an untouched one, is not', async () => {
  const page = await openPage({ seed: '42' });
  await page.run('newGame', 'player');
  await page.draw();
  await page.run('restart', 'player');
  expect(tally(page)).toEqual([]);
  await page.choose('draw', 1);
  expect(tally(page)).toEqual(['draw 3: 0/1']);
  await page.draw();
  await page.run('undo', 'player');
  await page.ask({ seed: '43' });
  expect(tally(page)).toEqual(['draw 3: 0/1', 'draw 1: 0/1']);
});

test('a win that the solver played out is not the player’s, even if the player makes the last move', async () => {
  const page = await openPage(EASY);
  await page.run('play', 'solver', DRAW);
  await page.run('finish', 'player');
  await page.run('restart', 'player');
  await page.run('finish', 'player');
  expect(tally(page)).toEqual(['draw 3: 0/1']);
});

test('loaded games and given positions do not count, whether won, left, restarted or given other rules', async () => {
  const page = await openPage(EASY);
  for (const save of [page.session.save(), createSave(page.state.position)]) {
    await page.run('load', save);
    await page.run('finish', 'player');
    await page.run('restart', 'player');
    await page.choose('draw', 1);
    await page.run('finish', 'player');
    expect(page.state.status).toBe('won');
    await page.run('undo', 'player');
    await page.run('newGame', 'player');
  }
  expect(tally(page)).toEqual([]);
});

test('two tabs lose no result, and one game won in both counts once', async () => {
  const storage = new FakeStorage();
  (await openPage(EASY, storage)).hide();
  const tabs = [await openPage(EASY, storage), await openPage(EASY, storage)];
  for (const tab of tabs) await tab.run('finish', 'player');
  for (const tab of tabs) await tab.run('newGame', 'player');
  for (const tab of tabs) await tab.draw();
  for (const tab of tabs) await tab.run('newGame', 'player');
  expect(tabs.map(tally)).toEqual([['draw 3: 1/3'], ['draw 3: 1/3']]);
});

test.each([
  ['newGame', 'finish'],
  ['finish', 'newGame'],
])('a game that one tab leaves and another wins is won: %s, then %s', async (first, second) => {
  const storage = new FakeStorage();
  const page = await openPage(EASY, storage);
  await page.draw();
  page.hide();
  const other = await openPage(EASY, storage);
  await page.run(first, 'player');
  await other.run(second, 'player');
  expect(tally(page)).toEqual(['draw 3: 1/1']);
});
