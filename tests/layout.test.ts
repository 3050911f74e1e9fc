import { describe, expect, test } from 'vitest';
import { createSave } from '../src/saves/write.js';
import { longColumn, NEARLY_WON, OPEN } from './support/positions.js';
import { PHONE, SCRIPT } from './support/site.js';
import { Table } from './support/table.js';
import { useSite } from './support/use-site.js';

const { openGame, openPage, openPosition } = useSite();
const GAME = '<canfield-game seed="21"></canfield-game>';

/** The element's box, whether the page scrolls, and whatever of the game pokes out of the element. */
const measure = (table: Table) =>
  table.element.evaluate(async (game) => {
    await game.getState();
    // Two frames, for the resize observer and the render that follows it.
    for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
    const { width, height, left, right, top, bottom } = game.getBoundingClientRect();
    const pokesOut = (box) =>
      box.left < left - 1 || box.right > right + 1 || box.top < top - 1 || box.bottom > bottom + 1;
    const parts = [...game.shadowRoot.querySelectorAll('[part]')];
    const { scrollWidth, scrollHeight, clientWidth, clientHeight } = document.scrollingElement;
    return {
      width: Math.round(width),
      height: Math.round(height),
      scrolls: scrollWidth > clientWidth || scrollHeight > clientHeight,
      outside: parts.filter((part) => pokesOut(part.getBoundingClientRect())).map(({ part }) => part.value),
      card: game.shadowRoot.querySelector('[data-card]').offsetWidth,
    };
  });

describe('with no CSS from the page', () => {
  test('the game fits every viewport, 200% zoom included, and the cards use the screen', async () => {
    const table = await openPosition(longColumn(20));
    const leastCardWidths = [
      [320, 568, 52],
      [390, 844, 80],
      [844, 390, 72],
      [1440, 900, 120],
      [720, 450, 58],
      [195, 422, 28],
    ];
    for (const [width, height, least] of leastCardWidths) {
      await table.page.setViewportSize({ width, height });
      const { card, ...rest } = await measure(table);
      expect(rest, `${width}×${height}`).toMatchObject({ width: width - 16, scrolls: false, outside: [] });
      expect(card, `${width}×${height}`).toBeGreaterThanOrEqual(least);
    }
  });

  test('its size does not change in play', async () => {
    const table = await openPosition(OPEN, '', { reducedMotion: 'no-preference' });
    const { width, height } = await measure(table);
    const actions = [
      () => table.call('hint'),
      () =>
        table
          .button('Menu')
          .click()
          .then(() => table.button('How to play').click()),
      () => table.call('load', createSave(longColumn(38))),
      () => table.call('load', createSave(NEARLY_WON)).then(() => table.call('finish')),
    ];
    for (const act of actions) {
      await act();
      expect(await measure(table)).toMatchObject({ width, height, scrolls: false });
    }
  });
});

test('it lays out in any parent, on a desktop and on a phone', { tags: 'slow' }, async () => {
  const table = new Table(await openPage(SCRIPT));
  const within = (style, more = '') => `<div style="${style}">${more}${GAME}</div>`;
  const FULL = 'as wide as the page';
  const parents = {
    '<canfield-game seed="21" style="width:300px;height:420px"></canfield-game>': { width: 300, height: 420 },
    '<canfield-game seed="21" style="display:block"></canfield-game>': { width: FULL },
    '<canfield-game seed="21" style="margin:0 20px;height:400px"></canfield-game>': {},
    [within('height:400px')]: { width: FULL, height: 400 },
    [within('display:flex')]: { width: FULL },
    [within('display:flex;flex-direction:column;height:500px', '<header style="flex:none;height:100px"></header>')]: {
      height: 400,
    },
    [within('display:flex;justify-content:center;align-items:center')]: { width: FULL },
    [within('display:grid;place-items:center')]: { width: FULL },
    [within('display:grid;grid-template:450px/40px 1fr', '<nav></nav>')]: { height: 450 },
    [`<div style="display:flex;flex-direction:column;align-items:center">${within('')}</div>`]: { width: FULL },
    [within('float:left')]: { width: FULL },
    [`<table style="border-spacing:0"><td style="padding:0">${GAME}</table>`]: { width: FULL },
  };
  for (const viewport of [
    { width: 1280, height: 800 },
    { width: 360, height: 700 },
  ]) {
    await table.page.setViewportSize(viewport);
    for (const [html, wanted] of Object.entries(parents)) {
      await table.page.evaluate((html) => {
        document.body.innerHTML = html;
      }, html);
      const size = { ...wanted, ...(wanted.width === FULL && { width: viewport.width - 16 }) };
      expect
        .soft(await measure(table), `${html} at ${viewport.width}`)
        .toMatchObject({ ...size, scrolls: false, outside: [] });
      await table.drag({ type: 'draw' });
      expect((await table.expectShown()).moves).toBe(1);
    }
  }
});

test.each([
  ['a hidden parent', `<div hidden>${GAME}</div>`, 'document.querySelector("div").hidden = false'],
  [
    'closed details',
    `<details><summary>Play</summary>${GAME}</details>`,
    'document.querySelector("details").open = true',
  ],
  ['a modal dialog', `<dialog>${GAME}</dialog>`, 'document.querySelector("dialog").showModal()'],
])('it plays when first shown late, in %s', async (_, html, show) => {
  const table = new Table(await openPage(SCRIPT + html));
  await table.state();
  await table.page.evaluate(show);
  expect((await measure(table)).card).toBeGreaterThan(80);
  await table.drag({ type: 'draw' });
  expect((await table.expectShown()).moves).toBe(1);
});

