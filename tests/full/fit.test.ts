// Everything fits, and nothing hides a card, at every size and in the longest languages.
import { describe, expect, test } from 'vitest';
import { createSave, type Position } from '../../src/engine.js';
import { LAST_PASS, longColumn, LOST_BY_A_MISTAKE, NEARLY_WON, OPEN, position } from '../support/positions.js';
import { PHONE, SCRIPT } from '../support/site.js';
import { Table } from '../support/table.js';
import { useSite } from '../support/use-site.js';

const { openPage, openPosition, openGame } = useSite();
const SIZES = ['1280×800', '768×1024', '390×844', '360×640', '320×568', '844×340', '667×331', '568×320', '320×256'];
const LANGUAGES = ['en', 'de', 'fr', 'es', 'ja', 'ar'];
/** A game with a mistake, whose review takes no time. */
const TWO_JACKS = position(
  {
    reserve: 'TC QC TS TH KC',
    'column-1': 'JH',
    'column-2': 'JC',
    'column-3': 'QH',
    'column-4': 'KH',
    waste: 'QS KS JS',
  },
  { base: 'A', restIsHome: true },
);
const WRONG_JACK = { type: 'play', card: 'JS', to: 'column-3' };
const viewportOf = (size: string) => ({ width: parseInt(size), height: parseInt(size.split('×')[1]) });

/** Text that is cut short, anything that leaves the game, and whatever lies on a card, and messages in small type. */
const faultsOf = (table: Table): Promise<string[]> =>
  table.element.evaluate(async (game) => {
    await game.getState();
    const all = (selector) => [...game.shadowRoot.querySelectorAll(selector)].filter((node) => node.checkVisibility());
    const boxOf = (node) => node.getBoundingClientRect();
    const meet = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
    const frame = boxOf(game);
    const leaves = ({ left, right, top, bottom }) =>
      left < frame.left - 1 || right > frame.right + 1 || top < frame.top - 1 || bottom > frame.bottom + 1;
    const found = (fault, nodes) => nodes.map(({ textContent }) => `${fault}: ${textContent}`);
    const cards = all('.card').map(boxOf);
    // Only a deal's name may be cut, since it can be of any length.
    const texts = all(
      '.button-label, .option, .figure > :not(.deal-button b), .status-bar, .notice, .message, .panel, .review-body, .text-field',
    );
    return [
      ...found(
        'cut short',
        texts.filter((node) => node.scrollWidth > node.clientWidth + 1),
      ),
      ...found(
        'scrolls',
        all('.notice').filter((node) => node.scrollHeight > node.clientHeight + 1),
      ),
      ...found(
        'outside',
        all('.notice, .message, .panel, .review, .caption > :not([hidden])').filter((node) => leaves(boxOf(node))),
      ),
      ...found(
        'on a card',
        all('.messages-row > *, .bar, .review, .notice:not(.notice-win), .tip').filter((node) =>
          cards.some((card) => meet(card, boxOf(node))),
        ),
      ),
      ...found(
        'too small',
        all('.message, .notice, .tip').filter((node) => parseFloat(getComputedStyle(node).fontSize) < 12),
      ),
    ];
  });

test.each(SIZES)('at %s every message and panel fits, in each language', async (size) => {
  const scripts = LANGUAGES.slice(1).map((tag) => `<script src="/lang/${tag}.js"></script>`);
  const table = new Table(await openPage(SCRIPT + scripts.join(''), { viewport: viewportOf(size) }));
  const load = (each: Position) => table.call('load', createSave(each));
  const loadLost = (moves: number) => table.call('load', LOST_BY_A_MISTAKE.replace('at=81', `at=${moves}`));
  const press = (selector: string) => table.element.locator(selector).last().dispatchEvent('click');
  const type = async (...keys: string[]) => {
    await table.element.focus();
    for (const key of keys) await table.page.keyboard.press(key);
  };
  const states = {
    tip: () => table.state(),
    share: () => press('.deal-button'),
    'new game': () => table.call('showPanel', 'new-game'),
    settings: () => table.call('showPanel', 'settings'),
    help: () => table.call('showPanel', 'help'),
    games: () => table.call('play', { type: 'draw' }).then(() => table.call('showPanel', 'statistics')),
    menu: () => type('Escape').then(() => press('.toolbar button')),
    refusal: () => load(OPEN).then(() => type('Escape', 'w', 'Enter', '3', 'Enter')),
    'long column': () => load(longColumn(38)).then(() => type('b')),
    stuck: async () => {
      await load(LAST_PASS);
      await type('d', 'd');
      await table.element.locator('.notice .buttons button').nth(2).waitFor();
    },
    review: () =>
      load(TWO_JACKS)
        .then(() => table.call('play', WRONG_JACK))
        .then(() => table.call('review')),
    mistake: () => press('.mistakes li button'),
    'better line': () => press('.chip'),
    practice: () => press('.mistakes > button'),
    'hint when lost': () => loadLost(44).then(() => table.call('hint')),
    'fair hint': () => table.element.evaluate((game) => Object.assign(game, { hints: 'fair' }).hint()),
    'graded seed': () => table.call('newGame', { seed: 'm-k3w9a-22' }),
    'auto finish': () => load(NEARLY_WON),
    won: () => table.call('finish'),
    today: () => table.element.evaluate((game) => Object.assign(game, { seed: 'daily' }).newGame({ seed: '7' })),
  };
  for (const [index, lang] of LANGUAGES.entries()) {
    await table.page.evaluate(
      (html) => Object.assign(document.body, { innerHTML: html }) && undefined,
      `<canfield-game lang="${lang}" hand="${index % 2 ? 'left' : 'right'}" seed="2026-12-25-3" redeals="2"></canfield-game>`,
    );
    for (const [name, reach] of Object.entries(states)) {
      await reach();
      const faults = await faultsOf(table);
      expect.soft(faults, `${name} in ${lang}: ${faults.join(' | ').slice(0, 200)}`).toEqual([]);
    }
  }
});

