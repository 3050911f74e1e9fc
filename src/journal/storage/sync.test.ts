// Storage that is blocked or full, stalls, dies or is erased.
import { describe, expect, test, vi } from 'vitest';
import { DRAW, EASY_DEAL, FakeDevice, openPage, visit } from '../../game/testing/page.js';
import { useFakeTime } from '../../game/testing/time.js';

useFakeTime();

const KEPT = { storageKey: 'k' };
const EASY = { ...KEPT, deal: EASY_DEAL };

async function threeGames() {
  const page = await openPage(KEPT);
  for (const draws of [1, 2, 3]) {
    await page.press('newGame');
    await page.draw(draws);
  }
  return page;
}

const movesIn = async (page) => (await page.call('getHistory')).map(({ moves }) => moves);

async function pass(device, ms) {
  await vi.advanceTimersByTimeAsync(ms);
  await device.settle();
}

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

describe('storage that does not answer', () => {
  async function openStalled(attributes) {
    const device = new FakeDevice();
    await visit(device, attributes, 5);
    device.isStalled = true;
    const page = await openPage({ ...KEPT, ...attributes }, device);
    await pass(device, 1999);
    expect(page.events()).toEqual([]);
    await pass(device, 1);
    expect([page.eventNames(), page.state.moves, page.snapshot.isUnsaved]).toEqual([
      ['error', 'deal', 'change'],
      0,
      true,
    ]);
    return page;
  }

  test.each([{}, { seed: '42' }])('is waited for two seconds, and its game then takes the table: %j', async (tag) => {
    const page = await openStalled(tag);
    await pass(page.device, 10_000);
    await page.device.answer();
    expect([page.state.moves, page.snapshot.isUnsaved]).toEqual([5, false]);
    expect((await visit(page.device, tag)).state.moves).toBe(5);
  });

  test.each([{}, { seed: '42' }])('leaves the table to a player who has moved, and keeps both: %j', async (tag) => {
    const page = await openStalled(tag);
    await page.draw();
    await page.device.answer();
    expect([page.state.moves, await movesIn(page)]).toEqual([1, [1, 5]]);
    expect((await visit(page.device, tag)).state.moves).toBe(1);
  });

  test('is asked again on a new connection, though the first never answers', async () => {
    const page = await openStalled({});
    await pass(page.device, 2000);
    page.device.isStalled = false;
    await page.draw();
    expect([page.snapshot.isUnsaved, await movesIn(await visit(page.device))]).toEqual([false, [1, 5]]);
  });

  test.each([['exportRecords'], ['importRecords', '{}']])('makes %s reject', async (...call) => {
    const page = await openStalled({});
    const rejects = expect(page.call(...call)).rejects.toThrow('it does not answer');
    await pass(page.device, 0);
    await pass(page.device, 2000);
    await rejects;
  });
});

describe('a connection that dies without a word', () => {
  test('is replaced, and no move is lost', async () => {
    const page = await openPage(KEPT);
    for (let moves = 0; moves < 5; moves++) {
      await page.draw();
      page.device.killConnections();
    }
    expect([(await visit(page.device)).state.moves, page.errors()]).toEqual([5, []]);
  });

  test('gives a whole export, or none', async () => {
    const [page, other] = [await (await threeGames()).reload(), await openPage({ seed: '7' })];
    page.device.killConnections();
    await other.importFrom(page);
    expect(await movesIn(other)).toEqual([3, 2, 1]);
    page.device.isBlocked = true;
    await expect(page.call('exportRecords')).rejects.toThrow('cannot be exported: storage cannot be read');
  });
});

describe('storage that the player erases', () => {
  test('keeps only the game on the table, in every tab', async () => {
    const page = await threeGames();
    const other = await openPage(KEPT, page.device);
    await other.choose('theme', 'dark');
    await other.statistics();
    await page.device.erase('k');
    await page.draw();
    for (const each of [page, other, await visit(page.device)]) {
      expect([await movesIn(each), each.state.moves, each.snapshot.settings.theme]).toEqual([[4], 4, 'auto']);
    }
  });

  test('takes a backup whole, though the page has seen all of it before', async () => {
    const page = await threeGames();
    const backup = await page.call('exportRecords');
    await page.device.erase('k');
    await page.call('importRecords', backup);
    expect(await movesIn(await page.reload())).toEqual([3, 2, 1]);
  });
});

test('games that came from another tab while storage was full are stored by the tab that is left', async () => {
  const device = new FakeDevice();
  const [idle, busy] = [await openPage({ ...KEPT, seed: '7' }, device), await openPage(KEPT, device)];
  device.isFull = true;
  await busy.draw(2);
  await busy.close();
  device.isFull = false;
  await idle.close();
  expect(await movesIn(await visit(device))).toEqual([2]);
});

test('an import is refused where storage cannot be opened', async () => {
  const page = await openPage(KEPT, Object.assign(new FakeDevice(), { isBlocked: true }));
  await expect(page.importFrom(await threeGames())).rejects.toThrow('storage cannot keep them (Access is denied.)');
  expect(await movesIn(page)).toEqual([]);
});

test('a task that throws holds up no call', async () => {
  const page = await openPage(KEPT);
  const logged = vi.spyOn(console, 'error').mockImplementation(() => {});
  vi.spyOn(page.runner.journal, 'read').mockRejectedValue(new Error('Unforeseen'));
  await page.hide();
  await page.show();
  expect([(await page.call('getState')).moves, logged.mock.calls.length]).toEqual([0, 1]);
});
