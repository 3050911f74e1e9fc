// Storage version 2 and export version 1, as release 8431c27 wrote them in a browser. Never edit the fixture.
import { beforeEach, describe, expect, test, vi } from 'vitest';
import released from '../../../tests/fixtures/release-8431c27.json';
import { EASY_DEAL, FakeDevice, openPage } from '../../game/testing/page.js';
import { useFakeTime } from '../../game/testing/time.js';
import { settingOf } from '../../settings/settings.js';
import { only } from '../entries.js';

useFakeTime(new Date(released.writtenAt));
beforeEach(() => {
  vi.stubEnv('TZ', 'UTC');
  return () => vi.unstubAllEnvs();
});

const KEPT = { storageKey: 'my site' };
const upgraded = () => new FakeDevice(released.storage);
const byRules = (statistics) => Object.fromEntries(statistics.map((entry) => [JSON.stringify(entry.rules), entry]));

/** Every page shows what it showed in that release, and the totals are the same. */
async function expectWhole(device) {
  for (const { attributes, state, save, balance } of released.visits) {
    const settings = Object.entries(attributes).map(([name, value]) => [settingOf(name), value]);
    const page = await openPage(Object.fromEntries(settings), device);
    const name = JSON.stringify(attributes);
    expect(page.state, name).toMatchObject({ ...state, position: JSON.parse(state.position) });
    expect([await page.call('save'), page.errors()], name).toEqual([save, []]);
    if (balance !== undefined) expect(page.snapshot.balance).toBe(balance);
    await page.close();
  }
  const page = await openPage(KEPT, device);
  expect(byRules(await page.statistics())).toEqual(byRules(released.statistics));
  expect((await page.call('getCalendar')).days).toEqual(released.calendar);
  expect((await page.call('getHistory')).filter(({ outcome }) => outcome === 'playing')).toHaveLength(10);
  expect(page.snapshot).toMatchObject({ settings: { hand: 'left', theme: 'dark' } });
  expect(
    only('tip', page.runner.state.player)
      .map(({ name }) => name)
      .sort(),
  ).toEqual(['tipBase', 'tipRedeal']);
  await page.close();
}

describe('storage', () => {
  test('opens whole, and leaves localStorage', async () => {
    const device = upgraded();
    await expectWhole(device);
    expect(Object.keys(device.items)).toEqual(['canfield-game:my%20site:device']);
  });

  test('opens whole when two tabs start together', async () => {
    const device = upgraded();
    const tabs = await Promise.all([openPage(KEPT, device), openPage(KEPT, device)]);
    expect(tabs.map(({ state }) => state.moves)).toEqual(Array(2).fill(released.visits[0].state.moves));
    for (const tab of tabs) await tab.close();
    await expectWhole(device);
  });

  test('opens whole while there is no room to move it, and afterwards', async () => {
    const device = Object.assign(upgraded(), { isFull: true });
    const page = await openPage(KEPT, device);
    expect(byRules(await page.statistics())).toEqual(byRules(released.statistics));
    await page.close();
    expect({ ...device.items }).toEqual(released.storage);
    device.isFull = false;
    await expectWhole(device);
  });

  test.each([0, 1, 12, 22, 23, 60, 95, 99])('opens whole if the page dies with %i items removed', async (removed) => {
    const device = upgraded();
    const { removeItem } = device.items;
    let left = removed;
    const spy = vi.spyOn(Object.getPrototypeOf(device.items), 'removeItem').mockImplementation((name) => {
      if (left-- > 0) removeItem.call(device.items, name);
    });
    await (await openPage(KEPT, device)).close();
    spy.mockRestore();
    expect(Object.keys(device.items).length).toBe(Math.max(1, Object.keys(released.storage).length - removed));
    await expectWhole(device);
  });

  test('remembers which decks the solver helped with', async () => {
    const device = upgraded();
    const isAssisted = async (seed) => (await openPage({ ...KEPT, seed, redeals: 5 }, device)).state.assisted;
    expect([await isAssisted('b14'), await isAssisted('a115'), await isAssisted('new')]).toEqual([true, true, false]);
  });

  test('adds later games to its totals, and a game that it had won counts no more', async () => {
    const device = upgraded();
    const standard = async (page) => (await page.statistics()).find(({ rules }) => rules.draw === 3);
    const won = await openPage({ ...KEPT, seed: '21' }, device);
    for (const command of ['undo', 'redo']) await won.press(command);
    expect(await standard(won)).toMatchObject({ played: 156, won: 49, currentStreak: 4 });
    const easy = await openPage({ ...KEPT, deal: EASY_DEAL }, device);
    await easy.press('finish');
    expect(await standard(easy)).toMatchObject({ played: 157, won: 50, currentStreak: 5 });
    await (await openPage(KEPT, device)).press('newGame');
    expect(await standard(easy)).toMatchObject({ played: 158, won: 50, currentStreak: 0 });
  });

  describe.each(['game', 'game:x', 'settings', 'result:x', 'totals', 'ledger:x', 'helped', 'tips'])(
    'its %s',
    (item) => {
      const name = `canfield-game:k:${item}`;

      test.each([
        ['', /damaged/],
        ['{"version":1,"sa', /damaged/],
        ['null', /damaged/],
        ['{"version":1}', /damaged/],
        ['{"version":9}', /newer version/],
      ])('is reported once and set aside if it is %j', async (text, message) => {
        const device = new FakeDevice({ [name]: text });
        const errors = async () => (await openPage({ storageKey: 'k' }, device)).errors();
        expect(await errors()).toMatchObject([{ code: 'storage-unreadable', message: expect.stringMatching(message) }]);
        expect(Object.entries(device.items)).toEqual([[expect.stringContaining(':aside:'), text]]);
        expect(await errors()).toEqual([]);
      });

      test('is left where it is if it is damaged and there is no room for a copy', async () => {
        const device = Object.assign(new FakeDevice({ [name]: '{"version":9}' }), { isFull: true });
        await openPage({ storageKey: 'k' }, device);
        expect({ ...device.items }).toEqual({ [name]: '{"version":9}' });
      });
    },
  );
});

