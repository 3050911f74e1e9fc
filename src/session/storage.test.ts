import { describe, expect, test, vi } from 'vitest';
import { EASY_DEAL, FakeStorage, openPage, useFakeTime } from './testing/page.js';

useFakeTime();

const KEPT = { storageKey: 'k' };
const nameOf = (item) => `canfield-game:k:${item}`;

const gameItems = (storage) => Object.keys(storage).filter((name) => name.startsWith(nameOf('game:')));
const storedGames = (storage) => `${gameItems(storage).map((name) => storage[name])}`;

/** Storage as a page leaves it after one draw. */
async function leftAfterDraw(attributes) {
  const storage = new FakeStorage();
  const page = await openPage({ ...KEPT, ...attributes }, storage);
  await page.draw();
  page.hide();
  return storage;
}

test('without a key, storage is never touched', async () => {
  const storage = vi.fn();
  const page = await openPage({ deal: EASY_DEAL }, storage);
  await page.choose('theme', 'dark');
  await page.run('finish', 'player');
  page.hide();
  expect(page.statistics).toMatchObject([{ won: 1 }]);
  expect(storage).not.toHaveBeenCalled();
  expect(vi.getTimerCount()).toBe(0);
});

test('writes wait a moment, and none is left waiting when the page is hidden', async () => {
  const storage = new FakeStorage();
  const page = await openPage(KEPT, storage);
  await page.draw();
  expect(storedGames(storage)).toBe('');
  vi.advanceTimersByTime(1000);
  expect(storedGames(storage)).toContain('moves=d;');
  await page.draw();
  page.hide();
  expect(storedGames(storage)).toContain('moves=dd;');
  expect(vi.getTimerCount()).toBe(0);
});

describe('after a reload', () => {
  test('the game is back, with its undo history, its clock and the player’s choices', async () => {
    const storage = new FakeStorage();
    const page = await openPage({ ...KEPT, seed: '42' }, storage);
    await page.choose('draw', 1);
    await page.choose('hand', 'left');
    await page.run('newGame', 'player');
    await page.draw();
    await page.draw();
    await page.run('undo', 'player');
    vi.advanceTimersByTime(30_000);
    page.hide();
    const reloaded = await openPage({ ...KEPT, seed: ' 42', theme: 'dark' }, storage);
    expect(reloaded.events()[0]).toMatchObject({ name: 'deal', cause: 'restore' });
    expect(reloaded.state).toEqual(page.state);
    expect(reloaded.state).toMatchObject({ canUndo: true, canRedo: true, elapsedMs: 30_002 });
    expect(reloaded.snapshot.settings).toMatchObject({ draw: 1, hand: 'left', theme: 'dark' });
  });

  test('a rule that the page changed while it was open is no difference', async () => {
    const storage = new FakeStorage();
    const page = await openPage(KEPT, storage);
    await page.ask({ draw: 1 });
    await page.draw();
    page.hide();
    expect((await openPage({ ...KEPT, draw: 1 }, storage)).state).toEqual(page.state);
  });
});

test('a changed key opens that key’s game, and the one left waits under its own', async () => {
  const page = await openPage({ storageKey: 'k' });
  await page.draw();
  const { seed } = page.state;
  await page.ask({ storageKey: 'k:result' });
  expect(page.state.moves).toBe(0);
  await page.draw();
  await page.run('newGame', 'player');
  await page.ask({ storageKey: 'k' });
  expect(page.state).toMatchObject({ seed, moves: 1 });
  expect([page.statistics, page.errors()]).toEqual([[], []]);
});

describe('two tabs with one key', () => {
  test('play independently, and the game last moved in is restored, whichever closes last', async () => {
    const storage = await leftAfterDraw();
    const [early, late] = [await openPage(KEPT, storage), await openPage(KEPT, storage)];
    await early.run('newGame', 'player');
    await early.draw();
    await late.draw();
    late.hide();
    early.hide();
    expect([early.state.moves, late.state.moves]).toEqual([1, 2]);
    expect((await openPage(KEPT, storage)).state).toEqual(late.state);
  });

  test('keep each other’s choices', async () => {
    const storage = new FakeStorage();
    const tabs = [await openPage(KEPT, storage), await openPage(KEPT, storage)];
    await tabs[0].choose('hand', 'left');
    await tabs[1].choose('theme', 'dark');
    expect((await openPage(KEPT, storage)).snapshot.settings).toMatchObject({ hand: 'left', theme: 'dark' });
  });
});

