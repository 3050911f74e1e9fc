// What a page written against release 1.0 can observe. Add to these checks, and never loosen one.
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { createSave, shuffle } from '../src/engine.js';
import { NEARLY_STUCK, NEARLY_WON, OPEN } from './support/positions.js';
import { SCRIPT } from './support/site.js';
import { Table } from './support/table.js';
import { useSite } from './support/use-site.js';

const { site, openPage, openGame, openPosition } = useSite();

/** Saves and storage as commit 815e3e0 wrote them in Chromium, with what it then read back. */
const RELEASE = JSON.parse(readFileSync(new URL('fixtures/release-1.0.json', import.meta.url), 'utf8'));
const stateOf = ({ state }) => ({ ...state, position: JSON.parse(state.position) });

const DEFAULTS = {
  ...{ draw: 3, redeals: 'unlimited', autoPlay: 'base', buildOnBase: 'allow', seed: null, deal: null },
  ...{ winnable: false, storageKey: null, controls: 'full', hints: 'on', hand: 'right', theme: 'auto' },
};

describe('a property reads back at once', () => {
  /** Writes each value in turn to a game that is not in the page, and gives what is read after each. */
  async function readBack(writes, asAttributes = false) {
    const page = await openPage(SCRIPT);
    return page.evaluate(
      ([writes, asAttributes]) => {
        const game = document.createElement('canfield-game');
        return writes.map(([name, value]) => {
          const attribute = name.replace(/[A-Z]/g, '-$&');
          if (!asAttributes) game[name] = value;
          else if (value === null) game.removeAttribute(attribute);
          else game.setAttribute(attribute, value);
          return game[name];
        });
      },
      [writes, asAttributes],
    );
  }

  const WRITES = [
    ['draw', ' 1 ', 1],
    ['draw', '12abc', 1],
    ['draw', null, 3],
    ['redeals', '0', 0],
    ['redeals', '', 'unlimited'],
    ['redeals', 7, 7],
    ['redeals', -1, 7],
    ['autoPlay', 'ALL', 'all'],
    ['autoPlay', false, 'off'],
    ['buildOnBase', 'Forbid', 'forbid'],
    ['seed', 42, '42'],
    ['seed', ' Demon ', ' Demon '],
    ['seed', ' ', null],
    ['deal', shuffle(1), shuffle(1).join()],
    ['deal', 'AS', shuffle(1).join()],
    ['deal', null, null],
    ['winnable', '', true],
    ['winnable', 'no', false],
    ['winnable', 1, true],
    ['winnable', 'perhaps', true],
    ['winnable', null, false],
    ['storageKey', ' mine ', 'mine'],
    ['controls', 'NONE', 'none'],
    ['hints', false, 'off'],
    ['hints', 'yes', 'on'],
    ['hand', 'left', 'left'],
    ['theme', 'dark', 'dark'],
    ['theme', 'blue', 'dark'],
  ];

  test.each([
    ['property', false],
    ['attribute', true],
  ])('as it was understood, when written as the %s', async (_, asAttributes) => {
    expect(await readBack(WRITES, asAttributes)).toEqual(WRITES.map(([, , read]) => read));
  });

  test('as its default when it is undefined', async () => {
    expect(await readBack(Object.keys(DEFAULTS).map((name) => [name, undefined]))).toEqual(Object.values(DEFAULTS));
  });

  test('and leaves no attribute, class or child on the tag', async () => {
    const table = await openGame();
    const markup = await table.element.evaluate(async (game) => {
      await Object.assign(game, { draw: 1, winnable: true, theme: 'dark', seed: 21 }).getState();
      return game.outerHTML;
    });
    expect(markup).toBe('<canfield-game></canfield-game>');
  });
});

