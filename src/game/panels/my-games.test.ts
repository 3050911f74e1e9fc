// What New game and My games do to the player's games.
import { describe, expect, test } from 'vitest';
import { createSave, deal, shuffle, variants } from '../../engine.js';
import { dailySeed } from '../../solver.js';
import { EASY_DEAL, FakeDevice, openPage } from '../testing/page.js';
import { useFakeTime } from '../testing/time.js';

/** This day's own deal cannot be won. */
const DAY = '2026-12-20';
useFakeTime(new Date(`${DAY}T12:00`));

async function seedAfter(page, action) {
  await action;
  return (await page.call('getState')).seed;
}

describe('today’s deal', () => {
  test.each([{}, { seed: '7' }, { seed: 'daily' }])('can be won, even after Any: %j', async (tag) => {
    const device = new FakeDevice();
    const page = await openPage({ ...tag, storageKey: 'k' }, device);
    await page.deal({ kind: 'none' });
    expect(await seedAfter(page, page.deal({ kind: 'today' }))).toBe(dailySeed(DAY));
    await page.close();
    expect((await openPage({ ...tag, storageKey: 'k' }, device)).state.day).toBe(DAY);
  });

  test('costs nothing while it is on the table', async () => {
    const page = await openPage({});
    await seedAfter(page, page.deal({ kind: 'today' }));
    await page.draw();
    await seedAfter(page, page.deal({ kind: 'today' }));
    expect([page.state.moves, await page.tally()]).toEqual([1, '']);
  });
});

test('Deal keeps the page’s scoring while the variant is the page’s', async () => {
  const page = await openPage({ scoring: 'casino' });
  await page.deal({ draw: 1 });
  expect(page.state.score).not.toBe(null);
});

describe('a game from My games', () => {
  /** A casino game of two moves that was given up, and then a standard game of one move. */
  async function withTwoGames() {
    const page = await openPage({ storageKey: 'k' });
    await page.deal({ variant: 'casino' });
    await page.draw(2);
    const casino = page.state;
    await page.deal({ variant: 'page' });
    await page.draw();
    page.events();
    return { page, casino, standard: page.state };
  }

  test('is tried again under its own rules and scoring, and is not charged twice', async () => {
    const { page, casino } = await withTwoGames();
    await page.takeUp('deal', 1);
    await page.draw();
    expect(page.state).toMatchObject({ seed: casino.seed, score: -47, position: { rules: variants.casino } });
    const { records, games } = await page.overview();
    expect(records).toMatchObject([{ rules: variants.casino, played: 1, balance: -47 }]);
    expect(games.map(({ attempt }) => attempt.stage)).toEqual(['started', 'started', 'given up']);
  });

  test('is watched while the game on the table waits, and the page hears nothing', async () => {
    const { page, casino, standard } = await withTwoGames();
    await page.takeUp('watch', 1);
    await page.press('seek', { moves: 2 });
    expect([page.snapshot.state.position, page.state]).toEqual([casino.position, standard]);
    await page.press('stopLookingBack');
    expect([page.snapshot.state, page.events()]).toEqual([standard, []]);
  });

  test('is reviewed as help with its own deck, and no other', { tags: 'slow' }, async () => {
    const { page } = await withTwoGames();
    await page.takeUp('review', 1);
    expect([page.snapshot.review.moves, page.state.assisted]).toEqual([2, false]);
    await page.press('stopLookingBack');
    expect(page.snapshot.review).toBe(undefined);
    await page.takeUp('deal', 1);
    expect(page.state.assisted).toBe(true);
  });

  test('is not what the page’s review() is about', { tags: 'slow' }, async () => {
    const { page } = await withTwoGames();
    await page.takeUp('watch', 1);
    expect((await page.call('review')).chances).toHaveLength(2);
  });

  test('that has lost its moves can still be tried again', async () => {
    const page = await openPage({ deal: EASY_DEAL });
    const start = page.state.position;
    await page.draw();
    await page.press('newGame');
    const [{ attempt }] = (await page.overview()).games;
    await page.press('takeUpStored', { use: 'deal', attempt: { ...attempt, save: null } });
    expect((await page.call('getState')).position).toEqual(start);
  });

  describe('that is tried from one of its moves', () => {
    async function watchingLostGame(attributes) {
      const page = await openPage({ deal: EASY_DEAL, ...attributes });
      await page.draw(2);
      await page.call('newGame', { seed: '21' });
      await page.takeUp('watch');
      await page.press('seek', { moves: 1 });
      return page;
    }

    test('counts as that game would, with one more undo', async () => {
      const page = await watchingLostGame();
      expect(await page.tally()).toBe('0/1');
      await page.press('tryAgain');
      expect(await page.call('getState')).toMatchObject({ moves: 1, counts: { undos: 1 } });
      await page.press('finish');
      expect(await page.tally()).toBe('1/1');
    });

    test('is still the deal of its day', async () => {
      const page = await openPage({ seed: 'daily' });
      await page.draw(2);
      await page.press('newGame');
      await page.takeUp('watch');
      await page.press('tryAgain');
      expect((await page.call('getState')).day).toBe(DAY);
    });

    test.each([[{ controls: 'fixed' }], [{ undos: 0 }]])('is not offered under %j', async (attributes) => {
      expect((await watchingLostGame(attributes)).snapshot.lookBack).toEqual({ mayTryAgain: false });
    });
  });

  test('that counted for nothing does not count when it is tried again', async () => {
    const page = await openPage({ game: createSave(deal(shuffle('2031-04-08'), { draw: 1 })) });
    await page.press('finish');
    await page.takeUp('deal');
    await page.press('finish');
    expect([page.state.status, await page.tally()]).toEqual(['won', '']);
  });
});

describe('pasted text', () => {
  async function readingsOf(text, attributes) {
    const page = await openPage({ seed: '21', ...attributes });
    return (await page.paste(text)).readings.map(({ origin, day }) => [origin.seed, day]);
  }

  test('is a day’s deal if it has that day’s cards', async () => {
    expect(await readingsOf(dailySeed(DAY))).toEqual([[dailySeed(DAY), DAY]]);
    expect(await readingsOf('2026-12-21')).toEqual([['2026-12-21', '2026-12-21']]);
    expect(await readingsOf(`${DAY}-77`)).toEqual([[`${DAY}-77`, undefined]]);
  });

  test('that is a date with other cards offers the day’s deal second', async () => {
    expect(await readingsOf(DAY)).toEqual([
      [DAY, undefined],
      [dailySeed(DAY), DAY],
    ]);
  });

  test.each(['2026-13-01', '2026-02-30'])('such as %s is no day that can be played', async (seed) => {
    expect(await readingsOf(seed)).toEqual([[seed, undefined]]);
  });
});