test(
  'at any size a notice and the cards settle, though each makes room for the other',
  { timeout: 60_000 },
  async () => {
    const table = await openGame('seed="21"');
    await table.call('load', LOST_BY_A_MISTAKE.replace('at=81', 'at=44'));
    await table.call('hint');
    for (let width = 300; width <= 700; width += 50) {
      for (let height = 260; height <= 620; height += 30) {
        await table.element.evaluate((game, size) => {
          game.style.cssText = size;
          return new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
        }, `width: ${width}px; height: ${height}px`);
        expect(await table.notice().isVisible()).toBe(true);
      }
    }
  },
);

describe('targets', () => {
  test.each(SIZES.slice(0, -1))('at %s each button is a strip of 24 px or more, under its own centre', async (size) => {
    const table = await openPosition(longColumn(8), '', { ...PHONE, viewport: viewportOf(size) });
    await table.call('play', { type: 'draw' });
    const faulty = await table.element.evaluate(({ shadowRoot }) =>
      [...shadowRoot.querySelectorAll('[role="application"] button')]
        .filter((button) => {
          const { x, y, width, height } = button.getBoundingClientRect();
          return shadowRoot.elementFromPoint(x + width / 2, y + height / 2) !== button || Math.min(width, height) < 24;
        })
        .map(({ ariaLabel }) => ariaLabel),
    );
    expect(faulty).toEqual([]);
  });

  test('a touch at the centre of a covered card’s button, or a bare click on it, picks up that card once', async () => {
    const table = await openPosition(OPEN, '', PHONE);
    const button = table.button('Jack of diamonds with 1 card on it, Column 2');
    await button.tap();
    expect(await button.getAttribute('aria-pressed')).toBe('true');
    await button.evaluate((node) => node.click());
    expect(await button.getAttribute('aria-pressed')).toBe('false');
  });

  test('cards grow with the zoom, up to 400%', async () => {
    const table = await openGame('seed="21"');
    const widths = [];
    for (const zoom of [1, 2, 4]) {
      await table.page.setViewportSize({ width: 1280 / zoom, height: 1024 / zoom });
      await table.page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
      widths.push((await table.pile('stock').boundingBox()).width * zoom);
    }
    expect(widths[2]).toBeGreaterThan(widths[0]);
  });
});

describe('focus', () => {
  const focused = (table: Table) => table.element.evaluate(({ shadowRoot }) => shadowRoot.activeElement?.ariaLabel);

  test('given to the element, the table or the bare felt, it goes to the cursor’s card', async () => {
    const table = await openPosition(OPEN);
    const ways = [
      () => table.element.focus(),
      () => table.element.getByRole('application').focus(),
      () => table.click({ x: 30, y: 740 }),
      () => table.click({ x: 600, y: 30 }),
    ];
    for (const give of ways) {
      await give();
      expect(await focused(table)).toMatch(/^Draw, Stock/);
      await table.element.blur();
    }
  });

  test.each(['Tab', 'Shift+Tab'])('%s goes round an open dialog, so Escape always closes it', async (key) => {
    const table = await openGame();
    for (const name of ['menu', 'new-game', 'games', 'share', 'settings', 'help']) {
      await table.call('showPanel', name);
      for (let stop = 0; stop < 15; stop++) {
        await table.page.keyboard.press(key);
        expect(await table.element.locator('.panel:focus-within').count(), name).toBe(1);
      }
      await table.page.keyboard.press('Escape');
      expect(await table.panel().count()).toBe(0);
    }
  });
});
