import { describe, expect, test } from 'vitest';
import { variants } from '../engine/variants.js';
import { EASY_DEAL, FakeStorage, openPage, useFakeTime } from './testing/page.js';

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
      expect([rulesOf(page), page.session.asked.scoring]).toEqual([variants.casino, 'casino']);
    }
  });

  test('that the player picks lasts over visits, with its own draw until they pick another', async () => {
    const storage = new FakeStorage();
    const attributes = { storageKey: 'k', redeals: 1 };
    const page = await openPage(attributes, storage);
    await page.choose('draw', 1);
    await page.choose('preset', 'superior');
    expect(rulesOf(page)).toEqual(variants.superior);
    await page.choose('draw', 1);
    page.hide();
    const later = await openPage(attributes, storage);
    await later.run('newGame', 'player');
    expect(rulesOf(later)).toEqual({ ...variants.superior, draw: 1 });
    await later.choose('preset', 'page');
    expect(rulesOf(later)).toEqual({ ...variants.canfield, redeals: 1 });
  });

  test('that the player picked ends when the page changes a rule', async () => {
    const page = await openPage({ seed: '21' });
    await page.choose('preset', 'storehouse');
    await page.ask({ redeals: 1 });
    expect(rulesOf(page)).toEqual({ ...variants.canfield, redeals: 1 });
  });

  test('has statistics of its own', async () => {
    const page = await openPage({ seed: '21' });
    await page.draw();
    await page.choose('preset', 'rainbow');
    await page.draw();
    await page.run('newGame', 'player');
    expect(page.statistics.map(({ rules, played }) => [rules, played])).toEqual([
      [variants.canfield, 1],
      [variants.rainbow, 1],
    ]);
  });

  test('with an open reserve hides only the stock', async () => {
    const page = await openPage({ variant: 'superior' });
    expect(page.snapshot.unseen).toEqual(page.state.position.stock);
  });
});

describe('the balance', () => {
  test('takes in a game from its first move, and keeps it over a restart and a reload', async () => {
    const storage = new FakeStorage();
    const attributes = { variant: 'casino', seed: '21', storageKey: 'k' };
    const page = await openPage(attributes, storage);
    expect(page.snapshot.balance).toBe(0);
    await page.draw();
    await page.run('restart', 'player');
    expect(page.snapshot.balance).toBe(-47);
    page.hide();
    const later = await openPage(attributes, storage);
    expect(later.snapshot.balance).toBe(-47);
    await later.run('newGame', 'player');
    await later.draw();
    expect(later.snapshot.balance).toBe(-94);
  });

  test('pays a win once, however often it is won, and a loaded game nothing', async () => {
    const storage = new FakeStorage();
    const attributes = { scoring: 'casino', deal: EASY_DEAL, autoPlay: 'off', storageKey: 'k' };
    const page = await openPage(attributes, storage);
    const save = await page.run('save');
    for (const command of ['finish', 'undo', 'redo', 'restart', 'finish']) {
      await page.run(command, 'player');
      expect(page.snapshot.balance).toBe(208);
    }
    await page.run('load', save);
    await page.run('finish', 'player');
    page.hide();
    expect([page.snapshot.balance, (await openPage(attributes, storage)).snapshot.balance]).toEqual([208, 208]);
  });

  test('stays exact when old results are added up, and follows the player to another device', async () => {
    const page = await openPage({ variant: 'casino', storageKey: 'k' });
    for (let game = 0; game < 100; game++) {
      await page.draw();
      await page.run('newGame', 'player');
    }
    const other = await openPage({ variant: 'casino', storageKey: 'k' });
    await other.run('importRecords', await page.run('exportRecords'));
    expect([page.snapshot.balance, other.snapshot.balance]).toEqual([-4700, -4700]);
  });
});
