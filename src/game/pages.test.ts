// What a games page or a lesson asks of the game.
import { describe, expect, test, vi } from 'vitest';
import { createSave, deal, shuffle } from '../engine.js';
import { DRAW, EASY_DEAL, FakeDevice, openPage } from './testing/page.js';
import { useFakeTime } from './testing/time.js';

useFakeTime();

const PUZZLE = createSave(deal(shuffle(21), { draw: 1 }));

async function wonGame() {
  const page = await openPage({ deal: EASY_DEAL });
  for (const command of ['play', 'play', 'finish']) await page.press(command, { move: DRAW });
  return await page.call('save');
}

describe('game', () => {
  test('is the first and only deal, whatever the seed, the deal and the rules', async () => {
    const page = await openPage({ game: PUZZLE, seed: 'daily', deal: EASY_DEAL, draw: 3 });
    const state = { position: deal(shuffle(21), { draw: 1 }) };
    expect(page.events()).toMatchObject(['deal', 'change'].map((name) => ({ name, cause: 'restore', state })));
  });

  test('that is bad is reported and changes nothing, until it is taken away', async () => {
    const page = await openPage({ game: 'canfield=1;end', seed: '42' });
    const fault = { attribute: 'game', message: expect.stringContaining('"rules" is missing') };
    expect(page.errors()).toMatchObject([fault]);
    expect([page.state.seed, page.runner.asked.game, page.snapshot.badAttribute]).toMatchObject(['42', null, fault]);
    await page.ask({ game: PUZZLE });
    await page.draw();
    await page.ask({ game: PUZZLE.slice(0, -9) });
    expect([page.state.moves, page.runner.asked.game]).toEqual([1, PUZZLE]);
    await page.ask({ game: null });
    expect([page.state.seed, page.snapshot.badAttribute]).toEqual(['42', undefined]);
  });

  test('that hands back the game on the table, as a binding does, changes nothing', async () => {
    const page = await openPage({ seed: '42' });
    await page.draw();
    const save = await page.call('save');
    vi.advanceTimersByTime(50);
    page.events();
    await page.ask({ game: save });
    expect([page.events(), page.snapshot.stake]).toEqual([[], 'loss']);
  });

  test('goes on where the player left it under a storage key, and never counts', async () => {
    const device = new FakeDevice();
    const tag = { game: createSave(deal(EASY_DEAL.trim().split(/\s+/))), storageKey: 'k' };
    const page = await openPage(tag, device);
    await page.draw();
    await page.close();
    const back = await openPage(tag, device);
    expect(back.state.moves).toBe(1);
    await back.press('finish');
    expect([back.state.status, await back.statistics()]).toEqual(['won', []]);
  });
});

describe('replay', () => {
  test('starts at the deal, steps to the end, and can neither be changed, stored nor counted', async () => {
    const [device, game] = [new FakeDevice(), await wonGame()];
    const page = await openPage({ game, replay: '', storageKey: 'k', undos: 0 }, device);
    expect(page.state).toMatchObject({ moves: 0, canRedo: true, canFinish: false });
    expect(await page.draw()).toMatchObject({ ok: false });
    expect([await page.call('step', 'finish'), await page.call('hint')]).toEqual([false, null]);
    await page.call('newGame');
    await page.choose('theme', 'dark');
    for (const command of ['redo', 'redo', 'undo', 'restart', 'redo', 'redo', 'redo']) await page.press(command);
    await page.close();
    expect([await page.call('save'), await device.rows('k'), await page.statistics()]).toEqual([game, [], []]);
    expect(new Set(page.eventNames())).toEqual(new Set(['deal', 'change', 'refuse', 'choice']));
  });

  test('of the game in progress leaves that as it was', async () => {
    const page = await openPage({ seed: '42', storageKey: 'k' });
    for (let draws = 0; draws < 3; draws++) await page.draw();
    await page.ask({ replay: true });
    await page.press('redo');
    expect([page.state.moves, page.snapshot.replay]).toEqual([1, ['d', 'd', 'd']]);
    await page.ask({ replay: false });
    expect([page.state.moves, page.snapshot.stake, await page.statistics()]).toEqual([3, 'loss', []]);
  });
});

