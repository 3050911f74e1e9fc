import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { ORDERED_DECK } from '../src/engine/cards.js';
import { dailySeed } from '../src/solver.js';
import { SCRIPT } from './support/site.js';
import { Table } from './support/table.js';
import { useSite } from './support/use-site.js';

const { site, openGame } = useSite();
const DRAW = { type: 'draw' } as const;
const stored = (table: Table) => table.page.evaluate(() => ({ ...localStorage }));
const databases = (table: Table) => table.page.evaluate(() => indexedDB.databases());
const movesOn = (table: Table) => async () => (await table.state()).moves;

/** A deal that auto finish wins from the start: the reserve and the stock come up in order. */
const EASY = [...ORDERED_DECK.slice(1, 14).reverse(), ORDERED_DECK[0], ...ORDERED_DECK.slice(14)].join(' ');
const EASY_GAME = `storage-key="k" draw="1" deal="${EASY}"`;

async function reload(table: Table) {
  await table.page.reload();
  return table.state();
}

async function secondTab({ page }: Table) {
  const other = new Table(await page.context().newPage());
  await other.page.goto(page.url());
  await other.state();
  return other;
}

test('without storage-key nothing is stored', async () => {
  const table = await openGame(`draw="1" deal="${EASY}"`);
  await table.call('finish');
  expect(await table.call('getStatistics')).toMatchObject([{ played: 1, won: 1 }]);
  expect((await reload(table)).moves).toBe(0);
  expect([await stored(table), await databases(table)]).toEqual([{}, []]);
});

test("a reload straight after a move brings back the game, its history, its clock and the player's settings", async () => {
  const table = await openGame('storage-key="k"');
  await table.press('Menu', 'Settings', 'Left-handed table', 'Dark', 'Close', 'New game', 'Draw 1', 'Deal');
  for (let draws = 0; draws < 3; draws++) await table.drag(DRAW);
  await table.button('Undo').click();
  const before = await table.state();
  const after = await reload(table);
  expect(after).toEqual({ ...before, elapsedMs: expect.any(Number) });
  expect(after.elapsedMs).toBeGreaterThanOrEqual(before.elapsedMs);
  expect((await table.events())[0]).toMatchObject({ name: 'deal', cause: 'restore' });
  const chosen = () => table.element.locator('label:has(:checked), [aria-checked="true"]').allTextContents();
  await table.press('Menu', 'Settings');
  expect(await chosen()).toEqual(['Left-handed table', 'Show the clock', 'Normal', 'Dark']);
  await table.press('Close', 'New game');
  expect(await chosen()).toEqual(['Any', 'Canfield', 'Draw 1', 'First two']);
});

test(
  'statistics count a game once, however it is undone, reloaded or replayed, and the player sees them',
  { tags: 'slow' },
  async () => {
    const table = await openGame(EASY_GAME);
    for (const step of ['finish', 'undo', 'redo']) await table.call(step);
    await reload(table);
    for (const step of ['restart', 'finish', 'newGame']) await table.call(step);
    await table.drag(DRAW);
    await table.call('newGame');
    await reload(table);
    expect(await table.call('getStatistics')).toEqual([
      {
        rules: { draw: 1, redeals: 'unlimited', autoPlay: 'base', buildOnBase: 'allow' },
        ...{ played: 2, won: 1, currentStreak: 0, bestStreak: 1, bestTimeMs: expect.any(Number), fewestMoves: 1 },
        unassisted: { won: 1, bestTimeMs: expect.any(Number), fewestMoves: 1 },
      },
    ]);
    await table.press('Menu', 'My games', 'All statistics');
    expect(await table.element.getByRole('dialog').textContent()).toMatch(
      /Draw 1Played2Won1Win rate50%Streak0Best streak1Won with help0Best time0:00Fewest moves1/,
    );
  },
);

