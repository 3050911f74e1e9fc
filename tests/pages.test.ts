import { mkdirSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, test } from 'vitest';
import { serve } from '../tools/server.js';
import { createSave } from '../src/engine.js';
import { OPEN } from './support/positions.js';
import { SCRIPT } from './support/site.js';
import { Table } from './support/table.js';
import { useSite } from './support/use-site.js';

const { site, openPage, openGame, openPosition } = useSite();
const GAME = '<canfield-game seed="21"></canfield-game>';
const TO_COLUMN = { type: 'play', card: '9H', to: 'column-1' } as const;

/** Drags a card, and asks for a hint, as a player would. */
async function expectToPlay(table: Table) {
  await table.call('load', createSave(OPEN));
  await table.drag(TO_COLUMN);
  expect((await table.expectShown()).position.columns[0]).toEqual(['TS', '9H']);
  await table.page.keyboard.press('h');
  await expect.poll(() => table.speech()).toMatch(/^Hint:/);
}

describe('loading', () => {
  test('importing with no DOM does not throw', async () => {
    expect(Object.keys(await import(pathToFileURL('dist/canfield-game.js').href))).toEqual(['registerLanguage']);
  });

  test('the script may be loaded twice, and children show only until then', async () => {
    const page = await openPage('<canfield-game><p>Loading</p></canfield-game>');
    expect(await page.getByText('Loading').isVisible()).toBe(true);
    await page.addScriptTag({ url: '/canfield-game.iife.js' });
    await page.addScriptTag({ url: '/canfield-game.js', type: 'module' });
    expect(await page.getByText('Loading').isVisible()).toBe(false);
    await expectToPlay(new Table(page));
  });

  test('from another origin, it makes no request of its own and sets no cookie', async () => {
    const cdn = await serve(['dist']);
    const page = await site().newPage();
    const requests = [];
    page.context().on('request', (request) => requests.push(request.url()));
    const url = site().publish(`<script type="module" src="${cdn.url}/canfield-game.js"></script>${GAME}`);
    await page.goto(url);
    await expectToPlay(new Table(page)).finally(cdn.close);
    expect(page.workers()).toHaveLength(1);
    expect(requests.filter((each) => !/^blob:|favicon/.test(each))).toEqual([url, `${cdn.url}/canfield-game.js`]);
    expect(await page.context().cookies()).toEqual([]);
  });

  test('the classic script plays from file://, in an old page with no doctype and another encoding', async () => {
    mkdirSync('.build', { recursive: true });
    writeFileSync(
      '.build/file.html',
      `<meta charset="windows-1252"><script src="../dist/canfield-game.iife.js"></script>${GAME}`,
    );
    const table = new Table(await site().newPage());
    await table.page.goto(pathToFileURL(resolve('.build/file.html')).href);
    await expectToPlay(table);
    await table.page.keyboard.press('?');
    expect(await table.element.getByRole('dialog').textContent()).toContain('the reserve’s top card');
  });

  test('properties set before the element is defined are taken up, and stay live', async () => {
    const early =
      '<script>Object.assign(document.querySelector("canfield-game"), { draw: 1, seed: 42, winnable: "false" })</script>';
    const table = new Table(await openPage(GAME + early + SCRIPT));
    expect(await table.state()).toMatchObject({ seed: '42', position: { rules: { draw: 1 } } });
    expect((await table.events()).map(({ name }) => name)).toEqual(['deal', 'change']);
    await table.element.evaluate((game) => {
      game.seed = 43;
    });
    expect((await table.state()).seed).toBe('43');
  });
});

describe('security', () => {
  test.each(["default-src 'self'", "default-src 'self'; require-trusted-types-for 'script'; trusted-types 'none'"])(
    'under %s the table shows with no violation, and hints work without a worker',
    async (policy) => {
      const page = await site().newPage();
      await page.addInitScript(() =>
        addEventListener(
          'securitypolicyviolation',
          () => {
            globalThis.violated = true;
          },
          true,
        ),
      );
      await page.goto(site().publish(SCRIPT + GAME, { 'content-security-policy': policy }));
      const table = new Table(page);
      await table.drag({ type: 'draw' });
      await table.button('Menu').click();
      await table.button('Close').click();
      expect(await page.evaluate(() => globalThis.violated)).toBeUndefined();
      await expectToPlay(table);
      expect(page.workers()).toEqual([]);
    },
  );

  test('in a sandboxed frame, where storage throws, the game plays on', async () => {
    const inner = site().publish(`${SCRIPT}<canfield-game storage-key="k"></canfield-game>`);
    const page = await openPage(`<iframe sandbox="allow-scripts" src="${inner}" width="900" height="640"></iframe>`);
    const table = new Table(page, 'canfield-game', page.frames()[1]);
    await expectToPlay(table);
    expect((await table.events()).filter(({ name }) => name === 'error')).toMatchObject([
      { code: 'storage-unavailable' },
    ]);
  });

  test('a seed or a deal that contains markup stays text', async () => {
    const markup = '<img src=x onerror=throw(1)>';
    const table = await openGame(`seed="${markup}" deal="${markup}"`);
    expect(await table.notice().textContent()).toContain('"<img"');
    await table.button(`Canfield #${markup}`).click();
    await table.element.getByRole('textbox').last().fill(markup);
    await table.button('Play this deal').waitFor();
    expect(await table.panel().getByText(`Deal “${markup}”`).count()).toBe(2);
    expect(await table.element.locator('img').count()).toBe(0);
  });
});

