// getHistory(), resume(), getCalendar(), state.day and canfield-choice.
import { describe, expect, test, vi } from 'vitest';
import { readSave, variants } from '../engine.js';
import { EASY_DEAL, openPage } from '../game/testing/page.js';
import { useFakeTime } from '../game/testing/time.js';

useFakeTime();

describe('the list of games', () => {
  async function threeGames() {
    const page = await openPage({ storageKey: 'k', deal: EASY_DEAL });
    await page.press('finish');
    for (const seed of ['lost', 'daily']) {
      await page.press('newGame', { seed });
      await page.draw();
      vi.advanceTimersByTime(5000);
    }
    await page.ask({ deal: null, seed: 'only looked at' });
    return page;
  }

  test('has each started game, the last played first', async () => {
    const page = await threeGames();
    const games = await page.call('getHistory');
    const common = { id: expect.any(String), rules: variants.canfield, moves: 1, assisted: false, challenge: null };
    const [playedAt, save] = [Date.now() - 5000, expect.stringMatching(/^canfield=1;/)];
    expect(games).toEqual([
      { ...common, seed: '2031-03-14', day: '2031-03-14', outcome: 'playing', elapsedMs: 5000, playedAt, save },
      { ...common, seed: 'lost', day: null, outcome: 'lost', elapsedMs: 5000, playedAt, save },
      { ...common, seed: null, day: null, outcome: 'won', elapsedMs: 0, playedAt: playedAt - 5000, save },
    ]);
    expect(readSave(games[2].save).status).toBe('won');
    expect(await page.call('getHistory', { limit: 2 })).toEqual(games.slice(0, 2));
  });

  test('gives back a game that still counts, under the same id, and over a reload', async () => {
    const page = await openPage({ storageKey: 'k', deal: EASY_DEAL });
    await page.draw();
    await page.press('newGame');
    await page.draw();
    const { id } = (await page.call('getHistory'))[1];
    await page.call('resume', id);
    const back = await openPage({ storageKey: 'k', deal: EASY_DEAL }, page.device);
    await back.press('finish');
    expect(await back.call('getHistory')).toMatchObject([{ id, outcome: 'won', moves: 2 }, { outcome: 'playing' }]);
    expect(await back.tally()).toBe('1/1');
  });

  test('refuses a bad limit or id by name', async () => {
    const page = await threeGames();
    await expect(page.call('getHistory', { limit: -1 })).rejects.toThrow('limit must be a whole number from 0, not -1');
    await expect(page.call('getHistory', 5)).rejects.toThrow('takes { limit }');
    await expect(page.call('resume', 'x')).rejects.toThrow('There is no game "x"');
    expect(page.state.seed).toBe('only looked at');
  });
});

test('a game that another device went on with is listed beside the deal that replaced it here', async () => {
  const [here, there] = [await openPage({ seed: '21' }), await openPage({ seed: '21' })];
  await there.draw();
  await here.importFrom(there);
  await here.press('newGame');
  await here.draw(2);
  await there.draw(2);
  await here.importFrom(there);
  expect((await here.call('getHistory')).map(({ moves }) => moves).sort()).toEqual([1, 2, 3]);
});

test(
  'the calendar has the daily deals under any rules, and a streak of consecutive days won',
  { tags: 'slow' },
  async () => {
    const page = await openPage({ storageKey: 'k', seed: 'daily', winnable: true });
    async function play(date, ending) {
      await page.ask({ date });
      await page.call('newGame', { seed: 'daily' });
      expect(page.state.day).toBe(date);
      await page.draw();
      if (ending === 'lost') await page.press('newGame');
      while (ending === 'won' && page.state.status !== 'won') await page.call('play', await page.call('hint'));
      return { date, outcome: ending };
    }
    const days = [];
    for (const [day, ending] of Object.entries({ 13: 'won', 12: 'lost', 11: 'won', 10: 'won', 14: 'playing' })) {
      days.push(await play(`2031-03-${day}`, ending));
    }
    expect(await page.call('getCalendar')).toEqual({ days, currentStreak: 1, bestStreak: 2 });
    await play('2031-03-12', 'won');
    expect(await page.call('getCalendar')).toMatchObject({ currentStreak: 4, bestStreak: 4 });
    vi.setSystemTime(new Date(2031, 2, 15));
    expect(await page.call('getCalendar')).toMatchObject({ currentStreak: 0, bestStreak: 4 });
    const calendar = await page.call('getCalendar');
    await page.ask({ draw: 1 });
    expect(await page.call('getCalendar')).toEqual(calendar);
  },
);

test('the page hears of the player’s choices, and not of its own', async () => {
  const page = await openPage({ variant: 'rainbow' });
  await page.ask({ theme: 'light' });
  await page.choose('theme', 'dark');
  await page.deal();
  await page.deal({ variant: 'casino', draw: 3 });
  await page.deal({ variant: 'page', kind: 'winnable' });
  const choices = page.events().filter(({ name }) => name === 'choice');
  expect(choices.map(({ setting, value }) => `${setting}=${value}`).join(' ')).toBe(
    'theme=dark variant=casino draw=3 variant=rainbow winnable=true',
  );
});