describe('events', () => {
  test('come in their order, each before its method resolves', async () => {
    const page = await openPage(SCRIPT);
    const log = await page.evaluate(
      async ([stuck, won]) => {
        const game = document.createElement('canfield-game');
        const log = [];
        const call = async (method, ...values) => {
          await game[method](...values);
          const names = globalThis.heard.splice(0).map(({ name, cause }) => (cause ? `${name}/${cause}` : name));
          log.push(`${method}: ${names.join(' ')}`);
        };
        Object.assign(game, { draw: 2, seed: 21 });
        document.body.append(game);
        await call('getState');
        await call('hint');
        await call('play', { type: 'play', card: 'AS', to: 'nowhere' });
        await call('load', stuck);
        await call('play', { type: 'play', card: '8S', to: 'foundation' });
        await call('undo');
        await call('redo');
        await call('load', won);
        await call('finish');
        await call('save');
        await call('restart');
        await call('newGame', { seed: 21 });
        game.draw = 1;
        await call('play', { type: 'draw' });
        return log;
      },
      [createSave(NEARLY_STUCK), createSave(NEARLY_WON)],
    );
    expect(log).toEqual([
      'getState: error deal/script change/script',
      'hint: change/solver',
      'play: refuse/script',
      'load: deal/restore change/restore',
      'play: move/script stuck/script change/script',
      'undo: change/script',
      'redo: stuck/script change/script',
      'load: deal/restore change/restore',
      'finish: move/script win/script end change/script',
      'save: ',
      'restart: deal/script change/script',
      'newGame: deal/script change/script',
      'play: deal/script change/script move/script change/script',
    ]);
  });

  test('never fire during the statement that causes them, and bubble, are composed and cannot be cancelled', async () => {
    const page = await openPage(SCRIPT);
    const seen = await page.evaluate(async () => {
      const game = document.body.appendChild(document.createElement('canfield-game'));
      game.draw = 2;
      const played = Promise.all([game.play({ type: 'draw' }), game.play(null)]);
      const kinds = new Set();
      for (const name of ['deal', 'move', 'refuse', 'change', 'error']) {
        game.addEventListener(`canfield-${name}`, ({ bubbles, composed, cancelable }) =>
          kinds.add(`${name} ${bubbles} ${composed} ${cancelable}`),
        );
      }
      await played;
      return [...kinds];
    });
    expect(seen).toEqual(['error', 'deal', 'change', 'move', 'refuse'].map((name) => `${name} true true false`));
  });
});

describe('the cards are in the DOM when a method resolves', () => {
  test('from the first call on, with no frame between, as in a hidden tab', async () => {
    const page = await openPage(SCRIPT);
    const faults = await page.evaluate(async (save) => {
      globalThis.requestAnimationFrame = () => 0;
      const game = document.body.appendChild(document.createElement('canfield-game'));
      const faults = [];
      const calls = [
        ['getState'],
        ['newGame', { seed: 21 }],
        ['play', { type: 'draw' }],
        ['undo'],
        ['redo'],
        ['restart'],
        ['load', save],
        ['finish'],
      ];
      for (const [method, value] of calls) {
        await game[method](value);
        const shown = [...game.shadowRoot.querySelectorAll('[data-card]')].map(({ dataset }) => dataset.card).sort();
        const { reserve, waste, columns, foundations } = (await game.getState()).position;
        const faceUp = [reserve.slice(-1), waste, ...columns, ...foundations].flat().sort();
        if (`${shown}` !== `${faceUp}`) faults.push(method);
      }
      return faults;
    }, createSave(NEARLY_WON));
    expect(faults).toEqual([]);
  });

  test('and so is the ring of a hint', async () => {
    const table = await openPosition(NEARLY_WON);
    const rings = await table.element.evaluate(async (game) => {
      await game.hint();
      return game.shadowRoot.querySelectorAll('[part~="highlight"]').length;
    });
    expect(rings).toBe(1);
  });
});

test('every released part is there to be styled', async () => {
  const table = await openPosition(OPEN);
  const parts = () => table.element.locator('[part]').evaluateAll((all) => all.flatMap(({ part }) => [...part]));
  await table.card('QC').dblclick({ force: true });
  const withNotice = await parts();
  await table.card('9H').click({ force: true });
  const withRing = await parts();
  await table.button('Menu').click();
  expect([...withNotice, ...withRing, ...(await parts())]).toEqual(
    expect.arrayContaining(
      'button caption card card-back card-face dialog game highlight notice pile status table toolbar'.split(' '),
    ),
  );
});