describe('a drag stays under the pointer', () => {
  test.each(['transform:translate(90px,40px) scale(.6,.7)', 'zoom:.7'])(
    'in an ancestor with %s, as the page shifts and scrolls',
    async (style) => {
      const table = new Table(
        await openPage(`${SCRIPT}<div style="${style};height:3000px;transform-origin:0 0">${GAME}</div>`),
      );
      const { page } = table;
      await table.call('load', createSave(OPEN));
      const from = await table.pointOnCard('9H');
      const distanceFrom = (x, y) => table.pointOnCard('9H').then((card) => Math.hypot(card.x - x, card.y - y));
      await page.mouse.move(from.x, from.y);
      await page.mouse.down();
      await page.mouse.move(400, 330);
      expect(await distanceFrom(400, 330)).toBeLessThan(2);
      await page.evaluate(() => {
        document.body.style.paddingTop = '70px';
      });
      await page.mouse.move(402, 330);
      expect(await distanceFrom(402, 330)).toBeLessThan(2);
      await page.evaluate(() => scrollTo(0, 50));
      await expect.poll(() => distanceFrom(402, 330)).toBeLessThan(2);
      const to = await table.pointOnPile('column-1');
      await page.mouse.move(to.x, to.y);
      await page.mouse.up();
      expect((await table.expectShown()).position.columns[0]).toEqual(['TS', '9H']);
    },
  );
});

describe('neighbours', () => {
  test('keys are taken only with focus, only those handled lose their default, and Tab leaves', async () => {
    const table = new Table(await openPage(`${SCRIPT}<input id="before">${GAME}<input id="after">`));
    const { keyboard } = table.page;
    await table.page.evaluate(() =>
      addEventListener('keydown', (event) => Object.assign(globalThis, { lastKey: event }), true),
    );
    const isTaken = (key) => keyboard.press(key).then(() => table.page.evaluate('lastKey.defaultPrevented'));
    await table.page.focus('#before');
    expect([await isTaken('d'), (await table.state()).moves]).toEqual([false, 0]);
    await keyboard.press('Tab');
    const taken = [];
    for (const key of ['d', 'ArrowLeft', 'Control+z', 'q', 'Alt+d', 'Control+a', 'Escape', 'PageDown'])
      if (await isTaken(key)) taken.push(key);
    expect(taken).toEqual(['d', 'ArrowLeft', 'Control+z']);
    for (let stop = 0; stop < 8; stop++) await keyboard.press('Tab');
    expect(await table.page.evaluate(() => document.activeElement.id)).toBe('after');
  });

  test('several games share no input or state', async () => {
    const game = (id) => `<canfield-game id="${id}" seed="21" style="width:600px;height:700px"></canfield-game>`;
    const page = await openPage(`${SCRIPT}<div style="display:flex">${game('a')}${game('b')}</div>`);
    const [a, b] = [new Table(page, '#a'), new Table(page, '#b')];
    for (const table of [a, b]) await table.call('load', createSave(OPEN));
    await a.card('9H').click({ force: true });
    await b.card('TS').click({ force: true });
    await a.dragBetween(await a.pointOnCard('9H'), await b.pointOnPile('column-1'));
    await page.keyboard.press('d');
    expect([(await a.expectShown()).moves, (await b.expectShown()).position]).toEqual([1, OPEN]);
  });

  test('in a right-to-left page, drops and arrow keys go where they look', async () => {
    const table = new Table(
      await openPage(
        `${SCRIPT}<script type="module" src="/lang/ar.js"></script><div dir="rtl" lang="ar">${GAME}</div>`,
      ),
    );
    await table.call('load', createSave(OPEN));
    await table.drag(TO_COLUMN);
    expect((await table.expectShown()).position.columns[0]).toEqual(['TS', '9H']);
    const xAfter = (key) =>
      table.page.keyboard
        .press(key)
        .then(() => table.element.evaluate(({ shadowRoot }) => shadowRoot.activeElement.getBoundingClientRect().x));
    const [start, right, back] = [await xAfter('2'), await xAfter('ArrowRight'), await xAfter('ArrowLeft')];
    expect([right > start, back]).toEqual([true, start]);
  });

  test("inside a form in another element's shadow root, it plays, is heard outside, and submits nothing", async () => {
    const page = await openPage(
      `${SCRIPT}<div><template shadowrootmode="open"><form action="/gone">${GAME}</form></template></div>`,
    );
    const [table, url] = [new Table(page), page.url()];
    await table.button('Canfield #21').click();
    await table.element.getByRole('textbox').last().fill('21');
    await page.keyboard.press('Enter');
    await expectToPlay(table);
    expect([page.url(), (await table.events()).some(({ name }) => name === 'move')]).toEqual([url, true]);
  });

  test('a framework that sets the same values again, in any spelling, restarts nothing', async () => {
    const table = await openGame('seed="21" draw="1" winnable="false" hints="true"');
    await table.drag({ type: 'draw' });
    await table.events();
    await table.element.evaluate((game) => {
      Object.assign(game, {
        seed: 21,
        draw: '1',
        winnable: false,
        deal: undefined,
        redeals: 'unlimited',
        storageKey: null,
      });
      game.removeAttribute('seed');
      game.setAttribute('seed', ' 21');
    });
    expect([(await table.state()).moves, await table.events()]).toEqual([1, []]);
  });
});

