import { describe, expect, test, vi } from 'vitest';
import { usefulMove } from '../../coach/hints/useful-moves.js';
import { createSave, deal, shuffle } from '../../engine.js';
import { parseDeck } from '../../engine/text.js';
import { DRAW, EASY_DEAL, openPage, Page } from '../testing/page.js';
import { SlowSolver } from '../testing/slow-solver.js';
import { useFakeTime } from '../testing/time.js';

useFakeTime();

describe('attributes', () => {
  test('a deal outranks a seed, and has no seed of its own', async () => {
    const page = await openPage({ seed: '42', deal: EASY_DEAL });
    expect(page.state).toMatchObject({ seed: null, position: deal(parseDeck(EASY_DEAL)) });
    await page.ask({ deal: null });
    expect(page.state).toMatchObject({ seed: '42', position: deal(shuffle(42)) });
  });

  test('several changes together start one game', async () => {
    const page = await openPage({ seed: '1' });
    page.events();
    await page.ask({ seed: '2', draw: '1', redeals: '2' });
    expect(page.eventNames()).toEqual(['deal', 'change']);
    expect(page.state.position).toEqual(deal(shuffle(2), { draw: 1, redeals: 2 }));
  });

  test('a changed rule keeps the deck, be it a random one, and removing it brings the game back', async () => {
    const page = await openPage();
    const { seed } = page.state;
    await page.draw();
    await page.ask({ autoPlay: 'off' });
    expect(page.state).toMatchObject({ seed, moves: 0, position: deal(shuffle(seed), { autoPlay: 'off' }) });
    await page.ask({ autoPlay: null });
    expect(page.state).toMatchObject({ seed, moves: 1, position: { rules: { autoPlay: 'base' } } });
  });

  test('the same value in another spelling, or a display setting, leaves the game alone', async () => {
    const page = await openPage({ seed: 'Demon', draw: 1 });
    await page.draw();
    page.events();
    await page.ask({ seed: ' demon ', draw: ' 1', winnable: 'false', hand: 'left', theme: 'dark', hints: 'off' });
    expect(page.events()).toEqual([]);
    expect(page.state.moves).toBe(1);
  });

  test('a bad value is reported; the default stands at first, and the game in progress later', async () => {
    const page = await openPage({ draw: '2' });
    expect(page.errors()).toMatchObject([{ code: 'bad-attribute', attribute: 'draw', value: '2', accepted: '3, 1' }]);
    expect(page.state.position.rules.draw).toBe(3);
    await page.ask({ draw: '1' });
    await page.draw();
    page.events();
    await page.ask({ draw: 'three', deal: 'AS' });
    expect(page.eventNames()).toEqual(['error', 'error']);
    expect(page.state).toMatchObject({ moves: 1, position: { rules: { draw: 1 } } });
  });

  test('the player’s draw stands until the page changes its own, and is not reported as the page’s', async () => {
    const page = await openPage({ seed: '42' });
    await page.deal({ draw: 1 });
    await page.ask({ seed: '43' });
    expect([page.state.position.rules.draw, page.runner.asked.draw]).toEqual([1, 3]);
    await page.ask({ draw: 1 });
    await page.ask({ draw: 3 });
    await page.press('newGame');
    expect(page.state.position.rules.draw).toBe(3);
  });

  test.each([{ seed: '42' }, { deal: EASY_DEAL }])('New game deals a fresh seed: %#', async (attributes) => {
    const page = await openPage(attributes);
    await page.press('newGame');
    const { seed, position } = page.state;
    expect(position).toEqual(deal(shuffle(seed)));
    await page.ask(attributes);
    expect(page.state.seed).toBe(seed);
    await page.press('newGame');
    expect(new Set(['42', seed, page.state.seed]).size).toBe(3);
  });
});

describe('commands', () => {
  test('run in call order, after the first deal and pending changes, and past one that fails', async () => {
    const page = new Page();
    page.runner.set('seed', '42');
    const draw = () => page.call('play', DRAW);
    const calls = [draw(), page.call('load', 'nonsense'), draw(), page.call('step', 'undo'), draw()];
    expect((await Promise.allSettled(calls)).map(({ status }) => status === 'rejected')).toEqual([
      false,
      true,
      false,
      false,
      false,
    ]);
    expect(page.state).toMatchObject({ seed: '42', moves: 2, canRedo: false });
  });

  test('a refusal, a bad save, a bad seed or a step too far changes nothing', async () => {
    const page = await openPage({ seed: '42' });
    await page.draw();
    await page.press('undo');
    const { position } = page.state;
    page.events();
    const move = { type: 'play', card: 'JC', to: 'foundation' };
    expect(await page.call('play', move)).toEqual({ ok: false, reason: 'foundation-starts-with-base' });
    await expect(page.call('load', 'canfield=1;end')).rejects.toThrow(/missing/);
    await expect(page.call('newGame', { seed: {} })).rejects.toThrow(/seed/);
    expect([await page.call('step', 'undo'), await page.call('step', 'finish')]).toEqual([false, false]);
    expect(page.events()).toMatchObject([{ name: 'refuse', cause: 'script', move }]);
    expect(page.state).toMatchObject({ position, moves: 0, canRedo: true });
  });

  test('a win is told after its move, but opening a won game is no win', async () => {
    const page = await openPage({ deal: EASY_DEAL });
    page.events();
    await page.press('finish');
    expect(page.events()).toMatchObject([
      { name: 'move', cause: 'script' },
      { name: 'win', cause: 'script' },
      { name: 'end', outcome: 'won' },
      { name: 'change', cause: 'script' },
    ]);
    await page.call('load', createSave(page.state.position));
    expect(page.events()).toMatchObject(['deal', 'change'].map((name) => ({ name, cause: 'restore' })));
  });

  test('becoming stuck is told once, however long the player draws on', async () => {
    const page = await openPage({ seed: '10' });
    while (page.state.status === 'playing') await page.press('play', { move: usefulMove(page.state.position) });
    await page.draw();
    await page.draw();
    expect(page.eventNames().filter((name) => name === 'stuck')).toHaveLength(1);
  });

  test('a hint that is cancelled resolves with null, and the game is not marked as assisted', async () => {
    const solver = new SlowSolver();
    const page = await openPage({ deal: EASY_DEAL }, undefined, solver.run);
    const hint = page.call('hint');
    await page.call('getState').then(() => page.press('closeNotice'));
    solver.answerAll();
    expect([await hint, page.state.assisted]).toEqual([null, false]);
    solver.isSlow = false;
    expect(await page.call('hint')).not.toBeNull();
    await page.press('restart');
    expect(page.state.assisted).toBe(true);
  });
});

test('the clock starts at the first move, rests while hidden, stops at the win and ignores the date', async () => {
  const page = await openPage({ deal: EASY_DEAL });
  const after = (ms) => {
    vi.advanceTimersByTime(ms);
    return page.state.elapsedMs;
  };
  expect(after(5000)).toBe(0);
  await page.draw();
  expect(after(2000)).toBe(2000);
  await page.hide();
  expect(after(60_000)).toBe(2000);
  await page.show();
  vi.setSystemTime(0);
  expect(after(1000)).toBe(3000);
  await page.press('finish');
  expect(after(9000)).toBe(3000);
  await page.press('restart');
  expect(after(9000)).toBe(0);
});
