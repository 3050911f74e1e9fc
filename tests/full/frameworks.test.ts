import { cpSync, readFileSync, rmSync } from 'node:fs';
import { afterAll, beforeAll, describe, expect, inject, test } from 'vitest';
import { createSave, deal, shuffle } from '../../src/engine.js';
import { SCRIPT } from '../support/site.js';
import { snippets } from '../support/snippets.js';
import { Table } from '../support/table.js';
import { useSite } from '../support/use-site.js';
import { askForHint, bestMove, SEED } from './support/play.js';
import { Project } from './support/project.js';
import { RESOLUTIONS, typeCheck } from './support/types.js';
import { serve } from '../../tools/server.js';

const { site, openPage } = useSite();
const project = new Project();
let server;

beforeAll(async () => {
  cpSync(`${import.meta.dirname}/apps`, project.folder, { recursive: true });
  await project.npm('install', '--no-save', '--include=dev', '--ignore-scripts', inject('tarball'));
  await project.run('node_modules/.bin/vite', 'build');
  await project.run('node_modules/.bin/vite', 'build', '--ssr');
  server = await serve([project.path('dist/client')]);
  server.pages.set('/favicon.ico', { body: '' });
});
afterAll(() => {
  server?.close();
  project.remove();
});

describe.each(['react', 'vue', 'svelte', 'angular'])('the %s app', (app) => {
  async function open(path: string) {
    const page = await site().newPage();
    const complaints = [];
    page.on('console', (message) => complaints.push(message.text()));
    await page.goto(server.url + path);
    const table = new Table(page);
    await table.settled();
    return { page, table, complaints };
  }

  async function expectWired({ page, table, complaints }) {
    const press = (name: string) => page.getByRole('button', { name }).click();
    const cardsDrawn = async () => 34 - (await table.state()).position.stock.length;

    await table.drag({ type: 'draw' });
    await expect.poll(() => page.locator('#app > output').textContent()).toBe('Last move: draw');
    expect(await cardsDrawn(), 'the game outlasts the render that the event caused').toBe(1);
    await press('Take back');
    await expect.poll(() => table.state()).toMatchObject({ seed: '172', moves: 0, canRedo: true });

    await press('Draw three');
    await expect.poll(async () => (await table.state()).position.rules.draw).toBe(3);
    await table.drag({ type: 'draw' });
    await expect.poll(cardsDrawn).toBe(3);
    await table.expectShown();
    expect((await table.events()).filter(({ name }) => name === 'deal')).toHaveLength(2);
    expect(complaints).toEqual([]);
  }

  test('sets draw, hears canfield-move and calls undo()', async () => {
    await expectWired(await open(`/${app}/`));
  });

  test.skipIf(app === 'angular')('does the same when rendered on the server first', async () => {
    const markup = (await project.run(process.execPath, `dist/server/${app}.js`)).trim();
    expect(markup).toMatch(/<canfield-game seed="172" draw="1">/);
    const shell = readFileSync(project.path(`dist/client/${app}/index.html`), 'utf8');
    const noteElement = `<script>globalThis.fromServer = document.querySelector('canfield-game')</script>`;
    const body = shell.replace('<div id="app"></div>', `<div id="app">${markup}</div>${noteElement}`);
    server.pages.set(`/${app}/rendered.html`, { body });
    const opened = await open(`/${app}/rendered.html`);
    await expectWired(opened);
    expect(await opened.table.element.evaluate((game) => game === globalThis.fromServer)).toBe(true);
  });

  test('keeps the worker and an imported language through bundling and minifying', async () => {
    const { page, table } = await open(`/${app}/`);
    await table.call('load', createSave(deal(shuffle(SEED))));
    expect(await askForHint(table)).toEqual({ move: await bestMove(table), workerAnswers: 1 });
    await page.evaluate(() => {
      document.documentElement.lang = 'de';
    });
    await table.button('Neues Spiel').waitFor();
  });
});

test('in Vue, undefined and null give a property its default, and 0 stays 0', async () => {
  const vue = readFileSync(project.path('node_modules/vue/dist/vue.runtime.esm-browser.prod.js'), 'utf8');
  site().server.pages.set('/vue.js', { body: vue, headers: { 'content-type': 'text/javascript' } });
  const page = await openPage(`${SCRIPT}<script type="module">globalThis.vue = await import('/vue.js')</script>`);
  await page.waitForFunction(() => globalThis.vue);
  const bind = (limits) =>
    page.evaluate(async (limits) => {
      const { h, render } = globalThis.vue;
      render(h('canfield-game', { variant: 'storehouse', ...limits }), document.body);
      const game = document.querySelector('canfield-game');
      return [(await game.getState()).position.rules.redeals, game.undos];
    }, limits);
  expect(await bind({ redeals: undefined, undos: null })).toEqual([2, 'unlimited']);
  expect(await bind({ redeals: 0, undos: 0 })).toEqual([0, 0]);
  expect(await bind({ redeals: null, undos: undefined })).toEqual([2, 'unlimited']);
});

test('Angular’s own compiler accepts the component, with strict templates', async () => {
  expect(await project.run('node_modules/.bin/ngc', '--project', 'angular')).toBe('');
});

test.each(RESOLUTIONS)('the element and its JSX are typed under %s resolution', async (...resolution) => {
  expect(
    await typeCheck(project, resolution, 'types/page.ts', 'types/jsx.tsx', 'react/Game.tsx', 'react/HydratedGame.tsx'),
  ).toBe('');
});

test('the types compile where React is installed without its own', async () => {
  rmSync(project.path('node_modules/@types'), { recursive: true });
  expect(await typeCheck(project, RESOLUTIONS[0], 'types/page.ts')).toBe('');
});

test('in a Radix dialog, as the manual has it, Tab reaches the game and Escape closes its help first', async () => {
  const squeezed = (text: string) => text.replace(/\s/g, '');
  const [recipe] = snippets('docs/embedding.md', 'In a Radix dialog');
  expect(squeezed(readFileSync(project.path('radix/GameDialog.tsx'), 'utf8'))).toContain(squeezed(recipe));
  const table = new Table(await site().newPage());
  await table.page.goto(`${server.url}/radix/`);
  await table.settled();
  for (const key of ['Tab', 'd', '?']) await table.page.keyboard.press(key);
  await table.panel().waitFor();
  await table.page.keyboard.press('Escape');
  expect([(await table.state()).moves, await table.panel().count()]).toEqual([1, 0]);
  await table.page.keyboard.press('Escape');
  await table.element.waitFor({ state: 'detached' });
});
