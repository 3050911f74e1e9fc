// New game, My games, Share and Settings, as a player meets them.
import { describe, expect, test } from 'vitest';
import { deal, readSave, shuffle } from '../src/engine.js';
import { NEARLY_WON } from './support/positions.js';
import { PHONE, SCRIPT } from './support/site.js';
import { Table } from './support/table.js';
import { useSite } from './support/use-site.js';

const { site, openPage, openGame, openPosition } = useSite();
const DRAW = { type: 'draw' } as const;
const SHORT_PHONE = { ...PHONE, viewport: { width: 390, height: 720 } };
const CLIPBOARD = { permissions: ['clipboard-read', 'clipboard-write'] };

const clipboard = ({ page }: Table) => page.evaluate(() => navigator.clipboard.readText());
const pasteField = ({ element }: Table) => element.getByRole('textbox', { name: 'Open a friend’s game' });

test.each(['en', 'de', 'ar'])('on a short phone, in %s, no panel hides its main action', async (lang) => {
  const script = lang === 'en' ? '' : `<script src="/lang/${lang}.js"></script>`;
  const table = new Table(
    await openPage(`${SCRIPT}${script}<canfield-game lang="${lang}"></canfield-game>`, SHORT_PHONE),
  );
  await table.call('play', DRAW);
  for (const name of ['menu', 'new-game', 'share', 'settings']) {
    await table.call('showPanel', name);
    const hidden = await table.element.locator('.panel').evaluate((node) => node.scrollHeight - node.clientHeight);
    expect(hidden, name).toBe(0);
  }
  await table.call('showPanel', 'games');
  const { y, height } = await table.element.locator('.recent .button-primary').boundingBox();
  expect(y + height).toBeLessThan(700);
});

describe('New game', () => {
  test('gives a page’s own button the same confirmation, and no choices that the page has kept', async () => {
    const table = await openGame('seed="21" controls="none"');
    await table.drag(DRAW);
    await table.call('showPanel', 'new-game');
    expect(await table.panel().textContent()).toContain('It will count as a game lost.');
    expect(await table.element.getByRole('radio').count()).toBe(0);
    await table.press('Deal');
    expect(await table.call('getStatistics')).toMatchObject([{ played: 1, won: 0 }]);
  });

  test('does not move under the finger as the choices change', async () => {
    const table = await openGame('', SHORT_PHONE);
    await table.press('New game');
    const place = await table.button('Draw 1').boundingBox();
    await table.press('Today’s deal', 'Casino', 'Traditional', 'All');
    expect(await table.button('Draw 1').boundingBox()).toEqual(place);
  });
});

describe('My games', () => {
  test('has a calendar that the arrow keys cross, with each day’s outcome and the streak', async () => {
    const page = await site().newPage({ timezoneId: 'UTC' });
    await page.clock.setFixedTime('2031-04-09T12:00Z');
    await page.goto(site().publish(`${SCRIPT}<canfield-game draw="1"></canfield-game>`));
    const table = new Table(page);
    await table.call('showPanel', 'games');
    await table.button('April 9, 2031').focus();
    expect(await table.button('April 10, 2031').count()).toBe(0);
    // The tab stop follows the focus, so leaving the month and coming back changes nothing.
    for (const key of ['ArrowUp', 'ArrowLeft', 'Shift+Tab', 'Tab', 'ArrowDown', 'Enter'])
      await page.keyboard.press(key);
    // Auto finish alone wins this day's deal in draw 1.
    await table.call('finish');
    await table.button('Canfield Apr 8').waitFor();
    await table.press('Menu', 'My games');
    await table.button('April 8, 2031, Won').waitFor();
    expect(await table.panel().textContent()).toContain('Days won in a row 1');
    await table.press('Previous month', 'March 1, 2031');
    expect((await table.state()).day).toBe('2031-03-01');
  });

  test('plays back an old game, and then the table’s own is as it was', async () => {
    const table = await openGame('seed="21"');
    await table.drag(DRAW);
    await table.call('newGame', { seed: '42' });
    await table.press('Menu', 'My games', 'Watch');
    await table.card(deal(shuffle(21)).stock.at(-3)).waitFor();
    await table.press('Back to the game');
    expect(await table.expectShown()).toMatchObject({ seed: '42', moves: 0 });
  });

  test('names the rules of its figures, and gives the total under all rules', async () => {
    const table = await openGame();
    await table.drag(DRAW);
    await table.press('New game', 'Off', 'Deal', 'Menu', 'My games');
    await expect
      .poll(() => table.element.locator('.statistics').textContent())
      .toMatch(/^Canfield, Draw 3, Auto-play: Off.*Played0.*Under all rules: 1 played, 0 won\.$/);
  });

  test('says which rules a balance belongs to', async () => {
    const table = await openGame('variant="casino"');
    await table.drag(DRAW);
    await table.press('New game', 'Canfield', 'Deal', 'Menu', 'My games', 'All statistics');
    expect(await table.element.locator('.balance').allTextContents()).toEqual(['Your balance in Casino, Draw 1: −47']);
  });
});

