import { describe, expect, test } from 'vitest';
import { variants } from '../../engine/variants.js';
import { FakeDevice, openPage } from '../testing/page.js';
import { EASY_SHUFFLE, openShuffled } from '../testing/shuffles.js';
import { useFakeTime } from '../testing/time.js';

useFakeTime();

const rulesOf = (page) => page.state.position.rules;

describe('a variant', () => {
  test.each(Object.keys(variants))('%s deals its own rules, and only the casino is scored', async (variant) => {
    const page = await openPage({ variant, seed: '21' });
    expect([rulesOf(page), page.state.score]).toEqual([variants[variant], variant === 'casino' ? -47 : null]);
  });

  test('gives way to a single rule in either order, even one at its default, until that is unset', async () => {
    for (const attributes of [
      { draw: '3', scoring: 'none', variant: 'casino' },
      { variant: 'casino', draw: '3', scoring: 'none' },
    ]) {
      const page = await openPage(attributes);
      expect([rulesOf(page), page.state.score]).toEqual([{ ...variants.casino, draw: 3 }, null]);
      await page.ask({ draw: null, scoring: '' });
      expect([rulesOf(page), page.runner.asked.scoring]).toEqual([variants.casino, 'casino']);
    }
  });

  test('that the player picks lasts over visits, with its own draw until they pick another', async () => {
    const device = new FakeDevice();
    const attributes = { storageKey: 'k', redeals: 1 };
    const page = await openPage(attributes, device);
    await page.deal({ draw: 1 });
    await page.deal({ variant: 'superior' });
    expect(rulesOf(page)).toEqual(variants.superior);
    await page.deal({ draw: 1 });
    await page.close();
    const later = await openPage(attributes, device);
    await later.press('newGame');
    expect(rulesOf(later)).toEqual({ ...variants.superior, draw: 1 });
    await later.deal({ variant: 'page' });
    expect(rulesOf(later)).toEqual({ ...variants.canfield, redeals: 1 });
  });

  test('that the player picked ends when the page changes a rule', async () => {
    const page = await openPage({ seed: '21' });
    await page.deal({ variant: 'storehouse' });
    await page.ask({ redeals: 1 });
    expect(rulesOf(page)).toEqual({ ...variants.canfield, redeals: 1 });
  });

  test('has statistics of its own', async () => {
    const page = await openPage({ seed: '21' });
    await page.draw();
    await page.press('newGame');
    await page.deal({ variant: 'rainbow' });
    await page.draw();
    await page.press('newGame');
    expect((await page.statistics()).map(({ rules, played }) => [rules, played])).toEqual([
      [variants.canfield, 1],
      [variants.rainbow, 1],
    ]);
  });

  test('with an open reserve hides only the stock', async () => {
    const page = await openPage({ variant: 'superior' });
    expect(page.snapshot.game.unseen).toEqual(page.state.position.stock);
  });
});

describe('the balance', () => {
  test('takes in a game from its first move, and keeps it over a restart and a reload', async () => {
    const device = new FakeDevice();
    const attributes = { variant: 'casino', storageKey: 'k' };
    const page = await openPage(attributes, device);
    expect(page.snapshot.balance).toBe(0);
    await page.draw();
    await page.press('restart');
    expect(page.snapshot.balance).toBe(-47);
    await page.close();
    const later = await openPage(attributes, device);
    expect(later.snapshot.balance).toBe(-47);
    await later.press('newGame');
    await later.draw();
    expect(later.snapshot.balance).toBe(-94);
  });

  test('pays a win once, however often it is won, and a loaded game nothing', async () => {
    const device = new FakeDevice();
    const attributes = { scoring: 'casino', draw: 1, storageKey: 'k' };
    const page = await openShuffled(EASY_SHUFFLE, attributes, device);
    const save = await page.call('save');
    for (const command of ['finish', 'undo', 'redo', 'restart', 'finish']) {
      await page.press(command);
      expect(page.snapshot.balance).toBe(208);
    }
    await page.call('load', save);
    await page.press('finish');
    await page.close();
    expect([page.snapshot.balance, (await openPage(attributes, device)).snapshot.balance]).toEqual([208, 208]);
  });

  test('is exact over a hundred games, and follows the player to another device', async () => {
    const page = await openPage({ variant: 'casino', storageKey: 'k' });
    for (let game = 0; game < 100; game++) {
      await page.draw();
      await page.press('newGame');
    }
    const other = await openPage({ variant: 'casino', storageKey: 'k' });
    await other.call('importRecords', await page.call('exportRecords'));
    expect([page.snapshot.balance, other.snapshot.balance]).toEqual([-4700, -4700]);
  });
});
