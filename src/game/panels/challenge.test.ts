// Games that travel between friends, and the day's ritual.
import { describe, expect, test, vi } from 'vitest';
import { DAY_MS } from '../../base/dates.js';
import { Words } from '../../lang/words.js';
import { dailyFigures, describeNextDeal, weekOf } from '../../table/text/daily.js';
import { rowOf } from '../../table/text/game-list.js';
import { compareResults, sharedIn, shareOf } from '../../table/text/share.js';
import { EASY_DEAL, FakeDevice, openPage, WORDS } from '../testing/page.js';
import { SlowSolver } from '../testing/slow-solver.js';
import { useFakeTime } from '../testing/time.js';

/** A Tuesday, whose deal auto finish wins in draw 1. */
const DAY = '2031-04-08';
useFakeTime(new Date(`${DAY}T12:00`));

const KEPT = { storageKey: 'k', seed: '7' };

function linkIn({ snapshot, screen }, subject) {
  const shared = sharedIn(snapshot, screen.panel?.type === 'share' ? screen.panel : undefined);
  return shareOf(WORDS, shared, subject, 'https://example.com/?game={game}').address;
}

async function friendWhoWon() {
  const friend = await openPage({ deal: EASY_DEAL, draw: 1 });
  await friend.draw(2);
  await friend.press('finish');
  return friend;
}

async function challenged() {
  const [link, page] = [linkIn(await friendWhoWon(), 'shareResult'), await openPage(KEPT)];
  await page.call('open', link);
  await page.call('getState');
  return { link, page };
}

const RESULT = { status: 'won', moves: 3, elapsedMs: 0, counts: { hints: 0, undos: 0, restarts: 0 }, assisted: false };

describe('a challenge', () => {
  test('starts the same cards afresh, and says how the friend did', async () => {
    const { page } = await challenged();
    expect(page.state).toMatchObject({ moves: 0, position: { rules: { draw: 1 } } });
    expect(page.notice).toMatchObject({
      text: /same cards/,
      note: expect.stringMatching(/Won · Moves 3.*\nCanfield, Draw 1$/),
    });
  });

  test('keeps the friend’s result over a reload, leaving and resuming, and a merge', async () => {
    const { page } = await challenged();
    await page.draw();
    const back = await page.reload();
    const [{ id, challenge }] = await back.call('getHistory');
    expect([challenge, back.snapshot.challenge]).toMatchObject([RESULT, RESULT]);
    await back.call('open', 'another seed');
    await back.call('getState');
    expect(back.snapshot.challenge).toBe(undefined);
    const other = await openPage(KEPT, new FakeDevice());
    await other.importFrom(back);
    await other.call('resume', id);
    await other.press('finish');
    expect(compareResults(WORDS, other.snapshot).split('\n')).toEqual([
      'You did better.',
      expect.stringMatching(/^You: Won · Moves 2/),
      expect.stringMatching(/^Your friend: Won · Moves 3/),
      'Canfield, Draw 1',
    ]);
    expect(rowOf(WORDS, other.snapshot, (await other.overview()).games[0]).rivalry).toMatch(/^You did better/);
  });

  test('goes back to the player’s own progress when its link is opened again', async () => {
    const { page, link } = await challenged();
    await page.draw(2);
    await page.call('open', 'another seed');
    await page.call('open', link);
    expect((await page.call('getState')).moves).toBe(2);
  });

  test('that is sent back shows the first player their own win beside the friend’s', async () => {
    const [first, second] = [await friendWhoWon(), await openPage(KEPT)];
    await second.call('open', linkIn(first, 'shareResult'));
    await second.press('finish');
    await first.call('newGame');
    await first.call('open', linkIn(second, 'shareResult'));
    expect(first.state).toMatchObject({ status: 'won', moves: 3 });
    expect(compareResults(WORDS, first.snapshot)).toMatch(/^Your friend did better/);
  });

  test('is not replaced by the player’s own result, when they try its link', async () => {
    const { page } = await challenged();
    await page.press('finish');
    await page.call('open', linkIn(page, 'shareResult'));
    await page.call('getState');
    expect(page.snapshot.challenge).toMatchObject(RESULT);
  });

  test('is not met by playing on from the friend’s own moves', async () => {
    const { page } = await challenged();
    const friend = await openPage({ deal: EASY_DEAL, draw: 1 });
    await friend.draw();
    await page.call('open', linkIn(friend, 'sharePosition'));
    await page.call('getState');
    await page.press('finish');
    expect([page.state.status, compareResults(WORDS, page.snapshot)]).toEqual(['won', undefined]);
    expect((await page.call('getHistory'))[0].challenge).toBe(null);
  });

  test('lets the friend’s game be watched, and leaves the player’s as it is', async () => {
    const { page } = await challenged();
    await page.press('finish');
    await page.accept('watchFriend');
    await page.call('getState');
    expect([page.snapshot.replay?.length, page.state.moves]).toEqual([3, 1]);
  });
});

