// A result stays as it was made.
import { describe, expect, test, vi } from 'vitest';
import { readSave } from '../../engine.js';
import { parseSave } from '../../saves/read.js';
import { runToEnd } from '../../base/slices.js';
import { dailySeed } from '../../solver.js';
import { EASY_DEAL, FakeDevice, openPage, visit } from '../testing/page.js';
import { passMidnight, useFakeTime } from '../testing/time.js';

useFakeTime(new Date(2031, 3, 7, 12));

const KEPT = { storageKey: 'k' };
const EASY = { ...KEPT, deal: EASY_DEAL };
/** Nothing can be played in this deal. */
const STUCK = { ...KEPT, seed: '2026-12-20' };

const gamesIn = async (page) => (await page.call('getHistory')).map(({ outcome, moves }) => `${outcome} ${moves}`);
const endsIn = (page) => page.events().flatMap(({ name, outcome }) => (name === 'end' ? outcome : []));
const gameOf = async (page) => runToEnd(parseSave(await page.call('save')));

async function win(page) {
  while (page.state.status !== 'won') await page.call('play', await page.call('hint'));
}

describe('a win', () => {
  async function won() {
    const page = await openPage(EASY);
    await page.draw();
    vi.advanceTimersByTime(9000);
    await page.press('finish');
    return { page, record: (await page.call('getHistory'))[0] };
  }

  test.each([['restart'], ['undo', 'undo']])('stays as it was beside play after %s', async (...commands) => {
    const { page, record } = await won();
    for (const command of commands) await page.press(command);
    expect(await page.call('getHistory')).toEqual([record]);
    await page.draw();
    const back = await page.reload();
    expect(await back.call('getHistory')).toMatchObject([{ outcome: 'playing', moves: 1 }, record]);
    expect([readSave(record.save).status, back.state.status]).toEqual(['won', 'playing']);
    await back.press('finish');
    expect(back.events().find(({ name }) => name === 'win').first).toBe(false);
    expect([await gamesIn(back), await back.tally()]).toEqual([['won 2', 'won 2'], '1/1']);
  });

  test('still counts, with its own time, after an undo and a redo', async () => {
    const { page, record } = await won();
    await page.press('undo');
    vi.advanceTimersByTime(60_000);
    await page.hide();
    await page.press('redo');
    expect(page.snapshot).toMatchObject({ winCounts: true, state: { elapsedMs: 9000 } });
    expect(await page.call('getHistory')).toEqual([record]);
  });

  test('is watched to its end while the table has gone back through it', async () => {
    const { page } = await won();
    await page.press('undo');
    await page.takeUp('watch');
    expect(page.snapshot.replay).toHaveLength(2);
  });
});

test('a stuck game is lost while it stands there, even if it is only set aside', async () => {
  const page = await openPage({ ...KEPT, seed: '16' });
  await page.draw(12);
  expect(await page.tally()).toBe('');
  await page.press('play', { move: { type: 'play', card: '3D', to: 'column-3' } });
  await page.press('playDay');
  expect([await page.tally(), await gamesIn(page)]).toEqual(['0/1', ['lost 13']]);
  await page.takeUp('playOn');
  await page.press('undo');
  expect([await page.tally(), await gamesIn(page), endsIn(page)]).toEqual(['', ['playing 12'], []]);
});

describe('canfield-end', () => {
  test('fires once for a win, however it is won again', async () => {
    const page = await openPage(EASY);
    for (const command of ['finish', 'undo', 'redo', 'restart', 'finish', 'restart']) await page.press(command);
    await page.draw();
    await page.press('newGame');
    expect(endsIn(page)).toEqual(['won']);
  });

  test('fires for a game that is given up, with that game, and again only if it is then won', async () => {
    const page = await openPage(EASY);
    await page.draw();
    page.events();
    await page.press('newGame');
    expect(page.events()).toMatchObject([{ name: 'end', outcome: 'lost', state: { moves: 1 } }, { name: 'deal' }, {}]);
    for (const ending of ['newGame', 'finish']) {
      await page.call('resume', (await page.call('getHistory'))[0].id);
      await page.draw();
      await page.press(ending);
    }
    expect(endsIn(page)).toEqual(['won']);
  });

  test('calls the solver’s win a loss, and so a stuck game that is given up', async () => {
    const [watched, stuck] = [await openPage(EASY), await openPage(STUCK)];
    await watched.watchItWon();
    await stuck.draw(12);
    await stuck.press('newGame');
    expect([endsIn(watched), endsIn(stuck)]).toEqual([['lost'], ['lost']]);
  });
});