describe('an export', () => {
  async function importInto(device, ...exports) {
    const page = await openPage(KEPT, device);
    for (const text of exports) await page.call('importRecords', text);
    await page.close();
    return device;
  }

  test('opens on a new device with its totals and its unfinished games', async () => {
    const page = await openPage({ ...KEPT, variant: 'casino' }, await importInto(new FakeDevice(), released.export));
    expect(byRules(await page.statistics())).toEqual(byRules(released.statistics));
    expect(page.snapshot.balance).toBe(-510);
    const saves = (await page.call('getHistory')).map(({ save }) => save);
    expect(saves).toEqual(expect.arrayContaining(JSON.parse(released.export).games.map(({ save }) => save)));
  });

  test('doubles nothing after the upgrade, and nor do earlier ones, of this device or the other', async () => {
    const { export: last, earlierExport, otherExport } = released;
    await expectWhole(await importInto(upgraded(), last, earlierExport, otherExport, last));
  });

  test('of today’s carries the upgraded records whole, and merges with the old one', async () => {
    const text = await (await openPage(KEPT, upgraded())).call('exportRecords');
    for (const exports of [[text], [text, released.export], [released.earlierExport, text]]) {
      const page = await openPage(KEPT, await importInto(new FakeDevice(), ...exports));
      expect(byRules(await page.statistics())).toEqual(byRules(released.statistics));
      expect(await page.call('save')).toBe(released.visits[0].save);
    }
  });

  test('restores the device’s own totals when they are damaged', async () => {
    const device = new FakeDevice({ ...released.storage, 'canfield-game:my%20site:totals': '{"version":2,"thr' });
    await expectWhole(await importInto(device, released.export));
  });

  test.each([
    [/"endedAt":\d+/, '"endedAt":9007199254740991', 'over a thousand years ahead'],
    [/"won":\d+/, '"won":99999', 'do not add up'],
    [/"won":\d+/, '"won":300', 'More games are won than played'],
  ])('is refused, and changes nothing, if %s becomes %s', async (pattern, figure, message) => {
    const page = await openPage(KEPT);
    await expect(page.call('importRecords', released.export.replace(pattern, figure))).rejects.toThrow(RegExp(message));
    expect([await page.statistics(), await page.call('getHistory')]).toEqual([[], []]);
  });
});
