import { describe, expect, test } from 'vitest';
import { deal, readSave, shuffle } from '../src/engine.js';
import { solve } from '../src/solver.js';
import { LAST_PASS } from './support/positions.js';
import { LOST_BY_A_MISTAKE } from './support/saves.js';
import { PHONE } from './support/site.js';
import { useSite } from './support/use-site.js';

const { openGame, openPosition } = useSite();

const openLost = (attributes = '', options?) => openGame(`game="${LOST_BY_A_MISTAKE}" ${attributes}`, options);
const shownCards = (table) =>
  table.element.locator('[data-card]').evaluateAll((nodes) => nodes.map((node) => node.dataset.card).sort());

function cardsShownAfter(moves) {
  const { waste, reserve, columns, foundations } = readSave(LOST_BY_A_MISTAKE.replace('at=81', `at=${moves}`)).position;
  return [...waste, reserve.at(-1), ...columns.flat(), ...foundations.flat()].sort();
}

describe('hints', () => {
  test('the player can choose fair ones, which come from the worker with a reason', async () => {
    const table = await openGame('seed="21"');
    await table.press('Menu', 'Settings', 'Hints use only cards I have seen', 'Close', 'Hint');
    await expect.poll(() => table.speech()).toBe('Hint: draw from the stock. It shows more of the stock.');
    expect(table.page.workers()).toHaveLength(1);
  });

  test('a fair one does not give away that the unseen stock is of no use', async () => {
    const table = await openGame('seed="2026-12-20" hints="fair"');
    expect([(await table.state()).status, await table.call('hint')]).toEqual(['stuck', { type: 'draw' }]);
    expect(await table.speech()).toBe('Hint: draw from the stock. It shows more of the stock.');
  });

  test('one that sees all does say so', async () => {
    const table = await openGame('seed="2026-12-20"');
    expect(await table.call('hint')).toBeNull();
    expect(await table.speech()).toMatch(/^This game cannot be won from here\. Hint anyway/);
    await table.button('Hint anyway').click();
    expect(await table.speech()).toBe('Hint: draw from the stock.');
  });

  test('in a game that is proved lost, one says so and offers the way back', async () => {
    const table = await openGame(`game="${LOST_BY_A_MISTAKE.replace('at=81', 'at=40')}"`);
    await table.button('Hint').click();
    await expect
      .poll(() => table.speech())
      .toBe('This game cannot be won from here. Hint anyway, Back to a winnable position');
    await table.button('Back to a winnable position').click();
    await expect.poll(async () => (await table.state()).moves).toBe(36);
  });
});

describe('a review', () => {
  test('is offered after a loss, tells its findings, and leads to a second try', async () => {
    const table = await openLost('', PHONE);
    await table.button('Review this game').tap();
    await expect
      .poll(() => table.speech(), { timeout: 20_000 })
      .toMatch(/^This deal could be won\. Move 37 lost it: 9 of clubs to Column 3\. This would have .* A mistake: /);
    await table.button('Show that position').tap();
    expect(await shownCards(table)).toEqual(cardsShownAfter(36));
    expect(await table.element.locator('[part="highlight"]').count()).toBe(1);
    await table.button('Try from here').tap();
    expect(await table.expectShown()).toMatchObject({ moves: 36, assisted: true, canRedo: true });
    await table.tap({ type: 'draw' });
    expect((await table.expectShown()).moves).toBe(37);
  });

  test('shows the position under a press on its graph, and leaves the game as it was', async () => {
    const table = await openLost();
    const { chances } = await table.call('review');
    expect([chances.length, chances[36] > 0.8, chances[37]]).toEqual([82, true, 0]);
    await table.events();
    const { x, y, width } = await table.element.locator('[part="graph"]').boundingBox();
    await table.click({ x: x + (width * 20.5) / 82, y: y + 30 });
    await expect.poll(() => shownCards(table)).toEqual(cardsShownAfter(20));
    await table.button('Next move').click();
    expect(await shownCards(table)).toEqual(cardsShownAfter(21));
    await table.page.keyboard.press('Escape');
    expect([(await table.expectShown()).moves, await table.events()]).toEqual([81, []]);
    await table.button('Back to a winnable position').waitFor();
  });

  test('gives its graph in words, which the keyboard reaches without leaving the dialog', async () => {
    const table = await openLost();
    await table.focus();
    await table.call('review');
    const focused = () => table.element.evaluate((game) => game.shadowRoot.activeElement?.textContent);
    const { keyboard } = table.page;
    const tab = async (times) => {
      for (let done = 0; done < times; done++) await keyboard.press('Tab');
    };
    await tab(3 + 4);
    expect(await focused()).toBe('The graph in words');
    await keyboard.press('Enter');
    await tab(1);
    expect(await focused()).toMatch(/^The deal: \d+%$/);
    await table.button('Move 37: 0%').press('Enter');
    expect(await shownCards(table)).toEqual(cardsShownAfter(37));
  });

  test('shows progress, and can be stopped and resumed', async () => {
    const table = await openGame('hints="off"');
    // A worker that never answers keeps the review at its start.
    await table.page.evaluate(() => {
      const Real = Worker;
      globalThis.Worker = function () {
        globalThis.Worker = Real;
        return new Real(URL.createObjectURL(new Blob([''])));
      };
    });
    await table.call('load', LOST_BY_A_MISTAKE);
    const review = table.call('review');
    await table.element.getByRole('progressbar').waitFor();
    await table.button('Stop').click();
    expect(await review).toBeNull();
    await table.button('Resume').click();
    await table.button('Show that position').waitFor();
  });

  test('is offered in a replay, and stops it playing', async () => {
    const table = await openLost('replay');
    await table.button('Play').click();
    await table.button('Review this game').click();
    await table.button('Show that position').click();
    await table.button('Play').waitFor();
    expect((await table.state()).moves).toBe(36);
  });

  test('closes when the page changes the game under it', async () => {
    const table = await openPosition(LAST_PASS);
    const answers = await table.element.evaluate((game) => Promise.all([game.review(), game.play({ type: 'draw' })]));
    expect(answers).toMatchObject([null, { ok: true }]);
    expect(await table.element.getByRole('dialog').count()).toBe(0);
  });
});

test('New game deals a graded game, and the table names its grade', async () => {
  const table = await openGame();
  await table.press('New game', 'Hard', 'Deal');
  const { seed, position } = await table.expectShown();
  expect([seed, position]).toEqual([expect.stringMatching(/^h-/), deal(shuffle(seed))]);
  expect([await table.button('Canfield Hard').count(), solve(position).verdict]).toEqual([1, 'winnable']);
});
