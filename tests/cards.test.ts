// Large print, four colours, and a site's own deck.
import { describe, expect, test } from 'vitest';
import { createSave } from '../src/engine.js';
import { ORDERED_DECK } from '../src/engine/cards.js';
import { longColumn, OPEN } from './support/positions.js';
import { PHONE, SCRIPT } from './support/site.js';
import { Table } from './support/table.js';
import { useSite } from './support/use-site.js';

const { site, openPage, openPosition } = useSite();
const phone = (width: number, height: number) => ({ ...PHONE, viewport: { width, height } });

/** For each card of column 2 but the top one: its parts, in pixels from its top, and the strip of it that shows. */
const coveredCards = async (table: Table) =>
  table.element.evaluate(
    ({ shadowRoot }, column) => {
      const nodes = column.map((card) => shadowRoot.querySelector(`[data-card="${card}"]`));
      return nodes.slice(0, -1).map((node, level) => {
        const { top } = node.getBoundingClientRect();
        const [suit, picture] = ['.index path', '.picture'].map((part) =>
          node.querySelector(part).getBoundingClientRect(),
        );
        const strip = nodes[level + 1].getBoundingClientRect().top - top;
        return { strip, suitHeight: suit.height, suitEnd: suit.bottom - top, pictureStart: picture.top - top };
      });
    },
    (await table.state()).position.columns[1],
  );

test.each([
  [320, 568, 'standard'],
  [568, 320, 'standard'],
  [390, 844, 'standard'],
  [320, 568, 'large'],
])('at %d×%d no tip of a covered %s card’s picture shows under its index', async (width, height, cards) => {
  const table = await openPosition(longColumn(9), `cards="${cards}"`, phone(width, height));
  for (const { strip, pictureStart } of await coveredCards(table)) expect(pictureStart).toBeGreaterThan(strip - 0.5);
});

test('on a 360 px phone, large print is half as large again on covered cards, and whole', async () => {
  const table = await openPosition(longColumn(7), '', phone(360, 740));
  const [standard] = await coveredCards(table);
  await table.element.evaluate((game) => Object.assign(game, { cards: 'large' }).getState());
  for (const { strip, suitHeight, suitEnd } of await coveredCards(table)) {
    expect(suitHeight).toBeGreaterThan(Math.max(24, 1.5 * standard.suitHeight));
    expect(suitEnd).toBeLessThan(strip);
  }
});

const inksOf = (table: Table) =>
  Promise.all(
    ['9H', 'JD', 'QC', 'TS'].map((card) =>
      table.card(card).evaluate((node) => getComputedStyle(node.querySelector('svg')).color),
    ),
  );

test('four colours are two warm and two cool', async () => {
  const inks = await inksOf(await openPosition(OPEN, 'suit-colors="4"'));
  const isWarm = (ink: string) => +ink.match(/\d+/g)[0] > +ink.match(/\d+/g)[2];
  expect([new Set(inks).size, inks.map(isWarm)]).toEqual([4, [true, true, false, false]]);
});

test('the player can choose both, and they are kept', async () => {
  const table = new Table(await openPage(`${SCRIPT}<canfield-game storage-key="k"></canfield-game>`));
  await table.call('load', createSave(OPEN));
  expect(new Set(await inksOf(table)).size).toBe(2);
  await table.press('Menu', 'Settings', 'Large-print cards', 'A colour for each suit');
  await table.page.reload();
  await table.call('load', createSave(OPEN));
  expect(new Set(await inksOf(table)).size).toBe(4);
  expect(await table.card('QC').locator('.face-large').count()).toBe(1);
});

describe('a site’s own images', () => {
  const SVG =
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 5 7"><rect width="5" height="7" fill="teal"/></svg>';

  async function openDeck(attributes: string, missing: string[] = []) {
    const folder = `/deck-${site().server.pages.size}`;
    for (const card of ORDERED_DECK.filter((each) => !missing.includes(each))) {
      site().server.pages.set(`${folder}/${card}.svg`, { body: SVG, type: 'image/svg+xml' });
    }
    const table = new Table(await site().newPage());
    const requests = [];
    table.page.on('request', (request) => requests.push(...(/\w\w(?=\.svg)/.exec(request.url()) ?? [])));
    const tag = `<canfield-game ${attributes} card-images="${folder}/{card}.svg"></canfield-game>`;
    await table.page.goto(site().publish(SCRIPT + tag, { 'content-security-policy': "default-src 'self'" }));
    await table.state();
    return { table, requests };
  }
  const drawnFaces = (table: Table) => table.element.locator('[data-card] svg').count();

  test.each(['21', '42'])(
    'are all asked for once, in one order, whatever is dealt or drawn (seed %s)',
    async (seed) => {
      const { table, requests } = await openDeck(`seed="${seed}"`);
      await table.page.waitForLoadState('networkidle');
      await table.drag({ type: 'draw' });
      await expect.poll(() => drawnFaces(table)).toBe(0);
      const top = (await table.state()).position.waste.at(-1);
      expect(await table.card(top).locator('img').getAttribute('src')).toMatch(`/${top}.svg`);
      expect(requests).toEqual(ORDERED_DECK);
    },
  );

  test('that are missing are reported once, and their cards keep the built-in face', async () => {
    const { table } = await openDeck('', ['QC', '2H']);
    await table.call('load', createSave(OPEN));
    const errors = () => table.page.evaluate(() => globalThis.heard.filter(({ name }) => name === 'error'));
    await expect.poll(errors).toMatchObject([{ code: 'card-image-missing', attribute: 'card-images' }]);
    expect((await errors())[0].message).toMatch(/QC\.svg and 1 more/);
    expect([await drawnFaces(table), await table.card('QC').locator('svg').count()]).toEqual([1, 1]);
  });

  test('give way to large print, and to the built-in faces when the attribute goes', async () => {
    const { table } = await openDeck('seed="21"');
    const imagesWith = async (properties) => {
      await table.element.evaluate((game, given) => Object.assign(game, given).getState(), properties);
      return table.element.locator('img').count();
    };
    await expect.poll(() => drawnFaces(table)).toBe(0);
    expect(await imagesWith({ cards: 'large' })).toBe(0);
    expect(await imagesWith({ cards: 'standard' })).toBeGreaterThan(5);
    expect(await imagesWith({ cardImages: null })).toBe(0);
  });
});