test('undos limits a game, over redo, restart and reload, and a new game has them all again', async () => {
  const device = new FakeDevice();
  const tag = { seed: '42', undos: '2', storageKey: 'k' };
  const page = await openPage(tag, device);
  for (const command of ['play', 'undo', 'redo', 'restart', 'play', 'play', 'undo']) {
    await page.press(command, { move: DRAW });
  }
  await page.close();
  const back = await openPage(tag, device);
  expect(back.state).toMatchObject({ moves: 1, canUndo: false, counts: { hints: 0, undos: 2, restarts: 1 } });
  expect(await back.call('step', 'undo')).toBe(false);
  await back.press('newGame');
  await back.draw();
  expect(back.state.canUndo).toBe(true);
});

test('the clock rests while the page or the player has paused', async () => {
  const page = await openPage({ seed: '42' });
  const after = (ms) => {
    vi.advanceTimersByTime(ms);
    return page.state.elapsedMs;
  };
  await page.draw();
  await page.ask({ paused: '' });
  expect(after(9000)).toBe(0);
  await page.ask({ paused: null });
  expect(after(1000)).toBe(1000);
  await page.press('openPanel', { name: 'pause' });
  expect(after(9000)).toBe(1000);
});

test('each change says its kind, and only a game’s first win is first, over a reload too', async () => {
  const device = new FakeDevice();
  const tag = { deal: EASY_DEAL, storageKey: 'k' };
  const page = await openPage(tag, device);
  await page.call('hint');
  for (const command of ['play', 'finish', 'undo', 'redo', 'restart']) await page.press(command, { move: DRAW });
  await page.close();
  const back = await openPage(tag, device);
  await back.press('finish');
  const events = [...page.events(), ...back.events()];
  expect(events.flatMap(({ kind }) => kind ?? []).join(' ')).toBe(
    'deal hint move finish undo redo restart deal finish',
  );
  expect(events.flatMap(({ first }) => first ?? [])).toEqual([true, false, false]);
});

describe('records', () => {
  async function playedDevice() {
    const page = await openPage({ deal: EASY_DEAL, storageKey: 'k' });
    await page.choose('hand', 'left');
    await page.press('finish');
    await page.press('newGame', { seed: '42' });
    await page.draw();
    return page;
  }

  test('carry the game, the choices and the statistics, and a second import changes nothing', async () => {
    const [phone, device] = [await playedDevice(), new FakeDevice()];
    const desktop = await openPage({ deal: EASY_DEAL, storageKey: 'k' }, device);
    await desktop.call('importRecords', `\ufeff${await phone.call('exportRecords')}\r\n`);
    expect(desktop.snapshot).toMatchObject({ state: { seed: '42', moves: 1 }, settings: { hand: 'left' } });
    expect(await desktop.statistics()).toEqual(await phone.statistics());
    await desktop.close();
    const before = await device.rows('k');
    desktop.events();
    await desktop.call('importRecords', await phone.call('exportRecords'));
    expect([await device.rows('k'), desktop.events()]).toEqual([before, []]);
  });

  test('do not bring back a game that has been left since', async () => {
    const phone = await playedDevice();
    const old = await phone.call('exportRecords');
    await phone.press('newGame');
    await phone.call('importRecords', old);
    expect((await phone.call('getHistory')).map(({ outcome }) => outcome)).toEqual(['lost', 'won']);
  });

  test('that are bad are refused by name, and change nothing', async () => {
    const text = await (await playedDevice()).call('exportRecords');
    const device = new FakeDevice();
    const page = await openPage({ storageKey: 'k' }, device);
    await page.close();
    const before = await device.rows('k');
    for (const [bad, message] of [
      [undefined, 'records are text'],
      [text.slice(0, -5), 'cut short'],
      ['[]', 'not a Canfield backup'],
      [text.replace('"canfieldRecords":2', '"canfieldRecords":7'), 'version 7'],
      [text.replace('"outcome":"won"', '"outcome":"drawn"'), 'newer version (outcome'],
      [text.replace('moves=d', 'moves=f'), 'move 1, "f", is refused'],
      [text.padEnd(128 * 2 ** 20 + 1), '128 MB'],
    ]) {
      await expect(page.call('importRecords', bad)).rejects.toThrow(message);
    }
    expect(await device.rows('k')).toEqual(before);
  });
});
