// What only a browser can show of lessons: sizes, marks, text that stays text, and diagrams.
import { describe, expect, test } from 'vitest';
import { PHONE, SCRIPT } from './support/site.js';
import { useSite } from './support/use-site.js';

const { site, openGame, openPage } = useSite();
const POSITION = 'position="base: A; reserve: 6S 7H; columns: 8S / QD; waste: 7D"';

const boxOf = (node) => node.evaluate((each) => each.getBoundingClientRect().toJSON());
const middleOf = ({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 });
const holds = (box, { x, y }) => x >= box.left - 8 && x <= box.right + 8 && y >= box.top - 8 && y <= box.bottom + 8;

describe('in the game', () => {
  test('a comment is text, is spoken, and never moves the table', async () => {
    const comment = `<img src=x onerror=alert(1)> ${'word '.repeat(40)}`.trim();
    const table = await openGame(`replay ${POSITION} moves="{Short.} 7H>1 {${comment}} draw"`, PHONE);
    const boxes = [await boxOf(table.pile('column-1'))];
    await table.press('Next move');
    expect(await table.element.locator('[part="comment"]').textContent()).toBe(comment);
    expect(await table.element.locator('img').count()).toBe(0);
    expect(await table.speech()).toContain(comment);
    await table.call('seek', 2);
    expect([await boxOf(table.pile('column-1'))]).toEqual(boxes);
  });

  test('an arrow runs from the card to its place, also for the move just made, and takes no input', async () => {
    const table = await openGame(`${POSITION} marks="7H>1 waste" goal="reserve"`);
    const ends = async () => {
      const arrow = await boxOf(table.element.locator('[part~="arrow"]'));
      const piles = await Promise.all(['reserve', 'column-1'].map((pile) => boxOf(table.pile(pile))));
      return piles.map((pile) => holds({ ...arrow, top: 0, bottom: Infinity }, middleOf(pile)));
    };
    expect(await ends()).toEqual([true, true]);
    const ring = await boxOf(table.element.locator('[part~="ring"]'));
    expect(holds(ring, middleOf(await boxOf(table.card('7D'))))).toBe(true);
    await table.drag({ type: 'play', card: '7H', to: 'column-1' });
    expect(await table.element.locator('[part~="mark"]').count()).toBe(0);
    await table.element.evaluate((game) => Object.assign(game, { moves: '7H>1 {[7H>1]}', marks: null }));
    await table.settled();
    expect(await ends()).toEqual([true, true]);
  });

  test('a revealed reserve is fanned, and the keyboard and a screen reader reach each of its cards', async () => {
    const table = await openGame(`${POSITION} reveal="reserve"`, PHONE);
    expect((await boxOf(table.card('7H'))).y).toBeGreaterThan((await boxOf(table.card('6S'))).y + 10);
    await table.pile('reserve').getByRole('button').last().focus();
    await table.page.keyboard.press('ArrowUp');
    await expect.poll(() => table.element.locator(':focus').getAttribute('aria-label')).toBe('6 of spades, Reserve');
    await table.element.evaluate((game) => game.removeAttribute('reveal'));
    await table.card('6S').waitFor({ state: 'detached' });
  });

  test('the menu asks nothing about winning while the goal is another', async () => {
    const table = await openGame(POSITION, PHONE);
    await table.tap({ type: 'draw' });
    await table.call('showPanel', 'menu');
    const aboutWinning = table.element.getByRole('dialog').getByRole('button', { name: /won\?|Review/ });
    expect(await aboutWinning.count()).toBe(2);
    await table.element.evaluate((game) => game.setAttribute('goal', 'reserve'));
    await table.call('showPanel', 'menu');
    expect(await aboutWinning.count()).toBe(0);
  });

  test('a missed goal is spoken with its buttons, and one press tries again', async () => {
    const table = await openGame(`${POSITION} goal="reserve" max-moves="1"`, PHONE);
    await table.tap({ type: 'draw' });
    expect(await table.speech()).toMatch(/Goal missed: you have used all your moves\. Solution, Try again$/);
    await table.notice().getByRole('button', { name: 'Try again' }).tap();
    expect(await table.speech()).toMatch(/Goal: empty the reserve\. 1 move left\.$/);
    expect((await table.expectShown()).moves).toBe(0);
  });
});

