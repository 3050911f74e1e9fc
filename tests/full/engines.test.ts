import { copyFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { afterAll, afterEach, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { serve } from '../../tools/server.js';
import { ENGINES, evaluate, tableIn } from './support/engines.js';
import { snippets } from '../support/snippets.js';
import { askForHint, bestMove, middleOfButton, playMoves, SEED, winGame } from './support/play.js';
import { Project } from './support/project.js';

const PICTURES = '.build/reports';
const HEAD = `<!doctype html><html lang="en"><title>Test page</title><script src="/watch.js"></script>`;
const SCRIPT = '<script type="module" src="/canfield-game.js"></script>';

/** Run in the page before all else. */
function watch() {
  const seen = { faults: [], wins: 0 };
  globalThis.seen = seen;
  addEventListener('error', ({ message }) => seen.faults.push(message));
  addEventListener('unhandledrejection', ({ reason }) => seen.faults.push(String(reason)));
  addEventListener('securitypolicyviolation', ({ effectiveDirective }) => seen.faults.push(effectiveDirective));
  addEventListener('canfield-win', () => seen.wins++);
}

let server;
beforeAll(async () => {
  server = await serve(['dist']);
  server.pages.set('/watch.js', { body: `(${watch})()`, type: 'text/javascript' });
  mkdirSync(PICTURES, { recursive: true });
});
afterAll(() => server.close());

describe.each(Object.keys(ENGINES))('%s', (name) => {
  let browser;
  beforeAll(async () => {
    browser = await ENGINES[name]();
  });
  afterEach(async ({ task }) => {
    if (task.result.state === 'fail') {
      // A test that has timed out is still running, so the next must not share its page.
      await browser.close();
      browser = await ENGINES[name]();
    } else {
      expect(await evaluate(browser.page, () => globalThis.seen?.faults.join() ?? '')).toBe('');
    }
  });
  afterAll(() => browser?.close());

  async function open(attributes = '', headers = {}, before = '') {
    const path = `/page-${server.pages.size}.html`;
    const body = `${HEAD}${SCRIPT}${before}<canfield-game seed="${SEED}" ${attributes}></canfield-game>`;
    server.pages.set(path, { body, headers });
    await browser.page.goto(server.url + path);
    const table = tableIn(browser.page);
    await table.settled();
    return table;
  }

  const picture = (subject: string) =>
    browser.page.screenshot({ path: `${PICTURES}/${name.toLowerCase()}-${subject}.png` });

  test('a whole game is won by dragging and clicking, with motion on', async () => {
    const table = await open();
    await picture('deal');
    await winGame(table, [(move) => table.drag(move), (move) => table.drag(move), (move) => table.tap(move)]);
    expect(await evaluate(browser.page, () => globalThis.seen.wins)).toBe(1);
    await picture('win');
    const isDrawn = (game) => game.shadowRoot.querySelector('.game').checkVisibility({ contentVisibilityAuto: true });
    expect(await table.element.evaluate(isDrawn)).toBe(true);
  });

  test('a hint is worked out in a worker', async () => {
    const table = await open();
    expect(await askForHint(table)).toEqual({ move: await bestMove(table), workerAnswers: 1 });
    await picture('hint');
  });

  test('Tab reaches the table, and the keys play', async () => {
    const table = await open('controls="none"');
    await browser.page.keyboard.press('Tab');
    await playMoves(table, [(move) => table.type(move)], 8);
  });

  test('the menu opens on a click and closes on Escape', async () => {
    const table = await open();
    const dialogs = () => table.element.locator('[part~="dialog"]').count();
    await browser.page.mouse.click(...(await middleOfButton(table, 'Menu')));
    await expect.poll(dialogs).toBe(1);
    await table.settled();
    await picture('menu');
    await browser.page.keyboard.press('Escape');
    await expect.poll(dialogs).toBe(0);
  });

  test('a lesson’s diagram fits its box, and its puzzle is solved by dragging', async () => {
    const lesson = 'position="base: A; reserve: 6S 7H; columns: 8S / QD" marks="7H>1 reserve"';
    const diagram = `<canfield-diagram ${lesson} style="width: 300px; height: 120px"></canfield-diagram>`;
    const table = await open(`${lesson} goal="reserve" style="height: 440px"`, {}, diagram);
    const drawn = await evaluate(browser.page, () => {
      const { shadowRoot } = document.querySelector('canfield-diagram');
      const box = shadowRoot.host.getBoundingClientRect();
      return [...shadowRoot.querySelectorAll('[part~="card-face"], [part~="mark"]')].map((node) => {
        const { width, right, bottom } = node.getBoundingClientRect();
        return width > 30 && right <= box.right && bottom <= box.bottom;
      });
    });
    expect(drawn).toEqual(Array(5).fill(true));
    await picture('lesson');
    // It aims at the pile, since the box of a card that is turning reaches above the card.
    const [reserve, column] = [await table.pointOnPile('reserve'), await table.pointOnPile('column-1')];
    for (let card = 0; card < 2; card++) await table.dragBetween(reserve, column);
    const textOf = (game) => game.shadowRoot.textContent;
    await expect.poll(() => table.element.evaluate(textOf)).toContain('Goal reached!');
  });

  test('a stored game comes back', async () => {
    const table = await open('storage-key="kept"');
    await playMoves(table, [(move) => table.drag(move)], 2);
    const { position } = await table.state();
    expect(await (await open('storage-key="kept"')).expectShown()).toMatchObject({ position, moves: 2 });
  });

  test('a move made as the page closes may be lost, but never the game with it', async () => {
    const table = await open('storage-key="closing"');
    await playMoves(table, [(move) => table.drag(move)], 2);
    await evaluate(browser.page, () =>
      addEventListener('pagehide', () =>
        document.querySelector('canfield-game').dispatchEvent(new KeyboardEvent('keydown', { key: 'd' })),
      ),
    );
    expect([2, 3]).toContain((await (await open('storage-key="closing"')).state()).moves);
  });

  test('the policies in the guide hold: no violation until a hint asks for a worker, and a hint either way', async () => {
    const [strict, withWorkers] = snippets('docs/embedding.md', 'Content Security Policy').map((line) =>
      line.trim().split(': '),
    );
    const takeFaults = () => evaluate(browser.page, () => globalThis.seen.faults.splice(0));
    for (const [[header, policy], workerAnswers] of [
      [strict, 0],
      [withWorkers, 1],
    ]) {
      const table = await open('', { [header]: policy });
      await playMoves(table, [(move) => table.drag(move)], 1);
      expect(await takeFaults()).toEqual([]);
      expect(await askForHint(table)).toEqual({ move: await bestMove(table), workerAnswers });
      if (!workerAnswers) await expect.poll(takeFaults).toHaveLength(1);
    }
  });

  test('the classic script plays from file://, with its worker', async ({ onTestFinished }) => {
    const project = new Project();
    onTestFinished(() => project.remove());
    copyFileSync('dist/canfield-game.iife.js', project.path('canfield-game.iife.js'));
    writeFileSync(
      project.path('index.html'),
      `<!doctype html>${snippets('docs/embedding.md', 'From a file or a CMS')[0]}`,
    );
    await browser.page.goto(pathToFileURL(project.path('index.html')).href);
    const table = tableIn(browser.page);
    await table.call('newGame', { seed: SEED });
    await playMoves(table, [(move) => table.drag(move)], 1);
    expect(await askForHint(table)).toEqual({ move: await bestMove(table), workerAnswers: 1 });
  });
});

test('Firefox with cookies blocked deals under a storage key, and says that nothing is saved', async () => {
  const browser = await ENGINES.Firefox({ 'network.cookie.cookieBehavior': 2 });
  onTestFinished(() => browser.close());
  server.pages.set('/blocked.html', { body: `${HEAD}${SCRIPT}<canfield-game storage-key="k"></canfield-game>` });
  await browser.page.goto(`${server.url}/blocked.html`);
  const table = tableIn(browser.page);
  await table.settled();
  await table.drag({ type: 'draw' });
  await table.settled();
  expect((await table.expectShown()).moves).toBe(1);
  const shown = () => document.querySelector('canfield-game').shadowRoot.textContent;
  expect(await evaluate(browser.page, shown)).toContain('not being saved');
  expect(await evaluate(browser.page, () => globalThis.seen.faults)).toEqual([]);
});