describe('Share', () => {
  test('gives a link under share-url, from the notice of a win', async () => {
    const table = await openPosition(NEARLY_WON, 'share-url="../play?game={game}#top"', CLIPBOARD);
    await table.call('finish');
    await table.press('Share', 'Copy');
    await table.panel().getByText('Copied.').waitFor();
    const link = new URL((await clipboard(table)).split('\n').at(-1));
    expect([link.origin, link.pathname, link.hash]).toEqual([site().server.url, '/play', '#top']);
    expect(readSave(link.searchParams.get('game'))).toMatchObject({ status: 'won', start: NEARLY_WON });
  });

  test('does not say Copied if the browser refuses, and selects the text', async () => {
    const page = await openPage(
      `${SCRIPT}<canfield-game></canfield-game>`,
      {},
      { 'permissions-policy': 'clipboard-write=()' },
    );
    const table = new Table(page);
    await table.press('Menu', 'Share', 'Copy');
    await expect.poll(() => table.speech()).toMatch(/did not allow that/);
    expect(await table.panel().textContent()).not.toContain('Copied');
    const field = table.element.locator('textarea');
    expect(await field.evaluate((node) => node.selectionEnd - node.selectionStart === node.value.length)).toBe(true);
  });

  test('shows what pasted text will open, or why it opens nothing', async () => {
    const table = await openGame('seed="21" variant="rainfall"');
    await table.drag(DRAW);
    const save = await table.call('save');
    await table.call('newGame', { seed: '42' });
    await table.press('Menu', 'Share');
    await pasteField(table).fill(save.slice(0, -9));
    await pasteField(table).press('Enter');
    await expect.poll(() => table.speech()).toMatch(/^Part of this game is missing/);
    await pasteField(table).fill(save);
    const preview = table.element.getByRole('group', { name: 'Deal 21 · Rainfall' });
    await preview.waitFor();
    expect(await preview.getByRole('button').allTextContents()).toEqual(['Play on', 'Play this deal', 'Watch']);
    expect((await table.state()).seed).toBe('42');
  });
});

test('Settings changes no game, and plays a sample when sound is turned on', async () => {
  const table = await openGame('seed="21"');
  await table.page.evaluate(() => {
    globalThis.notes = 0;
    for (const name of ['start', 'stop']) OscillatorNode.prototype[name] = () => globalThis.notes++;
  });
  await table.drag(DRAW);
  await table.events();
  await table.press('Menu', 'Settings');
  for (const each of await table.element.getByRole('switch').all()) await each.press('Space');
  expect((await table.events()).map(({ setting }) => setting).join(' ')).toBe(
    'cards suitColors tap hand sound clock hints',
  );
  expect(await table.page.evaluate('notes')).toBeGreaterThan(0);
});

test('Pause is one press away', async () => {
  const table = await openGame('seed="21"');
  await table.press('Pause');
  await table.button('Resume').waitFor();
  expect(await table.element.locator('[data-card]:visible').count()).toBe(0);
});

test('the help begins with what is different, and lists the keys only where there are some', async () => {
  const textOf = async (options) => {
    const table = await openGame('variant="storehouse"', options);
    await table.press('Menu', 'How to play');
    return table.panel().innerText();
  };
  const [desktop, phone] = [await textOf({}), await textOf(PHONE)];
  expect(phone).toMatch(
    /^How to play\s+Storehouse: what is different.*The four 2s start the foundations.*Foundations/s,
  );
  expect([desktop, phone].map((text) => text.includes('Read the table'))).toEqual([true, false]);
});