describe('moving and removing', () => {
  test('moving the element during a drag puts the card back, in this deal and the next', async () => {
    const table = await openGame('seed="21"');
    const { x, y } = await table.pointOnPile('column-1');
    await table.page.mouse.move(x, y);
    await table.page.mouse.down();
    await table.page.mouse.move(x + 200, y + 90, { steps: 3 });
    await table.element.evaluate((game) => document.body.append(game));
    await table.page.mouse.up();
    await table.expectShown();
    await table.call('newGame');
    await table.expectShown();
  });

  test('moving the element, even into another document, keeps the game and its looks', async () => {
    const table = await openPosition(OPEN);
    const { page } = table;
    await table.drag(TO_COLUMN);
    await table.element.evaluate((game) => document.body.appendChild(document.createElement('section')).append(game));
    await table.button('Undo').click();
    await table.element.evaluate((game) => {
      const frame = Object.assign(document.createElement('iframe'), { width: 700, height: 600 });
      document.body.appendChild(frame).contentDocument.body.append(game);
    });
    const moved = new Table(page, 'canfield-game', page.frames()[1]);
    await moved.drag(TO_COLUMN);
    expect((await moved.expectShown()).position.columns[0]).toEqual(['TS', '9H']);
  });

  test('removing it leaves no timer, worker or listener behind', async () => {
    const page = await openPage(SCRIPT, { reducedMotion: 'no-preference' });
    const devtools = await page.context().newCDPSession(page);
    const listeners = async () => {
      const types = [];
      for (const expression of ['window', 'document']) {
        const { objectId } = (await devtools.send('Runtime.evaluate', { expression })).result;
        types.push(
          ...(await devtools.send('DOMDebugger.getEventListeners', { objectId })).listeners.map(({ type }) => type),
        );
      }
      return types;
    };
    const table = new Table(page);
    // Playwright adds listeners of its own when it first looks at an element.
    await page.locator('html').evaluate(() => {});
    const before = await listeners();
    await page.evaluate(() => {
      const [set, clear, timers] = [setTimeout, clearTimeout, new Set()];
      globalThis.timers = timers;
      globalThis.setTimeout = (run, ms) => {
        const id = set(() => timers.delete(id) && run(), ms);
        timers.add(id);
        return id;
      };
      globalThis.clearTimeout = (id) => timers.delete(id) && clear(id);
      document.body.innerHTML = '<canfield-game seed="21" storage-key="k"></canfield-game>';
    });
    await table.button('Menu').click();
    await table.button('Can this still be won?').click();
    await table.button('Watch it won').click();
    await expect.poll(async () => (await table.state()).moves).toBeGreaterThan(0);
    const timers = await table.element.evaluate((game) => {
      const whileAttached = globalThis.timers.size;
      game.remove();
      return [whileAttached, globalThis.timers.size];
    });
    expect(timers[0]).toBeGreaterThan(1);
    expect([timers[1], (await listeners()).filter((type) => !before.includes(type))]).toEqual([0, []]);
    await expect.poll(() => page.workers()).toEqual([]);
  });
});
