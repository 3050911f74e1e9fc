import { describe, expect, test } from 'vitest';
import { deal, play, shuffle } from '../src/engine.js';
import { NEARLY_WON, OPEN } from './support/positions.js';
import { useSite } from './support/use-site.js';

const { openGame, openPosition } = useSite();
const DRAW = { type: 'draw' } as const;
const names = (events) => events.map(({ name }) => name);
const set = (table, attributes) =>
  table.element.evaluate((game, attributes) => {
    for (const [name, value] of Object.entries(attributes)) {
      if (value === null) game.removeAttribute(name);
      else game.setAttribute(name, value);
    }
    return game.getState();
  }, attributes);

describe('attributes', () => {
  test('are read as people type them, and are never rewritten', async () => {
    const typed = 'draw=" 1 " seed=" Demon " redeals="2" auto-play="OFF" build-on-base="Forbid" winnable="false"';
    const table = await openGame(typed);
    const rules = { draw: 1, redeals: 2, autoPlay: 'off', buildOnBase: 'forbid' } as const;
    expect(await table.state()).toMatchObject({ seed: 'demon', position: deal(shuffle('demon'), rules) });
    const { outerHTML, ...properties } = await table.element.evaluate(
      ({ draw, redeals, autoPlay, buildOnBase, winnable, outerHTML }) => ({
        draw,
        redeals,
        autoPlay,
        buildOnBase,
        winnable,
        outerHTML,
      }),
    );
    expect(properties).toEqual({ ...rules, winnable: false });
    expect(outerHTML).toBe(`<canfield-game ${typed}></canfield-game>`);
    expect(names(await table.events())).toEqual(['deal', 'change']);
  });

  test('a bad value is reported, and the default stands at first and the game later', async () => {
    const table = await openGame('draw="12abc" seed="21"');
    expect((await table.events())[0]).toMatchObject({
      name: 'error',
      attribute: 'draw',
      value: '12abc',
      accepted: '3, 1',
    });
    await set(table, { draw: '1' });
    await table.call('play', DRAW);
    await table.events();
    const warning = table.page.waitForEvent('console');
    const state = await set(table, { draw: '2', redeals: '-1', seed: 'x'.repeat(257), theme: 'blue' });
    expect(state).toMatchObject({ moves: 1, seed: '21', position: { rules: { draw: 1 } } });
    expect((await table.events()).map(({ attribute }) => attribute)).toEqual(['draw', 'redeals', 'seed', 'theme']);
    expect((await warning).text()).toBe('<canfield-game> draw="2" is ignored; it accepts 3, 1.');
  });

  test('a bad deal says on the table which card is wrong, until it is taken away', async () => {
    const deck = shuffle(7);
    const table = await openGame(`deal="${deck.with(4, '1X' as never).join(' ')}"`);
    expect(await table.notice().textContent()).toContain('card 5, "1X", is not a card');
    await set(table, { deal: deck.with(deck.indexOf('AS'), 'KH').join(' ') });
    await expect.poll(() => table.notice().textContent()).toContain('King of hearts is there again');
    expect(await table.speech()).toContain('King of hearts is there again');
    await set(table, { deal: null });
    await expect.poll(() => table.notice().count()).toBe(0);
  });

  test('changes made together start one game, a changed rule keeps the deck, and removal restores the default', async () => {
    const table = await openGame();
    const { seed } = await table.state();
    await table.events();
    expect(await set(table, { draw: '1', 'auto-play': 'all' })).toMatchObject({
      seed,
      position: deal(shuffle(seed), { draw: 1, autoPlay: 'all' }),
    });
    expect(names(await table.events())).toEqual(['deal', 'change']);
    expect((await set(table, { draw: null, 'auto-play': null })).position).toEqual(deal(shuffle(seed)));
  });

  test("properties report the page's wish, and the state the player's choice", async () => {
    const table = await openGame('draw="3"');
    await table.press('New game', 'Draw 1', 'Deal');
    expect((await table.state()).position.rules.draw).toBe(1);
    expect(await table.element.evaluate(({ draw }) => draw)).toBe(3);
  });

  test('controls="fixed" leaves the player no way to another deal or other rules', async () => {
    const table = await openGame('controls="fixed" seed="21"');
    expect(await table.button('New game').count()).toBe(0);
    await table.drag({ type: 'draw' });
    await table.press('Menu');
    expect(await table.button('New game').count()).toBe(0);
    await table.press('Share');
    expect(await table.element.getByRole('textbox').isEditable()).toBe(false);
    await table.call('showPanel', 'games');
    await table.button('Watch').waitFor();
    expect(await table.button('Resume').count()).toBe(0);
    expect(await table.element.locator('.month button:not([aria-disabled])').count()).toBe(0);
  });

  test('controls="none" is the table alone, and still plays', async () => {
    const table = await openPosition(NEARLY_WON, 'controls="none"');
    expect(await table.element.locator('[part~="button"], [part="status"]').count()).toBe(0);
    await table.card('4S').dblclick({ force: true });
    expect((await table.state()).moves).toBe(1);
  });
});

