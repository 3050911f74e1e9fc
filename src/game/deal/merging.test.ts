// Tabs and devices that play the same games.
import { describe, expect, test, vi } from 'vitest';
import { EASY_DEAL, FakeDevice, openPage, visit } from '../testing/page.js';
import { EASY_SHUFFLE, openShuffled } from '../testing/shuffles.js';
import { useFakeTime } from '../testing/time.js';

useFakeTime();

const SEEDED = { storageKey: 'k', seed: '42' };
const DAILY = { storageKey: 'k', seed: 'daily' };
const EASY = { storageKey: 'k', deal: EASY_DEAL, scoring: 'casino' };

const SHUFFLED = { storageKey: 'k', draw: 1, scoring: 'casino' };

const movesIn = async (page) => (await page.call('getHistory')).map(({ moves }) => moves).sort((a, b) => a - b);

async function exchange(one, other) {
  await one.importFrom(other);
  await other.importFrom(one);
}

describe('two tabs', () => {
  async function twoTabs(attributes) {
    const device = new FakeDevice();
    return [await openPage(attributes, device), await openPage(attributes, device), device];
  }

  test('follow each other’s moves, seen or not, as one game', async () => {
    const [first, second, device] = await twoTabs(SEEDED);
    await second.hide();
    await first.draw(32);
    expect(second.events().at(-1)).toMatchObject({ name: 'change', cause: 'restore', state: { moves: 32 } });
    await second.draw();
    await first.press('undo');
    await first.press('undo');
    expect([second.state.moves, (await visit(device, SEEDED)).state.moves, await movesIn(first)]).toEqual([
      31,
      31,
      [31],
    ]);
  });

  test('that have gone different ways keep both, and show the longer', async () => {
    const [first, second, device] = await twoTabs(SEEDED);
    await first.draw(2);
    device.holdsMessages = true;
    await first.draw(30);
    await second.draw();
    expect((await visit(device, SEEDED)).state.moves).toBe(32);
    device.holdsMessages = false;
    await device.settle();
    expect([first.state.moves, second.state.moves, await movesIn(second)]).toEqual([32, 32, [3, 32]]);
  });

  test('both show a win, its money, and the game that comes next', async () => {
    const first = await openShuffled(EASY_SHUFFLE, SHUFFLED);
    const second = await openPage(SHUFFLED, first.device);
    await first.draw();
    await first.press('finish');
    expect(second.snapshot).toMatchObject({ state: { status: 'won' }, balance: 208 });
    expect(second.eventNames()).not.toContain('win');
    await first.press('newGame');
    await first.draw();
    expect(second.snapshot).toMatchObject({
      state: { seed: first.state.seed, moves: 1 },
      balance: 208 + first.state.score,
    });
  });

  test('with other games show one balance', async () => {
    const device = new FakeDevice();
    const [first, second] = [
      await openShuffled(EASY_SHUFFLE, SHUFFLED, device),
      await openPage({ ...SHUFFLED, ...SEEDED }, device),
    ];
    await first.press('finish');
    expect([second.state.seed, second.snapshot.balance]).toEqual(['42', 208]);
  });

  test('stop showing a game that one of them has given up', async () => {
    const [first, second] = await twoTabs({ storageKey: 'k' });
    await first.draw();
    await first.press('newGame');
    expect(second.state).toMatchObject({ seed: first.state.seed, moves: 0 });
  });

  test('share their choices', async () => {
    const [first, second] = await twoTabs(SEEDED);
    await first.choose('hand', 'left');
    await second.choose('theme', 'dark');
    for (const tab of [first, second]) expect(tab.snapshot.settings).toMatchObject({ hand: 'left', theme: 'dark' });
  });
});

describe('two devices', () => {
  test('show the longer attempt at a daily deal, not the later one, and list both', async () => {
    const [phone, laptop] = [await openPage(DAILY), await openPage(DAILY)];
    await phone.draw(40);
    vi.advanceTimersByTime(60_000);
    await laptop.draw();
    await exchange(phone, laptop);
    for (const page of [phone, laptop, await visit(laptop.device, DAILY)]) {
      expect([page.state.moves, await movesIn(page)]).toEqual([40, [1, 40]]);
    }
  });

  test('carry one game back and forth, though one clock is slow', async () => {
    const [phone, laptop] = [await openPage(SEEDED), await openPage(SEEDED)];
    await phone.draw(5);
    await exchange(phone, laptop);
    vi.setSystemTime(Date.now() - 180_000);
    await laptop.draw(2);
    await laptop.press('restart');
    await laptop.draw();
    vi.setSystemTime(Date.now() + 180_000);
    await exchange(phone, laptop);
    expect([phone.state.moves, laptop.state.moves, await movesIn(phone)]).toEqual([1, 1, [1]]);
  });

  test('show a game as won that either has won, however far the other went on', async () => {
    const [phone, laptop] = [await openPage(EASY), await openPage(EASY)];
    await phone.draw();
    await exchange(phone, laptop);
    await phone.press('finish');
    await laptop.draw(9);
    await exchange(phone, laptop);
    for (const page of [phone, laptop]) expect([page.state.status, await page.tally()]).toEqual(['won', '1/1']);
  });

  test('count once a deal that ends on both, whatever each has played since', async () => {
    const pages = [await openPage(EASY), await openPage(EASY)];
    for (const page of pages) {
      await page.press('finish');
      for (let game = 0; game < 100; game++) {
        await page.press('newGame');
        await page.draw();
      }
    }
    await exchange(...pages);
    expect([await pages[0].tally(), await pages[1].tally()]).toEqual(['1/199', '1/199']);
  });
});