describe('two tabs', { tags: 'slow' }, () => {
  test('follow each other move by move, so that a draw in one loses nothing of the other', async () => {
    const first = await openGame('storage-key="k" seed="21"');
    await first.drag(DRAW);
    const second = await secondTab(first);
    for (let draws = 0; draws < 30; draws++) await first.call('play', DRAW);
    await expect.poll(movesOn(second)).toBe(31);
    await second.expectShown();
    await second.drag(DRAW);
    expect((await reload(first)).moves).toBe(32);
  });

  test('show the same win', async () => {
    const first = await openGame(EASY_GAME);
    const second = await secondTab(first);
    await first.call('finish');
    await expect.poll(() => second.element.locator('[part~="status"]').textContent()).toContain('52/52');
    expect((await second.expectShown()).status).toBe('won');
    expect((await second.events()).map(({ name }) => name)).not.toContain('win');
  });

  test('keep both lines of play if they move at the same moment', async () => {
    const first = await openGame('storage-key="k" seed="21"');
    await first.element.evaluate(async (game) => {
      const twin = document.body.appendChild(game.cloneNode());
      await twin.getState();
      const draws = (count, on) => Array.from({ length: count }, () => on.play({ type: 'draw' }));
      await Promise.all([...draws(2, game), ...draws(5, twin)]);
      twin.remove();
    });
    await expect.poll(movesOn(first)).toBe(5);
    await reload(first);
    expect((await first.call('getHistory')).map(({ moves }) => moves).sort()).toEqual([2, 5]);
  });
});

test('a move made as the page is left is kept', { tags: 'slow' }, async () => {
  const table = await openGame('storage-key="k"');
  for (let moves = 1; moves <= 5; moves++) {
    const reloaded = table.page.waitForEvent('load');
    await table.element.evaluate((game) => void game.play({ type: 'draw' }).then(() => location.reload()));
    await reloaded;
    expect((await table.state()).moves).toBe(moves);
  }
});

test.each([
  ['damaged', '{"version":1,"sa'],
  ['newer version', '{"version":2}'],
])('stored data that is %s is reported and set aside', async (fault, text) => {
  const table = await openGame();
  await table.page.evaluate((text) => localStorage.setItem('canfield-game:k:game', text), text);
  await table.element.evaluate((game) => game.setAttribute('storage-key', 'k'));
  await table.state();
  await table.drag(DRAW);
  expect(await table.events()).toContainEqual({
    name: 'error',
    code: 'storage-unreadable',
    message: expect.stringContaining(fault),
  });
  await reload(table);
  expect(Object.values(await stored(table))).toContain(text);
});

test(
  'when storage is full the player is told, an import is refused, and the moves are kept once there is room',
  { tags: 'slow' },
  async () => {
    const table = await openGame('seed="21"');
    await table.call('play', DRAW);
    const records = await table.call('exportRecords');
    const devtools = await table.page.context().newCDPSession(table.page);
    const origin = new URL(table.page.url()).origin;
    await devtools.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 1 });
    await table.page.goto(site().publish(`${SCRIPT}<canfield-game storage-key="k" seed="22"></canfield-game>`));
    await table.drag(DRAW);
    await table.element.getByText('not being saved').first().waitFor();
    await expect(table.call('importRecords', records)).rejects.toThrow(/storage cannot keep them/);
    await table.drag(DRAW);
    const errors = (await table.events()).filter(({ name }) => name === 'error');
    expect(errors).toMatchObject([{ code: 'storage-unavailable' }]);

    await devtools.send('Storage.overrideQuotaForOrigin', { origin });
    await table.drag(DRAW);
    await table.element.locator('[part~="notice"]', { hasText: 'not being saved' }).waitFor({ state: 'detached' });
    expect((await reload(table)).moves).toBe(3);
  },
);

test('a backup restores every game after the site’s data is cleared with the page open', async () => {
  const table = await openGame('storage-key="k"');
  for (const step of ['newGame', 'newGame', 'getState']) await table.call('play', DRAW).then(() => table.call(step));
  const [games, backup] = [await table.call('getHistory'), await table.call('exportRecords')];
  const devtools = await table.page.context().newCDPSession(table.page);
  await devtools.send('Storage.clearDataForOrigin', { origin: new URL(table.page.url()).origin, storageTypes: 'all' });
  await expect.poll(() => table.call('getHistory')).toHaveLength(1);
  await table.call('importRecords', backup);
  await reload(table);
  expect((await table.call('getHistory')).map(({ id }) => id)).toEqual(games.map(({ id }) => id));
});

