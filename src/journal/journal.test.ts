// What is kept under a storage key, and what happens when storage holds something strange.
import { describe, expect, test, vi } from 'vitest';
import { DRAW, EASY_DEAL, FakeDevice, openPage, visit } from '../game/testing/page.js';
import { useFakeTime } from '../game/testing/time.js';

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

test('every finished game keeps its moves, and statistics do not read those of old ones', async () => {
  const page = await openPage(KEPT);
  for (let game = 0; game < 12; game++) {
    await page.draw();
    await page.press('newGame');
    vi.setSystemTime(Date.now() + 2 * 86_400_000);
  }
  const games = await page.call('getHistory');
  await (await page.reload()).statistics();
  const results = (await page.device.rows('k')).filter(({ key, entry }) => typeof key === 'string' && entry.save);
  expect(results).toHaveLength(3);

  const back = await page.reload();
  expect((await back.overview()).games.slice(0, 5).map(({ attempt }) => attempt.save)).toEqual(
    games.slice(0, 5).map(({ save }) => save),
  );
  await back.call('resume', games[11].id);
  expect([back.state.moves, await back.call('getHistory')]).toEqual([1, games]);
  const other = await openPage(KEPT);
  await other.importFrom(await page.reload());
  expect(await (await other.reload()).call('getHistory')).toEqual(games);
});

describe('an entry that this release does not understand', () => {
  async function soundRows() {
    const device = new FakeDevice();
    await (await visit(device, { seed: '42' }, 1)).choose('hand', 'left');
    return device.rows('k');
  }

  test('is left where it is and left out, whatever field it is in', async () => {
    const rows = await soundRows();
    for (const { key, entry } of rows) {
      for (const field of Object.keys(entry)) {
        const [device, later] = [
          new FakeDevice(),
          { key: `${key} later`, entry: { ...entry, [field]: { toString: 1 } } },
        ];
        await device.putRows('k', [...rows, later]);
        const page = await visit(device, { seed: '42' }, 1);
        expect(await page.call('getHistory'), `${key} ${field}`).toMatchObject([{ moves: 2 }]);
        expect([page.errors(), await device.rows('k', 'aside')]).toEqual([[], []]);
        expect(await device.rows('k')).toContainEqual(later);
      }
    }
  });

  test.each([{ rules: 'draw:2' }, { save: 'canfield=3;end' }])('is not followed from another tab: %j', async (news) => {
    const page = await openPage({ ...KEPT, seed: '42' });
    await page.draw();
    const { entry } = (await page.device.rows('k')).find((row) => row.entry.kind === 'attempt');
    const channel = page.device.openChannel('canfield-game:k');
    channel.onmessage = () => {};
    for (const message of [[{ ...entry, path: `${entry.path}/later.1`, ...news }, null, 7], 'news', {}])
      channel.postMessage(message);
    await page.device.settle();
    expect([await page.call('getHistory'), page.errors()]).toMatchObject([[{ save: entry.save }], []]);
  });

  test('comes back if an earlier release set it aside', async () => {
    const [device, rows] = [new FakeDevice(), await soundRows()];
    await device.putRows('k', [...rows, { key: 'junk', entry: 7 }], 'aside');
    expect((await visit(device, { seed: '42' })).state.moves).toBe(1);
    expect([await device.rows('k'), await device.rows('k', 'aside')]).toEqual([rows, [{ key: 'junk', entry: 7 }]]);
  });
});

describe('a damaged entry', () => {
  test('whose moves cannot be replayed is set aside, and a backup brings them back', async () => {
    const device = new FakeDevice();
    const backup = await (await visit(device, EASY, 1)).call('exportRecords');
    const { key, entry } = (await device.rows('k')).find((row) => row.entry.kind === 'attempt');
    const damaged = { key, entry: { ...entry, save: entry.save.replace('moves=d', 'moves=?') } };
    await device.putRows('k', [damaged]);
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
    await device.putRows('k', [{ key, entry: { ...entry, save: 'nonsense' } }]);
    const other = await openPage({ ...KEPT, seed: '42' });
    await other.importFrom(await visit(device, EASY));
    expect(other.state.moves).toBe(2);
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