describe('the calendar', () => {
  const streakOf = async (page) => (await page.call('getCalendar')).currentStreak;

  test('runs on over other rules, and counts a later day when it comes', async () => {
    const page = await openPage({ ...KEPT, seed: 'daily' });
    await win(page);
    await page.deal({ draw: 1 });
    await page.press('playDay', { day: '2031-04-08' });
    await page.press('finish');
    expect(await streakOf(page)).toBe(1);
    passMidnight();
    expect(await streakOf(page)).toBe(2);
  });

  test.each([
    ['Today', (page) => page.press('playDay')],
    ['New game', (page) => page.deal({ kind: 'today' })],
    ['a script', (page) => page.call('newGame', { seed: 'daily' })],
    ['Today, after Deal', (page) => page.deal().then(() => page.press('playDay'))],
  ])('has today’s deal under the player’s rules, after a friend’s game: %s', async (_, turnToToday) => {
    const page = await openPage(KEPT);
    await page.press('takeUp', { use: 'deal', game: await gameOf(await openPage({ variant: 'rainbow' })) });
    await turnToToday(page);
    expect(page.state).toMatchObject({ seed: dailySeed('2031-04-07'), position: { rules: { draw: 3 } } });
  });

  test('opens a day’s current try, under whichever rules that has', async () => {
    const page = await openPage({ ...KEPT, seed: 'daily' });
    await page.draw(5);
    await page.press('newGame');
    await page.takeUp('deal');
    await page.draw(2);
    for (const draw of [3, 1]) {
      await page.press('playDay', { day: '2031-04-01' });
      await page.deal({ draw });
      await page.overview();
      await page.press('playDay', { day: '2031-04-07' });
      expect(await page.call('getState')).toMatchObject({ day: '2031-04-07', moves: 2 });
    }
  });
});

test('a window keeps its own game, over a reload too, while another window moves in a different one', async () => {
  const first = await openPage(KEPT);
  await first.draw();
  let second = await openPage(KEPT, first.device);
  await second.press('playDay', { day: '2031-04-01' });
  for (const moves of [0, 1]) {
    await first.draw();
    expect(second.state).toMatchObject({ day: '2031-04-01', moves });
    second = await second.reload();
    expect(second.state).toMatchObject({ day: '2031-04-01', moves });
    await second.draw();
  }
  expect((await first.reload()).state).toMatchObject({ day: null, moves: 3 });
});

test.each(['playOn', 'watch'])('a friend’s game starts the clock and the counts at zero: %s', async (use) => {
  const [friend, page] = [await openPage({ seed: '21' }), await openPage({ undos: 5 })];
  await friend.draw(3);
  await friend.call('hint');
  vi.advanceTimersByTime(60_000);
  await friend.press('undo');
  await page.press('takeUp', { use, game: await gameOf(friend) });
  await page.press('seek', { moves: use === 'watch' ? 1 : 2 });
  await page.press(use === 'watch' ? 'tryAgain' : 'stopLookingBack');
  expect(page.state).toMatchObject({ seed: '21', elapsedMs: 0, counts: { hints: 0, undos: 0, restarts: 0 } });
});

test('a game’s path does not grow as two tabs take turns', async () => {
  const device = new FakeDevice();
  const tabs = [await openPage(KEPT, device), await openPage(KEPT, device)];
  for (let move = 0; move < 40; move++) await tabs[move % 2].draw();
  const attempts = (await device.rows('k')).filter(({ entry }) => entry.kind === 'attempt');
  expect(attempts.map(({ entry }) => [entry.moves, entry.path.split('/').length])).toEqual([[40, 3]]);
});

test('a backup is plain ASCII, so no encoding can change its seeds', async () => {
  const page = await visit(new FakeDevice(), { seed: 'crème 日本 🂡' }, 1);
  const [text, other] = [await page.call('exportRecords'), await openPage({ seed: 'crème 日本 🂡' })];
  await other.call('importRecords', Buffer.from(text).toString('latin1'));
  expect(await other.call('getHistory')).toMatchObject([{ seed: 'crème 日本 🂡' }]);
});
