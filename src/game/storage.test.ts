// What is kept under a storage key, and what happens when storage fails or holds something damaged.
import { describe, expect, test, vi } from 'vitest';
import { DRAW, EASY_DEAL, FakeDevice, openPage, visit } from './testing/page.js';
import { useFakeTime } from './testing/time.js';

useFakeTime();

const KEPT = { storageKey: 'k' };
const EASY = { ...KEPT, deal: EASY_DEAL };

test('without a key, storage is never touched', async () => {
  const device = new FakeDevice();
  const uses = ['openDB', 'openChannel', 'localStorage'].map((name) => vi.spyOn(device, name));
  const page = await openPage({ deal: EASY_DEAL }, device);
  await page.choose('theme', 'dark');
  await page.press('finish');
  await page.close();
  expect(await page.tally()).toBe('1/1');
  expect([uses.flatMap(({ mock }) => mock.calls), vi.getTimerCount()]).toEqual([[], 0]);
});

test('each move is stored as it is made, and replaces the copy before it', async () => {
  const device = new FakeDevice();
  const page = await openPage(KEPT, device);
  await page.draw(3);
  const attempts = (await device.rows('k')).filter(({ entry }) => entry.kind === 'attempt');
  expect(attempts).toMatchObject([{ entry: { save: expect.stringContaining('moves=ddd;') } }]);
});

describe('after a reload', () => {
  test('the game is back, with its undo history, its clock and the player’s choices', async () => {
    const device = new FakeDevice();
    const page = await openPage({ ...KEPT, seed: '42' }, device);
    await page.deal({ draw: 1 });
    await page.choose('hand', 'left');
    await page.press('newGame');
    await page.draw(2);
    await page.press('undo');
    vi.advanceTimersByTime(30_000);
    await page.hide();
    const reloaded = await openPage({ ...KEPT, seed: ' 42', theme: 'dark' }, device);
    expect(reloaded.events()[0]).toMatchObject({ name: 'deal', cause: 'restore' });
    expect(reloaded.state).toEqual(page.state);
    expect(reloaded.state).toMatchObject({ canUndo: true, canRedo: true, elapsedMs: 30_000 });
    expect(reloaded.snapshot.settings).toMatchObject({ draw: 1, hand: 'left', theme: 'dark' });
  });

  test('a rule that the page changed while it was open is no difference', async () => {
    const device = new FakeDevice();
    const page = await openPage(KEPT, device);
    await page.ask({ draw: 1 });
    await page.draw();
    expect((await visit(device, { draw: 1 })).state).toEqual(page.state);
  });

  test('moves are there though the device’s clock was set back', async () => {
    const device = new FakeDevice();
    await visit(device, {}, 1);
    vi.setSystemTime(Date.now() - 3_600_000);
    await visit(device, {}, 1);
    expect((await visit(device)).state.moves).toBe(2);
  });
});

test('a changed key opens that key’s game, and the one left waits under its own', async () => {
  const page = await openPage(KEPT);
  await page.draw();
  const { seed } = page.state;
  await page.ask({ storageKey: 'k:result' });
  expect(page.state.moves).toBe(0);
  await page.draw();
  await page.press('newGame');
  await page.ask(KEPT);
  expect(page.state).toMatchObject({ seed, moves: 1 });
  expect([await page.statistics(), page.errors()]).toEqual([[], []]);
});

test(
  'the latest 500 finished games keep their moves, older ones their result, and unfinished ones all',
  { tags: 'slow' },
  async () => {
    const device = new FakeDevice();
    await visit(device, { seed: 'oldest' }, 1);
    const page = await openPage(KEPT, device);
    for (let game = 0; game < 503; game++) {
      await page.draw();
      await page.press('newGame');
    }
    const games = await (await visit(device)).call('getHistory');
    expect(games.flatMap(({ save }, index) => (save ? [] : index))).toEqual([500, 501, 502]);
    expect(games.slice(-2)).toMatchObject([
      { outcome: 'lost', moves: 1 },
      { seed: 'oldest', outcome: 'playing' },
    ]);
    expect(await page.tally()).toBe('0/503');
    await expect(page.call('resume', games[502].id)).rejects.toThrow('its moves are no longer kept');
  },
);