test('a database that does not open is not waited for, and its game comes when it does', { tags: 'slow' }, async () => {
  const table = await openGame('storage-key="k"');
  await table.call('play', DRAW);
  const blocker = await table.page.context().newPage();
  await blocker.goto(site().publish(''));
  await blocker.evaluate(() => {
    const request = indexedDB.open('canfield-game:k', 2);
    const keepBusy = (upgrade) => {
      if (globalThis.isDone) upgrade.abort();
      else upgrade.objectStore('entries').count().onsuccess = () => keepBusy(upgrade);
    };
    request.onerror = (event) => event.preventDefault();
    return new Promise((begun) => (request.onupgradeneeded = () => begun(keepBusy(request.transaction))));
  });
  expect((await reload(table)).moves).toBe(0);
  await table.element.getByText('not being saved').first().waitFor();
  await blocker.evaluate(() => (globalThis.isDone = true));
  await expect.poll(movesOn(table)).toBe(1);
  await table.element.locator('[part~="notice"]', { hasText: 'not being saved' }).waitFor({ state: 'detached' });
});

test('the script of release 3 can come and go between visits, and nothing is lost', async () => {
  const body = gunzipSync(readFileSync(new URL('fixtures/release-48224a6.js.gz', import.meta.url)));
  site().server.pages.set('/release-3.js', { body, type: 'text/javascript' });
  const table = await openGame(EASY_GAME);
  const ours = table.page.url();
  const theirs = site().publish(
    `${SCRIPT.replace('canfield-game', 'release-3')}<canfield-game ${EASY_GAME}></canfield-game>`,
  );
  const records = async () => [await table.call('getHistory'), await table.call('getStatistics')];
  await table.page.clock.setFixedTime(Date.now() - 30 * 86_400_000);
  for (const step of ['finish', 'restart']) await table.call(step);
  await table.call('play', DRAW);
  await table.page.clock.setFixedTime(Date.now());
  await reload(table);
  const [[playing, won], statistics] = await records();

  await table.page.goto(theirs);
  expect(await table.call('getStatistics')).toEqual(statistics);
  await table.call('play', DRAW);
  await table.call('newGame');
  await table.call('importRecords', await table.call('exportRecords'));
  expect((await table.events()).filter(({ name }) => name === 'error')).toEqual([]);

  await table.page.goto(ours);
  expect(await records()).toMatchObject([[{ id: playing.id, moves: 2, outcome: 'lost' }, won], statistics]);
});

test('a device that has slept through midnight deals today’s game when it wakes', async () => {
  const table = new Table(await site().newPage({ timezoneId: 'UTC' }));
  await table.page.clock.install({ time: '2030-01-01T20:00:00Z' });
  await table.page.goto(site().publish(`${SCRIPT}<canfield-game seed="daily"></canfield-game>`));
  await table.state();
  await table.page.clock.setSystemTime('2030-01-02T08:00:00Z');
  await table.page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await expect.poll(() => table.page.evaluate(() => globalThis.heard.at(-1).state.seed)).toBe(dailySeed('2030-01-02'));
});

test(
  "at midnight a started daily game stays, across a reload too, and today's is offered",
  { tags: 'slow' },
  async () => {
    const table = new Table(await site().newPage({ timezoneId: 'Pacific/Auckland' }));
    await table.page.clock.install({ time: '2030-01-01T23:50:00+13:00' });
    await table.page.goto(site().publish(`${SCRIPT}<canfield-game seed="daily" storage-key="k"></canfield-game>`));
    await table.drag(DRAW);
    await table.page.clock.fastForward('15:00');
    await table.button('Play today’s deal').waitFor();
    expect(await reload(table)).toMatchObject({ day: '2030-01-01', moves: 1 });
    await table.button('Play today’s deal').click();
    expect(await table.state()).toMatchObject({ day: '2030-01-02', moves: 0 });
  },
);