test('a position’s link goes back to the player’s own progress too', async () => {
  const friend = await openPage({ seed: '21' });
  await friend.draw();
  const [link, page] = [linkIn(friend, 'sharePosition'), await openPage(KEPT)];
  await page.call('open', link);
  await page.call('getState');
  await page.draw(2);
  await page.call('open', 'another seed');
  await page.call('open', link);
  expect((await page.call('getState')).moves).toBe(3);
});

test('a win in My games is shared as a challenge or as a replay', async () => {
  const friend = await friendWhoWon();
  await friend.call('newGame');
  await friend.press('shareStored', { attempt: (await friend.overview()).games[0].attempt });
  await friend.call('getState');
  const [taker, watcher] = [await openPage(KEPT), await openPage(KEPT)];
  await taker.call('open', linkIn(friend, 'shareResult'));
  await watcher.call('open', linkIn(friend, 'shareReplay'));
  await Promise.all([taker.call('getState'), watcher.call('getState')]);
  expect(taker.snapshot.challenge).toMatchObject(RESULT);
  expect([watcher.snapshot.replay?.length, watcher.state.seed]).toEqual([3, '7']);
});

describe('open()', () => {
  const LINK = 'https://example.com/?seed=42&draw=1&redeals=2';

  test.each([
    `${LINK}\n> ${LINK}`,
    `[${LINK}](${LINK})`,
    `See https://news.example/?id=3 and then ${LINK}.`,
    LINK.replaceAll('&', '&amp;'),
  ])('finds one game, with all its rules, in %j', async (text) => {
    const page = await openPage({});
    await page.call('open', text);
    expect(await page.call('getState')).toMatchObject({ seed: '42', position: { rules: { draw: 1, redeals: 2 } } });
  });

  test('takes a code that a reply has quoted for one game', async () => {
    const { page, link } = await challenged();
    expect((await page.paste(`Sure!\n> [${link}](${link})`)).readings).toHaveLength(1);
  });

  test('takes a link whose label is its own start for one game', async () => {
    const { page, link } = await challenged();
    expect((await page.paste(`[${link.slice(0, 60)}…](${link})`)).readings).toHaveLength(1);
  });

  test('takes no result that has lost its link for a seed', async () => {
    const page = await openPage({});
    await expect(page.call('open', 'Canfield · Daily deal, Jan 5\nWon\nMoves 72')).rejects.toThrow('no game');
  });

  test('is not lost while the page’s first deal is slow to come', async () => {
    const solver = new SlowSolver();
    const page = await openPage({ seed: 'daily' }, undefined, solver.run);
    await vi.advanceTimersByTimeAsync(300);
    const opening = page.call('open', LINK);
    await vi.advanceTimersByTimeAsync(300);
    solver.answerAll();
    await opening;
    expect(page.state.seed).toBe('42');
  });

  test('rejects with the cause, and leaves the game alone', async () => {
    const { page, link } = await challenged();
    await page.draw();
    const before = page.state;
    await expect(page.call('open', link.slice(0, -4))).rejects.toThrow('part of the game is missing');
    await expect(page.call('open', link.replace('-m', '-mA'))).rejects.toThrow('damaged');
    await expect(page.call('open', `${LINK} ${LINK}1`)).rejects.toThrow('more than one game');
    await expect(page.call('open', 7)).rejects.toThrow('takes text');
    expect(await page.call('getState')).toEqual(before);
  });
});

