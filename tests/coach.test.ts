import { isDeepStrictEqual } from 'node:util';
import { describe, expect, test } from 'vitest';
import { deal, readSave, shuffle } from '../src/engine.js';
import { solve } from '../src/solver.js';
import { LOST_BY_A_MISTAKE } from './support/positions.js';
import { PHONE } from './support/site.js';
import { useSite } from './support/use-site.js';

const { openGame } = useSite();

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
});

describe('a review', { tags: 'slow' }, () => {
  const panelOf = (table) => table.element.locator('[part="review"]');
  const arrowsOf = (table) => table.element.locator('.arrow').count();
  const openMistake = (table) => table.element.getByRole('button', { name: /^Move 37: 9 of clubs to Column 3 from/ });

  test.each([
    ['below the table on a phone', PHONE, 'y', 'height'],
    ['beside the table on a desktop', {}, 'x', 'width'],
  ])('stands %s, and keeps its explanation while the mistake is shown', async (_, options, axis, size) => {
    const table = await openLost('', options);
    await table.press('Review this game');
    await expect
      .poll(() => table.speech(), { timeout: 30_000 })
      .toMatch(/^Your decisions lost this game\. Move 37: .* In hindsight: .*no win remained after move 37/);
    const { mistakes, chances } = await table.call('review');
    await openMistake(table).click();
    await expect.poll(() => shownCards(table)).toEqual(cardsShownAfter(36));
    const [cards, panel] = await Promise.all(
      [table.element.locator('[part="table"]'), panelOf(table)].map((each) => each.boundingBox()),
    );
    expect(cards[axis] + cards[size]).toBeLessThanOrEqual(panel[axis]);
    const figure = `${Math.min(Math.round(100 * chances[36]), 99)}%`;
    expect(await table.element.locator('.lesson').textContent()).toContain(
      `${mistakes.find(({ move }) => move === 37).reason} Your chance fell from ${figure}`,
    );
    expect([await table.element.locator('.graph-title b').textContent(), await arrowsOf(table)]).toEqual([
      `Move 36: ${figure}`,
      2,
    ]);
    const marks = ['.graph-mistake', '.move-list .sign'].map((each) => table.element.locator(each).count());
    expect(await Promise.all(marks)).toEqual([mistakes.length, mistakes.length]);

    await table.press('Try from here');
    expect(await table.expectShown()).toMatchObject({ moves: 36, assisted: true, canRedo: true });
    expect(await table.element.getByRole('list', { name: 'Better line' }).locator('[aria-current]').count()).toBe(1);
    await table.press('Menu', 'Back to the last review');
    await openMistake(table).waitFor();
  });

  test('shows the position under a press on its graph, and leaves the game as it was', async () => {
    const table = await openLost();
    await table.call('review');
    await table.events();
    const { x, y, width } = await table.element.locator('[part="graph"]').boundingBox();
    await table.click({ x: x + (width * 60.5) / 82, y: y + 30 });
    await expect.poll(() => shownCards(table)).toEqual(cardsShownAfter(60));
    await table.button('Next move').click();
    expect(await shownCards(table)).toEqual(cardsShownAfter(61));
    await table.page.keyboard.press('Escape');
    expect([(await table.expectShown()).moves, await table.events()]).toEqual([81, []]);
    await table.button('Back to a winnable position').waitFor();
  });

  test('works by keyboard and screen reader: the mistake, its better line, and practice', async () => {
    const table = await openLost();
    const { keyboard } = table.page;
    const focused = () => table.element.evaluate((game) => game.shadowRoot.activeElement?.textContent);
    await table.button('Review this game').press('Enter');
    const { mistakes } = await table.call('review');
    const save = await table.call('save');
    await table.events();
    const first = mistakes.toSorted((a, b) => a.move - b.move)[0];
    await keyboard.press('Tab');
    expect(await focused()).toMatch(`Move ${first.move}: `);
    await keyboard.press('Enter');
    expect(await table.speech()).toContain(first.reason);

    const steps = table.element.getByRole('group', { name: 'Better line' }).getByRole('button');
    await openMistake(table).press('Enter');
    await steps.first().press('Enter');
    // However long the better line is, the arrows go to its end and back out of it.
    const length = await steps.count();
    for (let on = 1; on < length; on++) await keyboard.press('ArrowRight');
    expect(await steps.last().getAttribute('aria-current')).toBe('step');
    for (let back = 0; back < length; back++) await keyboard.press('ArrowLeft');
    expect(await shownCards(table)).toEqual(cardsShownAfter(36));

    await table.button('Practise my mistakes').press('Enter');
    expect([await table.speech(), await arrowsOf(table)]).toEqual([expect.stringContaining('Play a better one'), 0]);
    // The first mistake's better line only draws, so practice begins at move 37.
    const { played, instead, refutation } = mistakes.find(({ move }) => move === 37);
    const key = instead.findIndex((move) => isDeepStrictEqual(move, refutation.blocked));
    for (const [moves, verdict, next] of [
      [[played], `No, that leaves`, 'Try again'],
      [instead.slice(0, key + 1), 'Yes, that keeps', 'Finish'],
    ]) {
      for (const move of moves) await table.practise(move, 'type');
      await expect.poll(() => table.speech()).toMatch(verdict);
      expect(await focused()).toBe(next);
      await keyboard.press('Enter');
    }
    await table.button('Practise my mistakes').waitFor();
    expect([await table.call('save'), await table.events()]).toEqual([save, []]);
  });

  test('keeps the present step of a long line on a phone’s screen', async () => {
    const table = await openLost('', PHONE);
    await table.call('review');
    await table.press('Step through the win');
    for (let step = 0; step < 15; step++) await table.button('Next move').click();
    const [step, body] = await Promise.all(
      ['.steps [aria-current]', '.review-body'].map((each) => table.element.locator(each).boundingBox()),
    );
    expect([step.y >= body.y, step.y + step.height <= body.y + body.height]).toEqual([true, true]);
  });

  test('gives its graph in words', async () => {
    const table = await openLost();
    await table.call('review');
    await table.element.getByText('The graph in words').press('Enter');
    await table.button('Move 37: 0%').press('Enter');
    expect(await shownCards(table)).toEqual(cardsShownAfter(37));
  });

  test('of a casino game is about cards and money, as its hints are', async () => {
    const table = await openGame('variant="casino" seed="21"');
    await table.call('hint');
    expect(await table.speech()).toMatch(/^Hint: /);
    for (let draws = 0; draws < 10; draws++) await table.call('play', { type: 'draw' });
    const { mistakes } = await table.call('review');
    const text = await panelOf(table).textContent();
    expect(text).toContain('Expected cards');
    expect(/cards, or about \d+ in play money/.test(text)).toBe(mistakes.length > 0);
    expect(text).not.toMatch(/\bw[io]n\b|%/);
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
    await table.press('Back to the game');
    expect([await panelOf(table).count(), (await table.state()).moves]).toEqual([0, 36]);
  });
});

test('New game deals a graded game, and the table names its grade', { tags: 'slow' }, async () => {
  const table = await openGame();
  await table.press('New game', 'Hard', 'Deal');
  const { seed, position } = await table.expectShown();
  expect([seed, position]).toEqual([expect.stringMatching(/^h-/), deal(shuffle(seed))]);
  expect([await table.button('Canfield Hard').count(), solve(position).verdict]).toEqual([1, 'winnable']);
});
