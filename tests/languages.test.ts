import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { OPEN, position } from './support/positions.js';
import { PHONE, SCRIPT } from './support/site.js';
import { snippets } from './support/snippets.js';
import { Table } from './support/table.js';
import { useSite } from './support/use-site.js';

const { site, openPage, openGame, openPosition } = useSite();

const UNDO = { de: 'Zurück', fr: 'Annuler', es: 'Deshacer', ja: '元に戻す', ar: 'تراجع' };
const MANUAL = 'docs/theming-and-languages.md';

const load = (table, tag) => table.page.addScriptTag({ type: 'module', url: `/lang/${tag}.js` });
const setLang = (locator, tag) =>
  locator.evaluate((node, lang) => {
    node.lang = lang;
  }, tag);
const register = (table, tag, strings) =>
  table.page.evaluate(
    `import('/canfield-game.js').then((game) => game.registerLanguage('${tag}', ${JSON.stringify(strings)}))`,
  );
const toolbar = (table) => table.element.locator('[part~="toolbar"] button').allTextContents();
const expectTool = (table, label) => expect.poll(() => toolbar(table)).toContain(label);
const langShown = (table) => table.element.locator('[part~="game"]').getAttribute('lang');

test('the languages work as classic scripts, loaded first, in a page that is not UTF-8', async () => {
  const tags = Object.keys(UNDO);
  const files = [...tags.map((tag) => `lang/${tag}.js`), 'canfield-game.iife.js'];
  // Served with no charset of their own, so that the page's is used.
  for (const file of files) {
    site().server.pages.set(`/plain/${file}`, { body: readFileSync(`dist/${file}`), type: 'text/javascript' });
  }
  const page = await openPage(
    files.map((file) => `<script src="/plain/${file}"></script>`).join('') + '<canfield-game></canfield-game>',
    {},
    { 'content-type': 'text/html; charset=windows-1252' },
  );
  expect(await page.evaluate(() => document.characterSet)).toBe('windows-1252');
  const table = new Table(page);
  for (const tag of tags) {
    await setLang(table.element, tag);
    await expectTool(table, UNDO[tag]);
    expect(await langShown(table)).toBe(tag);
  }
});

test('the languages register themselves under Node', () => {
  const script = `
    for (const tag of ${JSON.stringify(Object.keys(UNDO))}) await import('./dist/lang/' + tag + '.js');
    const { catalogues } = globalThis[Symbol.for('canfield-game.languages')];
    console.log(JSON.stringify(Object.fromEntries([...catalogues].map(([tag, { undo }]) => [tag, undo]))));`;
  expect(JSON.parse(`${execFileSync(process.execPath, ['--input-type=module', '-e', script])}`)).toEqual(UNDO);
});

test('each string falls back from de-AT to de to English, as the languages arrive after the game', async () => {
  const table = await openGame('lang="de-AT"');
  await expectTool(table, 'Undo');
  expect(await langShown(table)).toBe('en');
  await register(table, 'de-AT', { hint: 'Ezzes' });
  await expectTool(table, 'Ezzes');
  expect(await toolbar(table)).toContain('Undo');
  await load(table, 'de');
  await expectTool(table, 'Zurück');
  expect(await toolbar(table)).toContain('Ezzes');
  await setLang(table.element, 'DE');
  await expectTool(table, 'Tipp');
});

test('lang is inherited through a shadow root, and changing it keeps the game', async () => {
  const page = await openPage(`${SCRIPT}<script src="/lang/de.js"></script><script src="/lang/fr.js"></script>
    <div id="host"><template shadowrootmode="open"><p><canfield-game seed="42"></canfield-game></p></template></div>`);
  const table = new Table(page);
  await table.call('play', { type: 'draw' });
  const before = await table.state();
  await table.events();

  await setLang(page.locator('html'), 'fr');
  await expectTool(table, UNDO.fr);
  await setLang(page.locator('#host'), 'de');
  await expectTool(table, UNDO.de);
  await page.locator('#host').evaluate((host) => host.removeAttribute('lang'));
  await expectTool(table, UNDO.fr);

  expect(await table.state()).toMatchObject({ position: before.position, moves: 1, canUndo: true });
  expect(await table.events()).toEqual([]);
});

test('the snippets of the manual work: a language file, and a partial language of a site’s own', async () => {
  await expectTool(new Table(await openPage(snippets(MANUAL, 'Languages')[0])), UNDO.de);
  const table = new Table(await openPage(snippets(MANUAL, 'Adding a language, or changing a string')[0]));
  await expectTool(table, 'Nieuw spel');
  expect(await toolbar(table)).toContain('Undo');
  expect(await table.pile('stock').getAttribute('aria-label')).toBe('Stok, 34 kaarten');
});

test('markup in a translation stays text', async () => {
  const markup = '<img src="/favicon.ico"><b>bold</b>';
  const table = await openPosition(OPEN, 'lang="xx"');
  const strings = {
    undo: markup,
    stock: markup,
    moved: markup,
    tipList: [markup],
    rankLetters: Array(13).fill(markup),
  };
  await register(table, 'xx', strings);
  await expectTool(table, markup);
  await table.drag({ type: 'play', card: '9H', to: 'column-1' });
  await expect.poll(() => table.speech()).toContain(markup);
  expect(await table.card('9H').textContent()).toBe(markup);
  await table.focus();
  await table.page.keyboard.press('?');
  expect(await table.element.getByRole('listitem').last().textContent()).toBe(markup);
  expect(await table.element.locator('img').count()).toBe(0);
});

test('cards and empty foundations show the language’s rank letters, and moves are spoken in it', async () => {
  const courts = position({ 'foundation-1': 'QH', 'column-1': 'JS', 'column-2': 'KC', waste: 'TD' }, { base: 'Q' });
  const table = await openPosition(courts, 'lang="fr"');
  const letters = () =>
    Promise.all(
      [...['JS', 'QH', 'KC'].map((card) => table.card(card)), table.pile('foundation-2')].map((node) =>
        node.textContent(),
      ),
    );
  expect(await letters()).toEqual(['J', 'Q', 'K', 'Q']);
  await load(table, 'fr');
  await expect.poll(letters).toEqual(['V', 'D', 'R', 'D']);
  await load(table, 'de');
  await setLang(table.element, 'de');
  await expect.poll(letters).toEqual(['B', 'D', 'K', 'D']);
  await table.drag({ type: 'play', card: 'TD', to: 'column-1' });
  await expect.poll(() => table.speech()).toMatch(/^Karo 10 auf Spalte 1; Ablage ist leer\./);
});

test('Arabic runs right to left, and taps still go where they look', async () => {
  const table = await openPosition(OPEN, 'lang="ar"', PHONE);
  await load(table, 'ar');
  await expectTool(table, UNDO.ar);
  const [undo, redo] = await Promise.all([UNDO.ar, 'إعادة'].map((name) => table.button(name).boundingBox()));
  expect(undo.x).toBeGreaterThan(redo.x);
  await table.tap({ type: 'play', card: '9H', to: 'column-2' });
  await expect.poll(() => table.speech()).toContain('9 كبة إلى العمود 2');
  await table.settled();
  expect((await table.expectShown()).position.columns[1]).toEqual(['JD', 'TC', '9H']);
});