describe('a damaged entry', () => {
  test('is reported once and set aside, whatever field it is in, and the game plays on', async () => {
    const sound = new FakeDevice();
    await (await visit(sound, { seed: 'daily' }, 1)).choose('hand', 'left');
    const rows = await sound.rows('k');
    for (const { key, entry } of rows) {
      for (const field of Object.keys(entry)) {
        const device = new FakeDevice();
        await visit(device, { replay: true });
        const damaged = { key, entry: { ...entry, [field]: { toString: 1 } } };
        for (const row of [...rows, damaged]) await device.putRow('k', row);
        const page = await visit(device, { seed: 'daily' }, 1);
        await page.statistics();
        expect(page.errors(), `${key} ${field}`).toMatchObject([{ code: 'storage-unreadable' }]);
        expect(await device.rows('k', 'aside')).toEqual([damaged]);
        expect((await visit(device, { seed: 'daily' })).errors()).toEqual([]);
      }
    }
  });

  test('whose moves cannot be replayed is set aside, and a backup brings them back', async () => {
    const device = new FakeDevice();
    const backup = await (await visit(device, EASY, 1)).call('exportRecords');
    const { key, entry } = (await device.rows('k')).find((row) => row.entry.kind === 'attempt');
    const damaged = { key, entry: { ...entry, save: entry.save.replace('moves=d', 'moves=?') } };
    await device.putRow('k', damaged);
    const page = await openPage(EASY, device);
    expect(page.errors()).toMatchObject([{ message: expect.stringContaining('move 1') }]);
    expect([page.state.moves, await device.rows('k', 'aside')]).toEqual([0, [damaged]]);
    await page.call('importRecords', backup);
    expect(await page.call('getHistory')).toMatchObject([{ save: entry.save }]);
  });

  test('does not keep the device from exporting the rest', async () => {
    const device = new FakeDevice();
    await visit(device, EASY, 1);
    await visit(device, { seed: '42' }, 2);
    const { key, entry } = (await device.rows('k')).find((row) => row.entry.moves === 1);
    await device.putRow('k', { key, entry: { ...entry, save: 'nonsense' } });
    const other = await openPage({ ...KEPT, seed: '42' });
    await other.importFrom(await visit(device, EASY));
    expect(other.state.moves).toBe(2);
  });
});

describe('storage that fails', () => {
  const failing = (fault) => Object.assign(new FakeDevice(), { [fault]: true });

  test.each(['isBlocked', 'isFull'])(
    'is reported once, the player is told, and the game plays on: %s',
    async (fault) => {
      const page = await openPage(EASY, failing(fault));
      await page.draw();
      await page.press('finish');
      expect([await page.tally(), page.snapshot.isUnsaved]).toEqual(['1/1', true]);
      expect(page.errors()).toMatchObject([{ code: 'storage-unavailable' }]);
    },
  );

  test('is given all that it missed once it has room', async () => {
    const device = failing('isFull');
    const page = await openPage(EASY, device);
    await page.press('finish');
    await page.press('newGame');
    await page.draw();
    device.isFull = false;
    await page.hide();
    const back = await openPage(EASY, device);
    expect([page.snapshot.isUnsaved, await back.tally(), back.state]).toEqual([false, '1/1', page.state]);
  });

  test('is given a write that fails while the next is already under way', async () => {
    const device = new FakeDevice();
    const page = await openPage(EASY, device);
    for (const isFull of [true, false]) {
      device.isFull = isFull;
      page.runner.send({ type: 'play', move: DRAW }, 'player');
    }
    await device.settle();
    expect(page.snapshot.isUnsaved).toBe(false);
  });

  test('refuses an import that it has no room for, which then changes nothing', async () => {
    const device = new FakeDevice();
    const [page, other] = [await openPage(EASY, device), await openPage(EASY)];
    await other.press('finish');
    device.isFull = true;
    await expect(page.importFrom(other)).rejects.toThrow('storage cannot keep them (QuotaExceededError)');
    expect([await page.tally(), page.state.status]).toEqual(['', 'playing']);
  });

  test('does not write a game that waited for room over another tab’s longer one', async () => {
    const device = Object.assign(new FakeDevice(), { holdsMessages: true });
    const [idle, busy] = [await openPage(EASY, device), await openPage(EASY, device)];
    device.isFull = true;
    await idle.draw();
    await busy.draw(2);
    device.isFull = false;
    for (const tab of [busy, idle]) await tab.close();
    expect((await visit(device, EASY)).state.moves).toBe(2);
  });
});

test('a game that outgrows a save plays on, and the page is told that it cannot be stored', async () => {
  const page = await openPage({ ...KEPT, seed: '42' });
  await page.draw();
  // Four million real moves would take a minute to make.
  page.snapshot.origin.seed = 'x'.repeat(4 * 2 ** 20);
  page.events();
  expect((await page.press('play', { move: DRAW })).ok).toBe(true);
  expect(page.errors()).toMatchObject([{ code: 'storage-unavailable', message: expect.stringContaining('4 MB') }]);
  expect(page.snapshot.isUnsaved).toBe(true);
});
