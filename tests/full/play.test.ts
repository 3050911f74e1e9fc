// What the player chooses, and what the table tells and keeps to itself.
import { describe, expect, test } from 'vitest';
import { deal, shuffle } from '../../src/engine.js';
import { solve } from '../../src/solver.js';
import { LAST_PASS, NEARLY_STUCK, NEARLY_WON, OPEN, position } from '../support/positions.js';
import { PHONE, SCRIPT } from '../support/site.js';
import { Table } from '../support/table.js';
import { useSite } from '../support/use-site.js';

const { site, openGame, openPosition } = useSite();
const DRAW = { type: 'draw' } as const;
const MOVING = { reducedMotion: 'no-preference' } as const;
const WINNING_LINE = solve(deal(shuffle(172))).moves;

const playAll = (table: Table, moves) =>
  table.element.evaluate((game, all) => Promise.all(all.map((move) => game.play(move))), moves);
const tip = (table: Table) => table.element.locator('[part="tip"]').allTextContents();
const cardsShowing = (table: Table) => table.element.locator('[data-card]:visible').count();

const fromMenu = (table: Table, ...names: string[]) => table.press('Menu', ...names);

describe('the table tells nothing that the player cannot know', () => {
  test('Auto finish waits until no card is unseen, though the state and the method do not', async () => {
    const table = await openPosition(
      position(
        { reserve: '5S 4S', 'column-1': '6S', 'column-2': '6H', 'column-3': '6C', 'column-4': '6D' },
        { restIsHome: true },
      ),
    );
    await table.focus();
    await table.page.keyboard.press('a');
    expect([(await table.state()).canFinish, await table.button('Auto finish').count()]).toEqual([true, 0]);
    await table.call('play', { type: 'play', card: '4S', to: 'foundation' });
    expect(await table.button('Auto finish').count()).toBe(1);
  });

  test('being stuck waits until the stock has been seen, and a closed notice stays closed', async () => {
    const table = await openGame('seed="2026-12-20"');
    expect([(await table.state()).status, await table.notice().count()]).toEqual(['stuck', 0]);
    while ((await table.state()).position.stock.length) await table.drag(DRAW);
    expect(await table.speech()).toContain('You are stuck');
    expect(await table.button('Back to a winnable position').count()).toBe(0);
    await table.button('Close').click();
    await table.drag(DRAW);
    expect(await table.notice().count()).toBe(0);
  });
});

describe('help', () => {
  test('a hint’s card is seen travelling, and a tap on its destination plays it', async () => {
    const table = await openPosition(NEARLY_WON, '', MOVING);
    const { card } = await table.call('hint');
    const travel = await table.element.evaluate(({ shadowRoot }) => {
      const [ghost, lit] = ['.ghost', '[part="highlight"]'].map((selector) => shadowRoot.querySelector(selector));
      return [0, 900].map((ms) => {
        ghost.getAnimations()[0].currentTime = ms;
        return Math.round(ghost.getBoundingClientRect().y - lit.getBoundingClientRect().y);
      });
    });
    expect([travel[0] > 100, travel[1]]).toEqual([true, 0]);
    await table.click(await table.pointOnPile('foundation'));
    expect((await table.state()).position.foundations.flat()).toContain(card);
  });

  test('going back says how far it went, and offers a next step', async () => {
    const table = await openPosition(LAST_PASS);
    await playAll(table, [DRAW, DRAW]);
    await table.button('Back to a winnable position').click();
    await table.button('Watch it won').waitFor();
    expect(await table.speech()).toMatch(/^Went back 1 move\. This game can be won from here\./);
  });

  test('a game that could never be won offers a new one, and no way back', async () => {
    const table = await openPosition(NEARLY_STUCK);
    await fromMenu(table, 'Can this still be won?');
    await expect.poll(() => table.speech()).toBe('No, this game cannot be won from here. New game');
  });

  test('each tip comes when it first matters, and only once', async () => {
    const table = await openGame('seed="21" storage-key="k"');
    const seen = await tip(table);
    for (let draws = 0; draws < 30; draws++) {
      await table.drag(DRAW);
      seen.push(...(await tip(table)));
    }
    expect(seen[0]).toContain('each foundation starts with 10');
    expect(seen.filter((text) => text.includes('empty stock'))).toHaveLength(1);
    await table.page.reload();
    await table.call('newGame');
    expect(await tip(table)).toEqual([]);
  });
});

