import { execFile } from 'node:child_process';
import { appendFileSync, cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { generateMessages } from '@cucumber/gherkin';
import { IdGenerator, SourceMediaType } from '@cucumber/messages';
import axe from 'axe-core';
import type { BrowserContextOptions, Locator, Page } from 'playwright-core';
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { partOf } from '../../stories/config/parts.js';
import { serve } from '../../tools/server.js';
import { Table } from '../support/table.js';
import { useSite } from '../support/use-site.js';

// The site is built once, from a copy of the project in which only these files have been written.
const ADDED = {
  'features/rules/01-the-deal.feature': `
    Example: An added example
      Then column 4 holds 3♥
`,
  'features/game/99-mistakes.feature': `Feature: Mistakes
  Example: A right one
    Given column 1 holds 10♠
    And 9♥ is on top of the waste
    When I move 9♥ to column 1
    Then column 1 holds 10♠ 9♥
  Example: A wrong outcome
    Given column 1 holds 10♠
    Then column 1 holds 10♦
  Example: A refusal that it does not expect
    Given column 1 holds 10♠
    And 9♣ is on top of the waste
    When I move 9♣ to column 1
  Example: An unknown step
    Given the moon is full
`,
  'features/game/98-by-hand.feature': `Feature: By hand
  Example: Every kind of move
    Given column 1 holds 10♠
    And column 2 holds 10♦
    And 9♥ is on top of the waste
    Then I have made 0 moves
    When I move 9♥ to column 2
    Then the move is refused because a column alternates red and black
    When I move 9♥ to column 1
    And I undo
    And I draw 2 times
    Then I have made 2 moves
  Example: A card that cannot be picked up
    Given the base rank is 7
    And foundation 1 holds 7♠
    And column 1 holds 8♥
    When I move 7♠ to column 1
    Then the move is refused because a card that is home stays there
`,
  'docs/added.md': '# Added\n\n![A card](added.svg) [Far down](added-too.md#far-down)',
  'docs/added-too.md': `# Added too\n\n${'Words.\n\n'.repeat(60)}## Far down\n\n[Undo](../features/game/01-undo.feature)`,
  'docs/added.svg': readFileSync('www/favicon.svg', 'utf8'),
};

const SMALL_PHONE = { viewport: { width: 360, height: 560 } };

const { site } = useSite();
const root = mkdtempSync(join(tmpdir(), 'canfield-site-'));
const manifest = JSON.parse(readFileSync('dist/custom-elements.json', 'utf8')).modules[0].declarations[0];
const faults = [];
let server, address, entries;

beforeAll(async () => {
  const needed = /^(dist|docs|features|src|stories|tests|tools|www|[A-Z]+\.md|package\.json|tsconfig\.json)$/;
  for (const name of readdirSync('.')) if (needed.test(name)) cpSync(name, join(root, name), { recursive: true });
  symlinkSync(resolve('node_modules'), join(root, 'node_modules'), 'junction');
  for (const [path, text] of Object.entries(ADDED)) appendFileSync(join(root, path), text);
  // Vitest's own mode would make it a development build.
  const env = { ...process.env, NODE_ENV: 'production', VITEST: undefined };
  await promisify(execFile)(process.execPath, ['tools/site.js'], { cwd: root, env });
  server = await serve([root]);
  address = `${server.url}/.build/site/`;
  entries = Object.values(JSON.parse(readFileSync(join(root, '.build/site/storybook/index.json'), 'utf8')).entries);
});

afterEach(() => expect(faults.splice(0)).toEqual([]));

afterAll(() => {
  server?.close();
  rmSync(root, { recursive: true });
});

async function visit(path: string, options?: BrowserContextOptions) {
  const page = await site().newPage(options);
  page.on(
    'console',
    (message) => message.type() === 'error' && faults.push(`${message.location().url}: ${message.text()}`),
  );
  page.on(
    'request',
    (request) => /^http/.test(request.url()) && !request.url().startsWith(address) && faults.push(request.url()),
  );
  await page.goto(address + path);
  return page;
}

async function openStory(id: string, options?: BrowserContextOptions) {
  const page = await visit(`storybook/iframe.html?id=${id}`, options);
  await page.locator('main').waitFor();
  return page;
}

/** Turns to a page as the sidebar does, and gives the addons' reports on it. */
function turnTo(page: Page, storyId: string) {
  return page.evaluate((storyId) => {
    const channel = globalThis.__STORYBOOK_ADDONS_CHANNEL__;
    return new Promise((shown) => {
      channel.on('storyFinished', (report) => report.storyId === storyId && shown(report));
      channel.emit('setCurrentStory', { storyId, viewMode: 'story' });
    });
  }, storyId);
}

async function runAll(page: Page) {
  await page.getByRole('button', { name: /^Run all/ }).click();
  return page
    .locator('.proof [aria-busy="false"]')
    .filter({ hasText: /\d pass/ })
    .innerText({ timeout: 120_000 });
}

async function violationsOf(page: Page) {
  await page.evaluate(axe.source);
  return page.evaluate(async () => (await globalThis.axe.run('main')).violations);
}

const press = (within: Locator, name: string) => within.getByRole('button', { name, exact: true }).click();
const statesOf = (example: Locator) =>
  example.locator('.steps > li').evaluateAll((steps) => steps.map(({ dataset }) => dataset.state).join(' '));
const storyOf = (file: string) => entries.find(({ importPath }) => importPath === `./${file}`);

test('every feature file is a chapter, and every example passes in it', async () => {
  const page = await openStory('rule-book-mistakes--page');
  const files = readdirSync('features', { recursive: true, encoding: 'utf8' });
  for (const name of files.filter((each) => each.endsWith('.feature'))) {
    const text = readFileSync(join(root, 'features', name), 'utf8');
    const options = { includePickles: true, newId: IdGenerator.incrementing() };
    const count = generateMessages(text, name, SourceMediaType.TEXT_X_CUCUMBER_GHERKIN_PLAIN, options).length;
    const { id, title } = storyOf(`features/${name}`);
    expect(title).toBe(`Rule book/${partOf(name)}/${/Feature: (.*)/.exec(text)[1]}`);
    await turnTo(page, id);
    const tally = await runAll(page);
    expect
      .soft([name, tally, await page.locator('.failure').allInnerTexts()])
      .toEqual([name, `${count} of ${count} pass.`, []]);
  }
});

test('the parts come in order, and the released chapters keep their addresses', () => {
  const released = [
    ['Rules of the game', 'the-deal foundations wrap-around columns-and-runs the-reserve empty-columns'],
    ['Rules of the game', 'stock-and-waste auto-play finishing house-rules'],
    ['Features of this element', 'undo seeds hints winnable-deals'],
  ].flatMap(([part, names]) => names.split(' ').map((name) => ({ part, id: `rule-book-${name}--page` })));
  const shown = entries.map(({ id, title }) => ({ part: title.split('/')[1], id }));
  expect(shown.filter(({ id }) => released.some((chapter) => chapter.id === id))).toEqual(released);
});

test('an added example appears, and its table is laid only when the reader comes to it', async () => {
  const page = await openStory('rule-book-the-deal--page');
  const added = page.locator('.more > details').filter({ hasText: 'An added example' });
  await added.scrollIntoViewIfNeeded();
  await page.locator('canfield-game').first().waitFor();
  expect(await added.locator('canfield-game').count()).toBe(0);
  await added.locator('summary').first().click();
  await added.locator('[data-card="3H"]').waitFor();
  await press(added, 'Play all');
  await added.getByText('This example passes.').waitFor();
});

test('each rule opens with the pictures that it names, then one example, and folds the rest away', async () => {
  const page = await openStory('rule-book-mistakes--page');
  for (const { id, importPath } of entries.filter(({ importPath }) => importPath.endsWith('.feature'))) {
    const text = readFileSync(join(root, importPath), 'utf8');
    if (!text.includes('@picture')) continue;
    await turnTo(page, id);
    const counts = () =>
      Promise.all(
        ['.panel:has([data-pile])', 'article:visible', 'figure [part="notice"]', '.cases tr:visible'].map((selector) =>
          page.locator(selector).count(),
        ),
      );
    const expected = [text.match(/@picture/g).length, text.match(/^ *Rule:/gm).length, 0, 0];
    await expect.poll(counts, { message: id }).toEqual(expected);
  }
});

test('a rule’s diagrams show its example’s own cards, before the move and after it', async () => {
  const page = await openStory('rule-book-wrap-around--page');
  const pictures = page.locator('#rule-3 .panel:first-child canfield-diagram').getByRole('img');
  await expect
    .poll(() => pictures.evaluateAll((all) => all.map(({ ariaLabel }) => ariaLabel)))
    .toEqual([
      'Base rank 7. Column 1, Ace of spades. Waste, King of hearts. Arrow from King of hearts to Column 1.',
      'Base rank 7. Column 1, Ace of spades, King of hearts. Waste, empty.',
    ]);
});

test('the first chapter opens with the whole table, folds its deck away, and deals it at the reader’s step', async () => {
  const page = await openStory('rule-book-the-deal--page');
  const example = page.getByRole('article').first();
  await example.scrollIntoViewIfNeeded();
  await example.locator('.undealt').waitFor();
  expect(await page.locator('.deck:visible').count()).toBe(0);
  expect(await page.locator('.frontispiece [data-pile]').count()).toBe(11);
  await press(example, 'Next step');
  await example.locator('canfield-game [data-card="4D"]').waitFor();
});

test('wrong examples show as failing, each at its step and with the reason', async () => {
  const page = await openStory('rule-book-mistakes--page');
  expect(await runAll(page)).toMatch(/^1 of 4 pass, 3 failed/);
  const examples = await page.getByRole('article').all();
  expect(await Promise.all(examples.map(statesOf))).toEqual([
    'done done done checked',
    'done failed',
    'done done failed',
    'failed',
  ]);
  expect((await page.locator('.failure').allTextContents()).map((text) => text.trim())).toEqual([
    'Expected column-1 to be 10♦, not 10♠.',
    'The move was refused: column-alternates-colours.',
    'No step is defined for this.',
  ]);
  expect(await violationsOf(page)).toEqual([]);
});

test('the reader can step through an example, stray from it, and carry on', async () => {
  const page = await openStory('rule-book-mistakes--page');
  const example = page.getByRole('article').first();
  const table = new Table(page, 'article >> nth=0 >> canfield-game');
  const column = async () => (await table.state()).position.columns[0];
  await expect.poll(() => statesOf(example)).toBe('done done next waiting');
  expect(await column()).toEqual(['TS']);

  await press(example, 'Next step');
  await expect.poll(() => statesOf(example)).toBe('done done done checked');
  expect(await column()).toEqual(['TS', '9H']);

  await table.element.scrollIntoViewIfNeeded();
  await table.button('Undo').click();
  await table.drag({ type: 'draw' });
  await example.getByText('The cards are yours.').waitFor();
  expect(await table.state()).toMatchObject({ moves: 1, position: { columns: { 0: ['TS'] } } });

  await press(example, 'Reset');
  await expect.poll(() => statesOf(example)).toBe('done done next waiting');
  await table.drag({ type: 'draw' });
  await example.getByText('The cards are yours.').waitFor();
  await press(example, 'Next step');
  await expect.poll(() => statesOf(example)).toBe('done done done checked');
  expect(await table.state()).toMatchObject({ moves: 1, position: { columns: { 0: ['TS', '9H'] } } });
});

test('an example moves on when the reader makes its moves by hand', async () => {
  const page = await openStory('rule-book-by-hand--page');
  const example = page.getByRole('article').first();
  const table = new Table(page, 'article >> nth=0 >> canfield-game');
  const expectStates = (states: string) => expect.poll(() => statesOf(example)).toMatch(`done done done ${states}`);
  await expectStates('checked next');
  await table.element.scrollIntoViewIfNeeded();
  await table.drag({ type: 'play', card: '9H', to: 'column-2' });
  await expectStates('checked done checked next');
  await table.drag({ type: 'play', card: '9H', to: 'column-1' });
  await expectStates('checked done checked done next');
  await table.button('Undo').click();
  await expectStates('checked done checked done done next');
  // The button makes the draw that the reader has left.
  await table.drag({ type: 'draw' });
  await press(example, 'Next step');
  await example.getByText('This example passes.').waitFor();
});

test('an example moves on when the reader tries a card that cannot be picked up', async () => {
  const page = await openStory('rule-book-by-hand--page');
  await page.locator('summary').getByText('A card that cannot be picked up').click();
  const table = new Table(page, 'article >> nth=1 >> canfield-game');
  const example = page.getByRole('article').nth(1);
  await expect.poll(() => statesOf(example)).toMatch('done done done next');
  await table.element.evaluate((game) => game.scrollIntoView({ block: 'center', behavior: 'instant' }));
  await table.settled();
  await table.drag({ type: 'play', card: '7S', to: 'column-1' });
  await example.getByText('This example passes.').waitFor();
});

test('on a phone a step and its table are on screen together, and a refused one shows its reason', async () => {
  const page = await openStory('rule-book-mistakes--page', SMALL_PHONE);
  await page.locator('summary').getByText('A refusal').click();
  const example = page.getByRole('article').nth(1);
  await expect.poll(() => statesOf(example)).toBe('done done next');
  await press(example, 'Next step');
  await example.locator('[part~="notice"]').getByText('Columns alternate red and black.').waitFor();
  expect(await example.locator('.present').innerText()).toMatch(/I move .* to column 1/s);
  for (const part of ['canfield-game', '.present', '.actions']) {
    const { y, height } = await example.locator(part).boundingBox();
    expect([part, y >= 0, y + height <= SMALL_PHONE.viewport.height]).toEqual([part, true, true]);
  }
});

test.each([
  ['id=manual-reference--page', '.document'],
  ['viewMode=docs&id=the-element-playground--reference-tables', '.sbdocs-wrapper'],
])('on a phone in the dark the reference at %s is dark, and scrolls only down', async (query, sheet) => {
  const page = await visit(`storybook/iframe.html?${query}`, { ...SMALL_PHONE, colorScheme: 'dark' });
  await page.locator(`${sheet} td`).first().waitFor();
  const { background, right } = await page.locator(sheet).evaluate((node) => ({
    background: getComputedStyle(node).backgroundColor.match(/\d+/g).map(Number),
    right: Math.max(...[...node.querySelectorAll('td, pre code')].map((each) => each.getBoundingClientRect().right)),
  }));
  expect(background.map((channel) => channel < 64)).toEqual([true, true, true]);
  expect(right).toBeLessThanOrEqual(SMALL_PHONE.viewport.width);
});

test('every story shows its game, and the a11y addon finds no violation', async () => {
  const says = {
    'auto-finish': 'Auto finish',
    stuck: 'You are stuck',
    won: 'You won!',
    goal: 'Goal: empty the reserve.',
    mistake: 'Move 2, 7H>1, is refused',
    german: 'Neues Spiel',
    'own-words': 'Deal again',
  };
  const page = await openStory('manual-added--page');
  for (const { id } of entries.filter(({ title, type }) => title.startsWith('The element') && type === 'story')) {
    const { status, reporters } = await turnTo(page, id);
    expect([id, status, reporters[0].result.violations]).toEqual([id, 'success', []]);
    const name = id.split('--')[1];
    const game = (name === 'daily-page' ? page.frameLocator('iframe') : page).locator(
      'canfield-game, canfield-diagram',
    );
    await game
      .getByText(says[name] ?? /\w/)
      .first()
      .waitFor({ state: 'attached' });
    await game
      .locator('[data-card]')
      .first()
      .waitFor({ state: name === 'paused' ? 'attached' : 'visible' });
    delete says[name];
  }
  expect(says).toEqual({});

  await turnTo(page, 'the-element-in-a-page--own-buttons');
  await new Table(page).drag({ type: 'draw' });
  await page.getByText('Moves: 1').waitFor();
  await page.getByRole('button', { name: 'Take back' }).click();
  await page.getByText('Moves: 0').waitFor();
});

test('every Markdown file is a page, and its links and images lead somewhere', async () => {
  const page = await openStory('rule-book-mistakes--page');
  const files = readdirSync(root).filter((name) => name.endsWith('.md'));
  files.push(...readdirSync(join(root, 'docs')).flatMap((name) => (name.endsWith('.md') ? `docs/${name}` : [])));
  const [links, targets] = [[], entries.map(({ id }) => `./?path=/story/${id}`)];
  for (const { id } of files.map(storyOf)) {
    await turnTo(page, id);
    await page.locator('main img').evaluateAll((images) => Promise.all(images.map((image) => image.decode())));
    links.push(...(await page.locator('main a').evaluateAll((all) => all.map((link) => link.getAttribute('href')))));
    const anchors = await page.locator('main [id]').evaluateAll((all) => all.map(({ id }) => id));
    targets.push(...anchors.map((anchor) => `./?path=/story/${id}#${anchor}`));
  }
  expect(links).toContain('./?path=/story/manual-added-too--page#far-down');
  expect(links.filter((link) => !/^https?:/.test(link) && !targets.includes(link))).toEqual([]);
});

test('the site leads to the rule book, and pages lead to each other', async () => {
  const page = await visit('');
  const frame = page.frameLocator('#storybook-preview-iframe');
  await page.getByRole('link', { name: 'rule book' }).click();
  await frame.getByRole('heading', { name: 'The deal', level: 1 }).waitFor();

  await page.locator('a#manual-added--page').click();
  await frame.getByRole('link', { name: 'Far down' }).click();
  await expect.poll(async () => (await frame.locator('#far-down').boundingBox()).y).toBeLessThan(800);
  await frame.getByRole('link', { name: 'Undo' }).click();
  await frame.getByRole('heading', { name: 'Undo', level: 1 }).waitFor();
  expect(page.url()).toContain('rule-book-undo--page');
});

test('the playground has a control for every attribute, which changes the game, and logs events', async () => {
  const page = await visit('embed/');
  const frame = page.frameLocator('#storybook-preview-iframe');
  await page.getByRole('link', { name: 'Manual' }).click();
  for (const { name } of manifest.attributes) await page.locator(`[id^="control-${name}"]`).first().waitFor();
  const state = () => frame.locator('canfield-game').evaluate((game) => game.getState());
  const { seed } = await state();
  await page.locator('tr:has([name$="control-draw"])').getByRole('radio', { name: '1' }).check();
  await expect.poll(state).toMatchObject({ seed, position: { rules: { draw: 1 } } });
  await frame.locator('[data-pile="stock"]').click({ force: true });
  await frame.getByRole('region', { name: 'Events' }).getByText('canfield-move player · draw').waitFor();
});

test('in the playground a rule follows the variant until it is set, and the controls hide none of the game', async () => {
  const page = await visit('storybook/?path=/story/the-element-playground--playground');
  const game = page.frameLocator('#storybook-preview-iframe').locator('canfield-game');
  const radio = (control, name) =>
    page.locator(`tr:has([name$="control-${control}"])`).getByRole('radio', { name, exact: true });
  const state = () => game.evaluate((element) => element.getState());
  await radio('variant', 'casino').check();
  await expect.poll(state).toMatchObject({ score: -47, position: { rules: { draw: 1 } } });
  expect(await radio('draw', 'as the variant').isChecked()).toBe(true);
  await radio('draw', '3').check();
  await radio('scoring', 'none').check();
  await expect.poll(state).toMatchObject({ score: null, position: { rules: { draw: 3, redeals: 0 } } });
  const [toolbar, frame] = await Promise.all(
    [game.locator('[part="toolbar"]'), page.locator('#storybook-preview-iframe')].map((each) => each.boundingBox()),
  );
  expect(toolbar.y + toolbar.height).toBeLessThanOrEqual(frame.y + frame.height);
});

test('the game’s keys are not taken for Storybook’s own', async () => {
  const page = await visit('storybook/?path=/story/the-element-deals--seed');
  const game = page.frameLocator('#storybook-preview-iframe').locator('canfield-game');
  await game.locator('[data-pile="stock"]').click({ force: true });
  await page.keyboard.press('1');
  await page.keyboard.press('d');
  await expect.poll(() => game.evaluate((element) => element.getState())).toMatchObject({ moves: 2 });
  expect(await game.locator('[data-pile="column-1"] :focus').count()).toBe(1);
  expect(await page.evaluate(() => document.activeElement.id)).toBe('storybook-preview-iframe');
});

test('the reference tables hold all that the doc comments describe', async () => {
  const page = await visit('storybook/iframe.html?viewMode=docs&id=the-element-playground--reference-tables');
  const text = await page.locator('.sbdocs .docblock-argstable').innerText();
  for (const kind of ['attributes', 'members', 'events', 'slots', 'cssParts', 'cssProperties']) {
    expect(manifest[kind]).not.toEqual([]);
    for (const { name, description } of manifest[kind]) {
      expect(text).toContain(name);
      expect(text.replace(/\s/g, '')).toContain(description.replace(/[`\s]/g, ''));
    }
  }
});