describe('the daily deal', () => {
  const DAILY = { storageKey: 'k', seed: 'daily', draw: 1 };

  async function won() {
    const page = await openPage(DAILY);
    await page.press('finish');
    await page.runner.answerOf('countSolution');
    await page.call('getState');
    return page;
  }

  test('shows the streak of days, the week, the solver’s moves and the time until the next', async () => {
    const { snapshot } = await won();
    const figures = Object.fromEntries(dailyFigures(snapshot));
    expect(figures).toEqual({ dayStreak: '1', yourMoves: '1', solversMoves: '1' });
    const ticksIn = (words) => weekOf(words, DAY, snapshot.calendar).findIndex(({ isWon }) => isWon);
    expect([new Words('en', 'US'), new Words('en', 'GB'), new Words('ar', 'EG')].map(ticksIn)).toEqual([2, 1, 3]);
    expect(describeNextDeal(WORDS, snapshot)).toBe('Next deal in 12 h 0 min');
  });

  test('that has been won is shown without giving up the game on the table', async () => {
    const page = await won();
    await page.deal({ kind: 'none' });
    await page.call('getState');
    await page.draw();
    await page.deal({ kind: 'today' });
    expect(await page.call('getState')).toMatchObject({ day: DAY, status: 'won' });
    expect(await page.tally()).toBe('1/1');
  });

  test('that has been won is not offered as the next game', async () => {
    const page = await won();
    await page.call('open', linkIn(await friendWhoWon(), 'shareResult'));
    await page.call('getState');
    await page.press('finish');
    await page.call('getState');
    expect(page.notice.offers.at(-1)).toBe('newGame');
  });

  test('under the player’s own rules is one press away from a friend’s under others', async () => {
    const [friend, page] = [await won(), await openPage({ ...DAILY, draw: 3 })];
    await page.draw(2);
    await page.call('open', linkIn(friend, 'shareResult'));
    expect([(await page.call('getState')).position.rules.draw, page.snapshot.todaysDeal]).toEqual([1, DAY]);
    await page.press('playDay');
    expect(await page.call('getState')).toMatchObject({ moves: 2, position: { rules: { draw: 3 } } });
  });

  test('that New game has left can be resumed from My games', async () => {
    const page = await openPage(DAILY);
    await page.draw(2);
    await page.call('newGame');
    const [{ label, intent }] = rowOf(WORDS, page.snapshot, (await page.overview()).games[0]).buttons;
    await page.press(intent.type, intent);
    expect([label, await page.call('getState')]).toMatchObject(['Resume', { day: DAY, moves: 2 }]);
    await page.press('finish');
    expect(await page.tally()).toBe('1/1');
  });

  test('of a past day opens at its win, whatever rules the player has now', async () => {
    const page = await won();
    vi.setSystemTime(Date.now() + DAY_MS);
    await page.deal({ kind: 'none', draw: 3 });
    await page.overview();
    await page.press('playDay', { day: DAY });
    expect(await page.call('getState')).toMatchObject({ day: DAY, status: 'won' });
  });

  test('of today takes the place of a past day that has been won, on a reload', async () => {
    vi.setSystemTime(Date.now() + DAY_MS);
    const page = await openPage(DAILY);
    await page.press('playDay', { day: DAY });
    await page.call('getState');
    await page.press('finish');
    expect(page.state).toMatchObject({ day: DAY, status: 'won' });
    expect((await page.reload()).state.day).toBe('2031-04-09');
  });
});