describe('methods', () => {
  test('run in call order, after pending changes, even before the element is in the page', async () => {
    const { page } = await openGame();
    const results = await page.evaluate(() => {
      const game = Object.assign(document.createElement('canfield-game'), { seed: 21, draw: 1 });
      return Promise.all([
        game.play({ type: 'draw' }),
        game.play({ type: 'draw' }),
        game.undo(),
        game.redo(),
        game.redo(),
        game.finish(),
        game.getState(),
      ]);
    });
    expect(results[0]).toEqual(play(deal(shuffle(21), { draw: 1 }), DRAW));
    expect(results.slice(2)).toMatchObject([true, true, false, false, { moves: 2, seed: '21' }]);
  });

  test('act on their arguments and under the settings as they were at the call', async () => {
    const table = await openGame('seed="21"');
    const [played, save, seed] = await table.element.evaluate(async (game) => {
      const [move, options] = [{ type: 'draw' }, { seed: 'first' }];
      const calls = [game.newGame(options), game.play(move), game.save()];
      Object.assign(move, { type: 'nonsense' });
      Object.assign(options, { seed: 'second' });
      game.seed = '7';
      const [, played, save] = await Promise.all(calls);
      return [played, save, (await game.getState()).seed];
    });
    expect([played.ok, save, seed]).toEqual([true, expect.stringMatching(/seed=first;.*moves=d;/), '7']);
  });

  test('a bad move resolves with its reason, and a bad save rejects; the game is untouched', async () => {
    const table = await openPosition(OPEN);
    const refusals = {
      'column-builds-down': { type: 'play', card: '9H', to: 'column-3' },
      'not-a-destination': { type: 'play', card: '9H', to: 'column-9' },
      'not-a-move': null,
    };
    for (const [reason, move] of Object.entries(refusals))
      expect(await table.call('play', move)).toEqual({ ok: false, reason });
    const save = await table.call('save');
    await expect(table.call('load', 'hello')).rejects.toThrow('a save starts with "canfield="');
    await expect(table.call('load', save.slice(0, -9))).rejects.toThrow('cut short');
    await expect(table.element.evaluate((game) => game.load('x'.repeat(5e6)))).rejects.toThrow('4 MB');
    expect(names(await table.events())).toEqual(['refuse', 'refuse', 'refuse']);
    expect((await table.expectShown()).position).toEqual(OPEN);
  });

  test('what the page does to a state cannot reach the game', async () => {
    const table = await openPosition(OPEN);
    await table.element.evaluate(async (game) => {
      game.addEventListener('canfield-change', ({ detail }) => detail.state.position.reserve.pop());
      (await game.getState()).position.reserve.pop();
      (await game.play({ type: 'draw' })).position.reserve.pop();
    });
    expect((await table.state()).position.reserve).toEqual(OPEN.reserve);
  });
});

test('events carry the state and the cause, and each change ends with canfield-change', async () => {
  const table = await openPosition(NEARLY_WON);
  await table.card('4S').dblclick({ force: true });
  await table.call('undo');
  await table.call('finish');
  await table.call('restart');
  const events = await table.events();
  expect(events.map(({ name, cause, state }) => `${name} ${cause} ${state.status}`)).toEqual([
    'move player playing',
    'change player playing',
    'change script playing',
    'move script won',
    'win script won',
    'end undefined won',
    'change script won',
    'deal script playing',
    'change script playing',
  ]);
  expect(events[0]).toMatchObject({
    move: { type: 'play', card: '4S', to: 'foundation' },
    steps: [{ cause: 'player', cards: ['4S'], from: 'column-1', to: 'foundation-4' }],
  });
  expect(Object.keys(events[0].state).sort().join()).toBe(
    'assisted,canFinish,canRedo,canUndo,counts,day,elapsedMs,moves,position,score,seed,status',
  );
});
