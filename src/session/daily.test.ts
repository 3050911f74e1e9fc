import { afterEach, describe, expect, test, vi } from 'vitest';
import { deal, shuffle } from '../engine.js';
import { solve } from '../solver.js';
import { FakeStorage, openPage, passMidnight, useFakeTime } from './testing/page.js';

useFakeTime();
afterEach(() => void vi.unstubAllEnvs());

const DAILY = { seed: 'daily', storageKey: 'k' };
const verdictOn = (position) => solve(position, { maxPositions: 300_000 }).verdict;

test.each([
  ['Pacific/Kiritimati', '2031-03-15'],
  ['UTC', '2031-03-14'],
  ['Pacific/Pago_Pago', '2031-03-13'],
])('the daily seed is the local date in %s', async (zone, date) => {
  vi.stubEnv('TZ', zone);
  vi.setSystemTime(Date.UTC(2031, 2, 14, 10, 30));
  expect((await openPage({ seed: ' Daily' })).state).toMatchObject({ seed: date, position: deal(shuffle(date)) });
});

describe('at midnight', () => {
  test('an untouched daily deal gives way to today’s, on the table and in storage', async () => {
    const storage = new FakeStorage();
    const page = await openPage(DAILY, storage);
    page.hide();
    passMidnight();
    expect((await openPage(DAILY, new FakeStorage(storage))).state.seed).toBe('2031-03-15');
    await page.ask();
    expect([page.state.seed, page.snapshot.dailyDue !== undefined, page.statistics]).toEqual(['2031-03-15', false, []]);
  });

  test('a started one stays, across a reload too, and today’s is offered', async () => {
    const storage = new FakeStorage();
    const page = await openPage(DAILY, storage);
    await page.draw();
    expect(page.snapshot.dailyDue !== undefined).toBe(false);
    passMidnight();
    await page.ask();
    page.hide();
    for (const each of [page, await openPage(DAILY, storage)]) {
      expect([each.state.seed, each.state.moves, each.snapshot.dailyDue !== undefined]).toEqual([
        '2031-03-14',
        1,
        true,
      ]);
    }
    await page.run('newGame', 'player', { seed: 'daily' });
    expect([page.state.seed, page.snapshot.dailyDue !== undefined]).toEqual(['2031-03-15', false]);
  });

  test('a started one keeps its deck when the player changes the draw', async () => {
    const page = await openPage(DAILY);
    await page.draw();
    passMidnight();
    await page.choose('draw', 1);
    await page.draw();
    expect([page.state.seed, page.snapshot.dailyDue !== undefined]).toEqual(['2031-03-14', true]);
  });

  test('a tab that nobody plays in does not cost another tab its started game', async () => {
    const storage = new FakeStorage();
    const [playing, idle] = [await openPage(DAILY, storage), await openPage(DAILY, storage)];
    await playing.draw();
    vi.advanceTimersByTime(1000);
    passMidnight();
    await idle.ask();
    idle.hide();
    playing.hide();
    expect((await openPage(DAILY, storage)).state).toMatchObject({ seed: '2031-03-14', moves: 1 });
  });
});

describe('with winnable', () => {
  test('the daily deal is a proved one of the date’s seeds, the same for all, shown and saved as resolved', async () => {
    const seeds = [];
    for (let day = 14; day < 22; day++, passMidnight()) {
      const page = await openPage({ seed: 'daily', winnable: true });
      const { seed, position } = page.state;
      expect(seed).toMatch(new RegExp(`^2031-03-${day}(-([2-9]|\\d\\d+))?$`));
      expect(position).toEqual(deal(shuffle(seed)));
      expect(verdictOn(position)).toBe('winnable');
      expect((await openPage({ seed: 'daily', winnable: true })).state.seed).toBe(seed);
      seeds.push(seed);
    }
    // Some dates are taken as they are, and some are passed over.
    expect(new Set(seeds.map((seed) => seed.length > 10)).size).toBe(2);
  });

  test('a given seed is dealt as it is, though it cannot be won', async () => {
    const { seed, position } = (await openPage({ seed: '10', winnable: true })).state;
    expect([seed, verdictOn(position)]).toEqual(['10', 'unwinnable']);
  });

  test('switching it on does not cost a started game', async () => {
    const page = await openPage({ seed: 'daily' });
    for (let day = 0; day < 8; day++, passMidnight()) {
      await page.ask({ winnable: false });
      await page.run('newGame', 'player', { seed: 'daily' });
      await page.draw();
      await page.ask({ winnable: true });
      expect(page.state.moves).toBe(1);
    }
  });
});
