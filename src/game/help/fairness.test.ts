// What a deal costs and pays, and what counts as help.
import { describe, expect, test } from 'vitest';
import { EASY_DEAL, FakeDevice, openPage, visit } from '../testing/page.js';
import { EASY_SHUFFLE, openShuffled } from '../testing/shuffles.js';
import { useFakeTime } from '../testing/time.js';

useFakeTime();

const SCORED = { storageKey: 'k', scoring: 'casino' };

describe('play money', () => {
  test('a deal that is dealt and won again adds no win, no streak and no money', async () => {
    const page = await openShuffled(EASY_SHUFFLE, { ...SCORED, draw: 1 });
    for (let round = 0; round < 3; round++) {
      expect(await page.press('finish')).toBe(true);
      expect(page.snapshot).toMatchObject({ balance: 208, winCounts: round === 0 });
      await page.press('newGame', { seed: EASY_SHUFFLE });
    }
    expect(await page.statistics()).toMatchObject([{ played: 1, won: 1, bestStreak: 1 }]);
  });

  test('cards that the solver plays pay nothing', { tags: 'slow' }, async () => {
    const page = await openShuffled(EASY_SHUFFLE, { ...SCORED, draw: 1 });
    const { score } = page.state;
    await page.watchItWon();
    expect(page.snapshot).toMatchObject({ state: { status: 'won', score }, balance: score });
    expect(await page.tally()).toBe('0/1');
  });

  test.each(['canBeWon', 'hint'])(
    'a deal that is checked with %s and then dropped is paid for, and lost',
    async (ask) => {
      const page = await openPage({ storageKey: 'k', variant: 'casino' });
      await page.call(ask);
      await page.press('newGame');
      expect([page.snapshot.balance, await page.tally()]).toEqual([-47, '0/1']);
    },
  );

  test.each([{ seed: EASY_SHUFFLE }, { deal: EASY_DEAL }, { seed: 'daily' }, { difficulty: 'easy' }])(
    'a deal that was not shuffled blindly shows its score, and is practice: %j',
    async (attributes) => {
      const page = await openPage({ ...SCORED, draw: 1, ...attributes });
      await page.call('getState');
      await page.draw();
      await page.press('finish');
      expect(page.snapshot).toMatchObject({ isPractice: true, balance: 0, state: { score: expect.any(Number) } });
    },
  );

  test('a deal keeps its best score through an undo, a restart and another try', async () => {
    const page = await openShuffled(EASY_SHUFFLE, { ...SCORED, draw: 1 });
    const first = page.state.score;
    while (page.state.score < first + 15) await page.call('play', await page.call('hint'));
    const best = page.state.score;
    for (const command of ['undo', 'restart']) {
      await page.press(command);
      expect(page.state.score).toBeLessThan(best);
      expect(page.snapshot.balance).toBe(best);
    }
    await page.press('newGame');
    await page.takeUp('deal');
    await page.draw();
    expect(page.snapshot.balance).toBe(best);
    await page.press('finish');
    expect(page.snapshot.balance).toBe(208);
  });

  test('a winnable deal is practice, also when its seed is typed in afterwards', async () => {
    const page = await openPage({ ...SCORED, winnable: true });
    await page.draw();
    await page.press('newGame', { seed: page.state.seed });
    await page.draw();
    expect(page.snapshot).toMatchObject({ isPractice: true, balance: 0 });
  });
});

describe('it counts as help', () => {
  test('to have seen the reserve face up under other rules', async () => {
    const page = await openPage({ seed: '21' });
    await page.draw();
    await page.ask({ variant: 'superior' });
    expect(page.state.assisted).toBe(false);
    await page.ask({ variant: null });
    expect(page.state).toMatchObject({ moves: 1, assisted: true });
  });

  test('to have reviewed a stored game under replay', async () => {
    const device = new FakeDevice();
    await visit(device, { deal: EASY_DEAL }, 1);
    await (await openPage({ storageKey: 'k', deal: EASY_DEAL, replay: true }, device)).call('review');
    expect((await visit(device, { deal: EASY_DEAL })).state).toMatchObject({ moves: 1, assisted: true });
  });
});