describe('a diagram', () => {
  const diagram = (attributes) => `<canfield-diagram ${attributes}></canfield-diagram>`;
  const THREE = 'position="reserve: 9C 7H; columns: 8S / QD"';

  test('shows only its piles, hides what is face down, and fills the box that it is given', async () => {
    const sizes = ['width: 300px', 'width: 900px; height: 150px', 'width: 900px; height: 500px'];
    const page = await openPage(SCRIPT + sizes.map((size) => diagram(`${THREE} style="${size}"`)).join(''));
    const widths = [];
    for (const each of await page.locator('canfield-diagram').all()) {
      const [box, card] = [await boxOf(each), await boxOf(each.locator('[data-card="QD"]'))];
      expect(card.right <= box.right && card.bottom <= box.bottom).toBe(true);
      expect(await each.locator('[data-pile]').count()).toBe(3);
      expect(await each.evaluate(({ shadowRoot }) => shadowRoot.innerHTML)).not.toMatch(/9C|9 of clubs/);
      widths.push(Math.round(card.width));
    }
    expect(widths).toEqual([73, 74, 220]);
  });

  test('looks like the page’s game, the player’s choices included, unless it has its own attribute', async () => {
    const table = await openGame('seed="1" theme="dark"');
    const { page } = table;
    const both = diagram(THREE) + diagram(`${THREE} theme="light" cards="standard"`);
    await page.evaluate((html) => document.body.insertAdjacentHTML('beforeend', html), both);
    await table.press('Menu', 'Settings', 'Large-print cards');
    const looks = page
      .locator('canfield-diagram [part="diagram"]')
      .evaluateAll((all) =>
        all.map((node) => [getComputedStyle(node).backgroundColor, node.querySelectorAll('.face-large').length]),
      );
    expect(await looks).toEqual([
      ['rgb(17, 44, 37)', 3],
      ['rgb(23, 99, 63)', 0],
    ]);
  });

  test('shows a mistake in place, tells the page, and recovers', async () => {
    const page = await openPage(SCRIPT + diagram(`${THREE} marks="KS"`));
    const node = page.locator('canfield-diagram');
    expect(await node.locator('[part="notice"]').textContent()).toMatch(/“marks”\. The position does not name KS/);
    await node.evaluate((each) => Object.assign(each, { position: 'waste: <b>KS</b>' }));
    expect(await node.locator('[part="notice"]').textContent()).toContain('In waste, "<b>KS</b>" is not a card');
    await node.evaluate((each) => each.setAttribute('position', 'waste: KS'));
    expect(await node.getByRole('img').getAttribute('aria-label')).toBe(
      'Waste, King of spades. Marked: King of spades.',
    );
    const heard = await page.evaluate(() => globalThis.heard.map(({ name, attribute }) => `${name} ${attribute}`));
    expect(heard).toEqual(['error marks', 'error position']);
  });

  test('fifty of them start no timer, worker or storage, break no strict policy, and print without felt', async () => {
    const page = await site().newPage();
    await page.addInitScript(() => {
      globalThis.used = [];
      for (const name of ['Worker', 'indexedDB', 'localStorage', 'BroadcastChannel', 'setTimeout', 'setInterval']) {
        const value = globalThis[name];
        const isFromElement = () => new Error().stack.includes('canfield-game.js');
        Object.defineProperty(globalThis, name, {
          get: () => (isFromElement() && globalThis.used.push(name) && value) || value,
        });
      }
      addEventListener('securitypolicyviolation', ({ violatedDirective }) => globalThis.used.push(violatedDirective));
    });
    const body = SCRIPT + diagram(`${THREE} marks="7H>1"`).repeat(50);
    await page.goto(site().publish(body, { 'content-security-policy': "default-src 'self'" }));
    await page.emulateMedia({ media: 'print' });
    const last = page.locator('canfield-diagram').last();
    expect((await boxOf(last.locator('[data-card="7H"]'))).width).toBe(150);
    expect(await last.locator('[part="diagram"]').evaluate((node) => getComputedStyle(node).backgroundColor)).toBe(
      'rgba(0, 0, 0, 0)',
    );
    expect(await page.evaluate(() => globalThis.used)).toEqual([]);
  });
});

test.each([
  ['<canfield-diagram position="reserve: 7H" />\n<p>The rest.</p>', 1],
  ['<canfield-game /><p>The rest</p><p>of the post.</p>', 1],
  ['<canfield-game>\n  <p>This needs JavaScript.</p>\n</canfield-game>\n', 0],
  ['<canfield-game><p>This needs JavaScript.</p></canfield-game>', 0],
])('the author is told if a tag is left open: %j', async (markup, count) => {
  const page = await openPage(`${SCRIPT}<main>${markup}</main>`);
  await page.locator('[data-card]').first().waitFor({ state: 'attached' });
  expect(await page.evaluate(() => globalThis.heard.filter(({ code }) => code === 'unclosed-tag').length)).toBe(count);
});