describe('choices', () => {
  test('one tap plays a card, by the attribute or by the menu', async () => {
    const table = await openPosition(OPEN, 'tap="move"', PHONE);
    await table.card('9S').tap({ force: true });
    await fromMenu(table, 'Settings', 'One tap moves a card');
    await table.button('Close').click();
    await table.card('9H').tap({ force: true });
    expect((await table.state()).moves).toBe(1);
  });

  test('auto-play deals a game under that rule, and the clock can be hidden', async () => {
    const table = await openGame();
    await fromMenu(table, 'New game', 'Off', 'Deal');
    expect((await table.state()).position.rules.autoPlay).toBe('off');
    await fromMenu(table, 'Settings', 'Show the clock');
    await expect.poll(() => table.element.locator('time').count()).toBe(0);
  });

  test('there is sound only when it is asked for', async () => {
    const table = await openGame('seed="21"');
    await table.page.evaluate(() => {
      globalThis.notes = 0;
      for (const name of ['start', 'stop']) OscillatorNode.prototype[name] = () => globalThis.notes++;
    });
    await table.drag(DRAW);
    expect(await table.page.evaluate('notes')).toBe(0);
    await table.element.evaluate((game) => Object.assign(game, { sound: 'on' }).getState());
    await table.drag(DRAW);
    expect(await table.page.evaluate('notes')).toBeGreaterThan(0);
  });

  test('the clock rests behind a dialog and in a pause, which hides the cards', async () => {
    const table = await openGame('seed="21"');
    const { clock, keyboard } = table.page;
    await clock.install();
    await clock.pauseAt(Date.now() + 60_000);
    await table.drag(DRAW);
    for (const key of ['?', 'p']) {
      await keyboard.press(key);
      await clock.runFor(60_000);
      expect((await cardsShowing(table)) === 0).toBe(key === 'p');
      await keyboard.press('Escape');
      await clock.runFor(1000);
    }
    expect((await table.state()).elapsedMs).toBe(2000);
  });

  test('the page’s pause hides the cards and ignores the player, but not a script', async () => {
    const table = await openGame('seed="21"');
    const stock = await table.pointOnPile('stock');
    await table.focus();
    await table.element.evaluate((game) => Object.assign(game, { paused: true }).getState());
    await table.click(stock);
    await table.page.keyboard.press('d');
    await table.call('play', DRAW);
    expect([(await table.state()).moves, await cardsShowing(table)]).toEqual([1, 0]);
    await table.element.evaluate((game) => Object.assign(game, { paused: false }).getState());
    await table.click(stock);
    expect((await table.expectShown()).moves).toBe(2);
  });
});

describe('records', () => {
  test('leaving and watching warn of the loss, and a restart does not', async () => {
    const table = await openGame('seed="21"');
    const asked = () => table.element.getByRole('dialog').textContent();
    await table.drag(DRAW);
    await table.button('New game').click();
    expect(await asked()).toContain('count as a game lost');
    await table.press('Close');
    await fromMenu(table, 'Restart');
    expect(await asked()).not.toContain('game lost');
    await table.button('Keep playing').click();
    await fromMenu(table, 'Can this still be won?');
    await expect.poll(() => table.speech()).toContain('Watching to the end counts as a game lost.');
  });

  test('a win shows the streak, the statistics its share, and a second win of that game says it does not count', async () => {
    const table = await openGame('seed="172"');
    await playAll(table, WINNING_LINE);
    expect(await table.notice().textContent()).toMatch(`Streak1Best streak1`);
    await fromMenu(table, 'My games', 'All statistics');
    expect(await table.element.getByRole('dialog').textContent()).toMatch(/Win rate100%.*Without helpWon1/);
    await table.button('Close').click();
    await table.call('restart');
    await playAll(table, WINNING_LINE);
    expect(await table.notice().textContent()).toContain('does not count');
  });
});

describe('deals', () => {
  test('today’s is one press away after New game', async () => {
    const table = await openGame('seed="daily"');
    const { seed } = await table.state();
    await table.press('New game', 'Deal', 'Today');
    expect([(await table.state()).seed, await table.button('Today').count()]).toEqual([seed, 0]);
  });

  test('a new day’s is spoken and offered with no controls too', async () => {
    const table = new Table(await site().newPage({ timezoneId: 'UTC' }));
    const { clock } = table.page;
    await clock.install({ time: new Date('2026-12-25T23:50Z') });
    await table.page.goto(site().publish(`${SCRIPT}<canfield-game seed="daily" controls="none"></canfield-game>`));
    await table.drag(DRAW);
    await clock.fastForward('20:00');
    await expect.poll(() => table.speech()).toBe('A new daily deal is ready. Play today’s deal');
    await table.button('Play today’s deal').click();
    expect((await table.state()).seed).toBe('2026-12-26');
  });

  test('Share’s field deals what it looks like, nothing when empty, and not on the Enter that ends IME text', async () => {
    const table = await openGame('seed="21"');
    const field = table.element.getByRole('textbox').last();
    await table.button('Canfield #21').click();
    await field.fill('\u200b ');
    await field.press('Enter');
    await field.fill('\u200e４２');
    const devtools = await table.page.context().newCDPSession(table.page);
    await devtools.send('Input.dispatchKeyEvent', { type: 'rawKeyDown', key: 'Enter', windowsVirtualKeyCode: 229 });
    expect((await table.state()).seed).toBe('21');
    await field.press('Enter');
    expect((await table.state()).seed).toBe('42');
  });
});
