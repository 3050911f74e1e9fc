import { afterEach, describe, expect, test, vi } from 'vitest';
import { deal, shuffle } from '../../engine.js';
import { dailySeed, solve } from '../../solver.js';
import { FakeDevice, openPage, visit } from '../testing/page.js';
import { passMidnight, useFakeTime } from '../testing/time.js';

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
    const [page, stored] = [await openPage(DAILY), new FakeDevice()];
    await visit(stored, DAILY);
    passMidnight();
    expect((await openPage(DAILY, stored)).state.seed).toBe('2031-03-15');
    await page.ask();
    expect([page.state.seed, page.snapshot.dailyDue !== undefined, await page.statistics()]).toEqual([
      '2031-03-15',
      false,
      [],
    ]);
  });

  test('a started one stays, across a reload too, and today’s is offered', async () => {
    const device = new FakeDevice();
    const page = await openPage(DAILY, device);
    await page.draw();
    expect(page.snapshot.dailyDue !== undefined).toBe(false);
    passMidnight();
    await page.ask();
    await page.close();
    for (const each of [page, await openPage(DAILY, device)]) {
      expect([each.state.seed, each.state.moves, each.snapshot.dailyDue !== undefined]).toEqual([
        '2031-03-14',
        1,
        true,
      ]);
    }
    await page.press('newGame', { seed: 'daily' });
    expect([page.state.seed, page.snapshot.dailyDue !== undefined]).toEqual(['2031-03-15', false]);
  });

  test('a started one keeps its deck when the page changes the draw', async () => {
    const page = await openPage(DAILY);
    await page.draw();
    passMidnight();
    await page.ask({ draw: 1 });
    await page.draw();
    expect([page.state.seed, page.snapshot.dailyDue !== undefined]).toEqual(['2031-03-14', true]);
  });

  test('a tab that nobody plays in does not cost another tab its started game', async () => {
    const device = new FakeDevice();
    const [playing, idle] = [await openPage(DAILY, device), await openPage(DAILY, device)];
    await playing.draw();
    vi.advanceTimersByTime(1000);
    passMidnight();
    await idle.ask();
    await idle.close();
    await playing.close();
    expect((await openPage(DAILY, device)).state).toMatchObject({ seed: '2031-03-14', moves: 1 });
  });
});

describe('one daily deal is one game', () => {
  /** Auto finish alone wins this day's deal in draw 1. */
  const EASY_DAY = '2031-04-08';
  const EASY_DAILY = { ...DAILY, draw: 1 };

  test.each([DAILY, { seed: 'daily' }])('New game leaves it one press away, with its moves: %j', async (tag) => {
    const page = await openPage(tag);
    await page.draw();
    expect(page.snapshot).toMatchObject({ todaysDeal: undefined, stake: 'lossUntilWon' });
    await page.press('newGame');
    expect(page.snapshot).toMatchObject({ todaysDeal: '2031-03-14', dailyDue: undefined });
    await page.press('newGame', { seed: 'daily' });
    expect(page.state).toMatchObject({ seed: '2031-03-14', moves: 1 });
  });

  test('a reload finds the other game, and the day’s deal behind it; its win then replaces its loss', async () => {
    vi.setSystemTime(new Date(`${EASY_DAY}T12:00`));
    const device = new FakeDevice();
    const page = await openPage(EASY_DAILY, device);
    await page.draw();
    await page.press('newGame');
    await page.close();
    const reloaded = await openPage(EASY_DAILY, device);
    expect([reloaded.state.seed, await reloaded.tally()]).toEqual([page.state.seed, '0/1']);
    await reloaded.press('newGame', { seed: 'daily' });
    await reloaded.press('finish');
    expect(await reloaded.tally()).toBe('1/1');
  });

  test('a tab left from yesterday neither hides today’s win nor lets it count twice', async () => {
    vi.setSystemTime(new Date(`${EASY_DAY}T00:00`) - 60_000);
    const device = new FakeDevice();
    const old = await openPage(EASY_DAILY, device);
    await old.draw();
    await old.hide();
    passMidnight();
    const fresh = await openPage(EASY_DAILY, device);
    await fresh.press('newGame', { seed: 'daily' });
    await fresh.press('finish');
    await fresh.close();
    await old.draw();
    await old.hide();
    expect((await openPage(EASY_DAILY, device)).state).toMatchObject({ seed: EASY_DAY, status: 'won' });
    await old.press('newGame', { seed: 'daily' });
    expect(old.state.status).toBe('won');
    old.events();
    for (const command of ['restart', 'finish']) await old.press(command);
    expect(old.events()).toContainEqual(expect.objectContaining({ name: 'win', first: false }));
    expect(await old.tally()).toBe('1/2');
  });

  test('a changed date sets one day’s game aside and takes up the other’s, at no cost', async () => {
    const page = await openPage({ ...DAILY, date: '2031-03-01' });
    await page.draw();
    await page.ask({ date: null });
    await page.draw();
    await page.draw();
    await page.ask({ date: ' ２０３１‐03‐01' });
    expect(page.state).toMatchObject({ day: '2031-03-01', moves: 1 });
    await page.ask({ date: '2031-03-14' });
    expect([page.state.moves, await page.statistics()]).toEqual([2, []]);
    page.events();
    await page.ask({ date: '2031-02-30' });
    expect(page.events()).toMatchObject([{ name: 'error', attribute: 'date' }]);
  });

  test('the page hears of a new day once, be the deal on the table or on offer', async () => {
    const device = new FakeDevice();
    const daysHeard = (page) => page.events().flatMap(({ name, date }) => (name === 'daily' ? date : []));
    const [started, untouched] = [await openPage(DAILY, device), await openPage({ seed: 'daily' })];
    const dated = await openPage({ seed: 'daily', date: '2031-03-01' });
    await started.draw();
    await started.hide();
    expect(daysHeard(started)).toEqual([]);
    passMidnight();
    const pages = [started, untouched, await openPage(DAILY, device), dated];
    for (const page of [...pages, ...pages]) await page.ask();
    expect(pages.map(daysHeard)).toEqual([['2031-03-15'], ['2031-03-15'], ['2031-03-15'], []]);
  });
});

describe('with winnable', () => {
  test('the daily deal is the one that dailySeed gives, for today or for a date', async () => {
    const seeds = [];
    for (const date of ['2026-12-19', '2026-12-20', '2026-12-21']) {
      vi.setSystemTime(new Date(`${date}T12:00`));
      const { seed, position } = (await openPage({ seed: 'daily', winnable: true })).state;
      expect([seed, position]).toEqual([dailySeed(date), deal(shuffle(seed))]);
      passMidnight();
      expect((await openPage({ seed: 'daily', winnable: true, date })).state.seed).toBe(seed);
      seeds.push(seed);
    }
    expect(seeds).toContain('2026-12-20-2');
  });

  test('a given seed is dealt as it is, though it cannot be won', async () => {
    const { seed, position } = (await openPage({ seed: '10', winnable: true })).state;
    expect([seed, verdictOn(position)]).toEqual(['10', 'unwinnable']);
  });

  test('switching it on does not cost a started game', async () => {
    const page = await openPage({ seed: 'daily' });
    for (let day = 0; day < 3; day++, passMidnight()) {
      await page.ask({ winnable: false });
      await page.press('newGame', { seed: 'daily' });
      await page.draw();
      await page.ask({ winnable: true });
      expect(page.state.moves).toBe(1);
    }
  });
});
