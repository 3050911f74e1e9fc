import { expect, test, vi } from 'vitest';
import { createSave } from '../../saves/write.js';
import { DRAW, EASY_DEAL, FakeDevice, openPage } from '../testing/page.js';
import { useFakeTime } from '../testing/time.js';

useFakeTime();

const EASY = { deal: EASY_DEAL, storageKey: 'k' };
const tally = async (page) =>
  (await page.statistics()).map(({ rules, won, played }) => `draw ${rules.draw}: ${won}/${played}`);

test('a game counts once, however it is undone, restarted, reloaded or won again', async () => {
  const device = new FakeDevice();
  const page = await openPage(EASY, device);
  await page.draw();
  vi.advanceTimersByTime(7000);
  await page.press('finish');
  for (const command of ['undo', 'redo', 'restart', 'finish', 'undo']) await page.press(command);
  await page.close();
  const reloaded = await openPage(EASY, device);
  for (const command of ['redo', 'undo', 'newGame']) await reloaded.press(command);
  expect(await reloaded.statistics()).toMatchObject([
    { played: 1, won: 1, currentStreak: 1, bestTimeMs: 7000, fewestMoves: 2 },
  ]);
});

test('New game makes a started game a loss under its own rules, and nothing else does', async () => {
  const page = await openPage({ seed: '42' });
  await page.press('newGame');
  await page.draw();
  await page.press('restart');
  await page.ask({ draw: 1 });
  await page.draw();
  await page.ask({ seed: '43' });
  await page.draw();
  await page.press('undo');
  expect(await tally(page)).toEqual([]);
  await page.press('newGame');
  expect(await tally(page)).toEqual(['draw 1: 0/1']);
});

test('a win is the solver’s only if it makes the last move, and the player’s own win then takes its place', async () => {
  const stopped = await openPage(EASY);
  await stopped.press('play', { move: DRAW }, 'solver');
  await stopped.press('finish');
  expect([await tally(stopped), stopped.snapshot.winCounts]).toEqual([['draw 3: 1/1'], true]);

  const page = await openPage(EASY);
  expect(page.snapshot.isUndecided).toBe(true);
  await page.watchItWon();
  expect([await tally(page), page.snapshot.winCounts]).toEqual([['draw 3: 0/1'], false]);
  await page.press('restart');
  await page.press('finish');
  expect([await tally(page), page.snapshot.winCounts]).toEqual([['draw 3: 1/1'], true]);
  expect(page.snapshot.record).toMatchObject({ played: 1, currentStreak: 1 });
  await page.press('restart');
  await page.press('finish');
  expect([await tally(page), page.snapshot.winCounts]).toEqual([['draw 3: 1/1'], false]);
});

test('the table is told what leaving would cost', async () => {
  const page = await openPage(EASY);
  const stakes = [page.snapshot.stake];
  for (const command of ['play', 'finish', 'undo', 'play']) {
    await page.press(command, { move: DRAW });
    stakes.push(page.snapshot.stake);
  }
  expect(stakes).toEqual(['nothing', 'loss', 'nothing', 'nothing', 'game']);
});

test('helped wins are shown apart, and help with a deck lasts over a new deal of it and a reload', async () => {
  const device = new FakeDevice();
  const page = await openPage(EASY, device);
  await page.call('hint');
  await page.press('finish');
  expect(await page.statistics()).toMatchObject([
    { won: 1, fewestMoves: 1, unassisted: { won: 0, fewestMoves: null } },
  ]);

  const assistedAfter = async (each, seed) => {
    await each.press('newGame', { seed });
    return each.state.assisted;
  };
  expect(await assistedAfter(page, '21')).toBe(false);
  await page.call('hint');
  expect([await assistedAfter(page, '22'), await assistedAfter(page, '21')]).toEqual([false, true]);
  expect(await assistedAfter(await openPage({ storageKey: 'k', draw: 1 }, device), ' 21')).toBe(true);
});

test('loaded games and given positions do not count, whether won, left, restarted or given other rules', async () => {
  const page = await openPage(EASY);
  for (const save of [await page.call('save'), createSave(page.state.position)]) {
    await page.call('load', save);
    await page.press('finish');
    await page.press('restart');
    await page.ask({ draw: 1 });
    await page.press('finish');
    expect(page.state.status).toBe('won');
    await page.press('undo');
    await page.press('newGame');
  }
  expect(await tally(page)).toEqual([]);
});

test('two tabs that have not heard of each other lose no result, and one game won in both counts once', async () => {
  const device = new FakeDevice();
  const tabs = [await openPage(EASY, device), await openPage(EASY, device)];
  device.holdsMessages = true;
  for (const command of ['finish', 'newGame', 'play', 'newGame']) {
    for (const tab of tabs) await tab.press(command, { move: DRAW });
  }
  device.holdsMessages = false;
  await device.settle();
  expect([await tabs[0].tally(), await tabs[1].tally()]).toEqual(['1/3', '1/3']);
});

test.each([
  ['newGame', 'finish'],
  ['finish', 'newGame'],
])('a game that one tab leaves and another wins is won: %s, then %s', async (first, second) => {
  const device = new FakeDevice();
  const page = await openPage(EASY, device);
  await page.draw();
  const other = await openPage(EASY, device);
  device.holdsMessages = true;
  await page.press(first);
  await other.press(second);
  expect(await (await openPage(EASY, device)).tally()).toBe('1/1');
});