describe('looks', () => {
  test("the page's own CSS does not disturb the table", async () => {
    const table = await openPosition(OPEN, 'style="position:fixed;inset:0;width:800px;height:600px"');
    const before = await table.element.screenshot();
    await table.page.addStyleTag({
      content: `html { font-size: 60px } * { box-sizing: content-box; margin: 0; --w: 9px; --felt: red; --squeeze: 3 }
        body { font: italic 900 40px/3 cursive; letter-spacing: 9px; word-spacing: 2em; text-transform: uppercase; text-align: right;
          text-indent: 4em; color: red; white-space: pre; text-shadow: 2px 2px red; direction: rtl; fill: blue; stroke: blue }
        div, button, svg, span { display: none !important } canfield-game { left: 0; right: auto !important }`,
    });
    expect((await table.element.screenshot()).equals(before)).toBe(true);
  });

  test('custom properties and parts restyle felt, cards, backs, highlights and buttons', async () => {
    const table = await openPosition(OPEN);
    await table.page.addStyleTag({
      content: `body { --canfield-felt: rgb(1, 0, 0); --canfield-card: rgb(2, 0, 0); --canfield-back: rgb(3, 0, 0);
        --canfield-highlight: rgb(4, 0, 0); --canfield-button: rgb(5, 0, 0) } canfield-game::part(pile) { background: rgb(6, 0, 0) }`,
    });
    await table.card('9H').click({ force: true });
    await table.page.mouse.move(0, 0);
    const reds = await table.element.evaluate(({ shadowRoot }) =>
      [
        ['game'],
        ['card-face'],
        ['card-back', ':not(.buried) .back'],
        ['highlight', '', 'boxShadow'],
        ['button'],
        ['pile'],
      ].map(
        ([part, within = '', name = 'backgroundColor']) =>
          +/rgb\((\d), 0, 0\)/.exec(
            getComputedStyle(shadowRoot.querySelector(`[part~="${part}"]${within}`))[name],
          )?.[1],
      ),
    );
    expect(reds).toEqual([1, 2, 3, 4, 5, 6]);
  });

  test('the theme follows the system unless it is set', async () => {
    const table = await openPosition(OPEN);
    const felt = () =>
      table.element.locator('[part="game"]').evaluate((node) => getComputedStyle(node).backgroundColor);
    const light = await felt();
    await table.page.emulateMedia({ colorScheme: 'dark' });
    await expect.poll(felt).not.toBe(light);
    await table.element.evaluate((game) => {
      game.theme = 'light';
    });
    await expect.poll(felt).toBe(light);
  });

  test('the left hand gets the mirror image', async () => {
    const table = await openPosition(OPEN);
    const centres = () =>
      Promise.all(
        ['stock', 'reserve', 'column-1'].map((pile) =>
          table
            .pile(pile)
            .boundingBox()
            .then(({ x, width }) => x + width / 2),
        ),
      );
    const right = await centres();
    await table.element.evaluate((game) => Object.assign(game, { hand: 'left' }).getState());
    for (const [index, x] of (await centres()).entries()) expect(Math.abs(1280 - x - right[index])).toBeLessThan(2);
  });
});

describe('on a small phone', () => {
  const phone = (width, height) => ({ ...PHONE, viewport: { width, height } });
  const cardWidth = async (table) => (await table.pile('stock').boundingBox()).width;

  test('the cards are sized for an ordinary game, and shrink when a long column comes', async () => {
    const table = await openGame('seed="21" style="position:fixed;inset:0;height:100%"', phone(360, 640));
    const ordinary = await cardWidth(table);
    await table.call('load', createSave(longColumn(20)));
    expect([ordinary >= 70, (await cardWidth(table)) < ordinary]).toEqual([true, true]);
  });

  test('a notice that does not fit below a long column covers none of its cards', async () => {
    const table = await openPosition(longColumn(11), 'seed="21"', phone(320, 568));
    await table.call('canBeWon');
    await table.element.locator('.notice').waitFor();
    await table.settled();
    const notice = await table.element.locator('.notice').boundingBox();
    const cards = await Promise.all(
      (await table.state()).position.columns[1].map((card) => table.card(card).boundingBox()),
    );
    expect(notice.y).toBeGreaterThanOrEqual(0);
    expect(cards.filter(({ y }) => y + 11 > notice.y && y < notice.y + notice.height)).toEqual([]);
    expect(cards[10].y - cards[0].y).toBeGreaterThanOrEqual(110);
  });

  test('New game shows that it scrolls, until its end', async () => {
    const table = await openGame('seed="21"', phone(320, 480));
    await table.call('showPanel', 'new-game');
    await table.element.locator('.panel[data-more]').evaluate((panel) => panel.scrollTo(0, 9999));
    await table.element.locator('.panel:not([data-more])').waitFor();
  });

  test('large print shows the suit of every card in the waste’s fan', async () => {
    const table = await openGame('seed="21" cards="large"', phone(390, 844));
    await table.call('play', { type: 'draw' });
    const [first, second] = (await table.state()).position.waste;
    const [suit, cover] = [
      await table.card(first).locator('.index path').boundingBox(),
      await table.card(second).boundingBox(),
    ];
    expect(suit.x + suit.width).toBeLessThanOrEqual(cover.x);
  });
});

test('under a reset of all styles the game stays in its place', async () => {
  const table = new Table(
    await openPage(
      `<style>* { all: unset } p { display: block; height: 90px } head { display: none }</style>${SCRIPT}<p>Above</p><canfield-game></canfield-game><p id="below">Below</p>`,
    ),
  );
  await table.drag({ type: 'draw' });
  const { y, height } = await table.element.locator('[part="game"]').boundingBox();
  expect([y >= 90, height > 300, (await table.state()).moves]).toEqual([true, true, 1]);
  expect((await table.page.locator('#below').boundingBox()).y).toBeGreaterThanOrEqual(y + height);
});