test('moves are still kept after the device’s clock is set back', async () => {
  const storage = await leftAfterDraw();
  vi.setSystemTime(Date.now() - 3_600_000);
  const page = await openPage(KEPT, storage);
  await page.draw();
  page.hide();
  expect((await openPage(KEPT, storage)).state.moves).toBe(2);
});

describe('unreadable data', () => {
  /** Uses every kind of item, and gives the errors. */
  async function playOn(storage) {
    const page = await openPage({ ...KEPT, deal: EASY_DEAL }, storage);
    await page.choose('theme', 'dark');
    await page.run('finish', 'player');
    page.hide();
    expect(page.statistics).toMatchObject([{ played: 1, won: 1 }]);
    expect(page.snapshot.settings.theme).toBe('dark');
    return page.errors();
  }

  describe.each(['game', 'game:x', 'settings', 'result:x', 'totals', 'ledger:x', 'helped', 'tips'])(
    'as the stored %s',
    (item) => {
      test.each([
        ['', /damaged/],
        ['{"version":1,"sa', /damaged/],
        ['null', /damaged/],
        ['{"version":1}', /damaged/],
        ['{"version":9}', /newer version/],
      ])('%j is reported once and set aside', async (text, message) => {
        const storage = new FakeStorage({ [nameOf(item)]: text });
        expect(await playOn(storage)).toMatchObject([
          { code: 'storage-unreadable', message: expect.stringMatching(message) },
        ]);
        expect(Object.entries(storage).filter(([name]) => name.includes(':aside:'))).toEqual([
          [expect.any(String), text],
        ]);
        expect(await playOn(storage)).toEqual([]);
      });

      test('is left where it is if there is no room for a copy, even when room comes later', async () => {
        const storage = new FakeStorage({ [nameOf(item)]: '{"version":9}' }).fill();
        const page = await openPage(KEPT, storage);
        expect(page.statistics).toEqual([]);
        storage.fill(false);
        await page.choose('draw', 1);
        page.hide();
        expect(Object.values(storage)).toContain('{"version":9}');
      });
    },
  );

  test('a stored game whose moves cannot be replayed is set aside', async () => {
    const storage = await leftAfterDraw({ deal: EASY_DEAL });
    const [name] = gameItems(storage);
    const text = storage[name].replace('moves=d', 'moves=?');
    storage[name] = text;
    expect(await playOn(storage)).toMatchObject([{ message: expect.stringContaining('move 1') }]);
    expect(Object.values(storage)).toContain(text);
  });

  test('any value in any field of a stored item leaves the game playable', async () => {
    const sound = await leftAfterDraw({ seed: 'daily' });
    const page = await openPage({ ...KEPT, seed: 'daily' }, sound);
    await page.choose('draw', 1);
    page.hide();
    const values = [null, -1, 'x', {}, { toString: 1 }, 'x'.repeat(300)];
    for (const [name, text] of Object.entries(sound)) {
      for (const [field, value] of Object.keys(JSON.parse(text)).flatMap((key) => values.map((each) => [key, each]))) {
        const storage = new FakeStorage({ ...sound, [name]: JSON.stringify({ ...JSON.parse(text), [field]: value }) });
        const opened = await openPage({ ...KEPT, seed: 'daily' }, storage);
        await opened.draw();
        await opened.run('newGame', 'player');
        for (const { rules } of opened.statistics) expect([1, 3], `${name} ${field}`).toContain(rules.draw);
      }
    }
  });
});

test.each([
  [
    'blocked',
    () => {
      throw new DOMException('Access is denied.', 'SecurityError');
    },
  ],
  ['absent', () => null],
  ['full', new FakeStorage().fill()],
])('storage that is %s is reported once, and the game plays on with statistics', async (_, storage) => {
  const page = await openPage({ ...KEPT, deal: EASY_DEAL }, storage);
  await page.draw();
  page.hide();
  await page.run('finish', 'player');
  expect(page.statistics).toMatchObject([{ played: 1, won: 1 }]);
  expect(page.errors()).toMatchObject([{ code: 'storage-unavailable' }]);
});

test('the game is kept again once full storage has room', async () => {
  const storage = new FakeStorage().fill();
  const page = await openPage(KEPT, storage);
  page.hide();
  storage.fill(false);
  await page.draw();
  page.hide();
  expect((await openPage(KEPT, storage)).state).toEqual(page.state);
});