describe('what release 1.0 wrote opens whole', () => {
  test('its saves', async () => {
    const table = await openGame();
    for (const save of RELEASE.saves) {
      await table.call('load', save.text);
      expect(await table.expectShown()).toMatchObject(stateOf(save));
      expect(await table.call('save')).toMatch(save.text.replace(/;end$/, ''));
    }
  });

  test('its storage: games, statistics and choices, on the first visit and the next', { tags: 'slow' }, async () => {
    const table = new Table(await site().newPage({ timezoneId: 'UTC' }));
    const { page } = table;
    await page.clock.setFixedTime(RELEASE.writtenAt);
    await page.goto(site().publish(''));
    await page.evaluate((items) => Object.assign(localStorage, items), RELEASE.storage);
    for (const visit of [...RELEASE.visits, ...RELEASE.visits.toReversed()]) {
      await page.goto(site().publish(`${SCRIPT}<canfield-game ${visit.attributes}></canfield-game>`));
      expect(await table.expectShown()).toMatchObject(stateOf(visit));
      expect(await table.call('getStatistics')).toMatchObject(visit.statistics);
      expect((await table.events()).map(({ name, cause }) => `${name} ${cause}`)).toEqual([
        'deal restore',
        'change restore',
      ]);
    }
    const [stock, reserve] = [await table.pointOnPile('stock'), await table.pointOnPile('reserve')];
    expect(stock.x, 'the left hand was chosen').toBeLessThan(reserve.x);
    await table.call('newGame');
    expect((await table.state()).position.rules.draw).toBe(1);
  });
});

describe('what release 8431c27 wrote opens whole', { tags: 'slow' }, () => {
  const released = JSON.parse(readFileSync(new URL('fixtures/release-8431c27.json', import.meta.url), 'utf8'));
  function pageOf({ attributes }) {
    const written = Object.entries(attributes).map(([name, value]) => `${name}="${value}"`);
    return site().publish(`${SCRIPT}<canfield-game ${written.join(' ')}></canfield-game>`);
  }

  async function tabWithStorage() {
    const page = await site().newPage({ timezoneId: 'UTC' });
    await page.context().clock.setFixedTime(released.writtenAt);
    await page.goto(site().publish(''));
    await page.evaluate((items) => Object.assign(localStorage, items), released.storage);
    return new Table(page);
  }

  async function expectWhole(table) {
    for (const visit of released.visits) {
      await table.page.goto(pageOf(visit));
      expect(await table.expectShown()).toMatchObject(stateOf(visit));
    }
    expect(await table.call('getStatistics')).toEqual(expect.arrayContaining(released.statistics));
  }

  test('in two tabs that start together, and its own export then doubles nothing', async () => {
    const first = await tabWithStorage();
    const tabs = [first, new Table(await first.page.context().newPage())];
    await Promise.all(tabs.map((tab) => tab.page.goto(pageOf(released.visits[0])).then(() => tab.state())));
    await tabs[1].call('importRecords', released.export);
    await expectWhole(first);
  });

  test('after tabs were closed in the middle of the migration', async () => {
    const table = await tabWithStorage();
    for (const delay of [0, 30, 60, 120]) {
      const tab = await table.page.context().newPage();
      await tab.goto(pageOf(released.visits[0]));
      await tab.waitForTimeout(delay);
      await tab.close();
    }
    await expectWhole(table);
  });
});

test('a mouse meets the cards themselves, so a page’s hover style applies', async () => {
  const table = await openGame('seed="21"');
  await table.page.addStyleTag({ content: 'canfield-game::part(card):hover { opacity: 0.5 }' });
  const card = table.card((await table.state()).position.columns[0][0]);
  await card.hover();
  expect(await card.evaluate((node) => getComputedStyle(node).opacity)).toBe('0.5');
});
