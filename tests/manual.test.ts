// Snippets of the README and the manual, as they stand there.
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { deal, shuffle } from '../src/engine.js';
import { SCRIPT } from './support/site.js';
import { snippets } from './support/snippets.js';
import { Table } from './support/table.js';
import { useSite } from './support/use-site.js';

const { openPage, openGame } = useSite();

test("the README's two lines are a game", async () => {
  const table = new Table(await openPage(snippets('README.md')[0]));
  expect((await table.expectShown()).position).toEqual(deal(shuffle(21), { draw: 1 }));
  await table.drag({ type: 'draw' });
  expect((await table.expectShown()).moves).toBe(1);
});

test('the README’s example is one of the rule book’s', () => {
  const example = snippets('README.md')[1].replace(/^(?=.)/gm, '    ');
  expect(readFileSync('features/rules/03-wrap-around.feature', 'utf8')).toContain(example);
});

test('every tag in the page on lessons shows its cards, with no mistake', async () => {
  const html = snippets('docs/lessons.md').filter((snippet) => snippet.startsWith('<'));
  const page = await openPage(SCRIPT + html.join(''));
  for (const tag of await page.locator('[position]').all())
    await tag.locator('[data-card]').first().waitFor({ state: 'attached' });
  const heard = await page.evaluate(() => globalThis.heard.map(({ name }) => name).filter((name) => name !== 'change'));
  expect(heard).toEqual(['deal', 'deal', 'deal', 'deal']);
});

test('the script in the page on lessons begins a puzzle afresh', async () => {
  const [script] = snippets('docs/lessons.md', 'Change the lesson from a script');
  const table = await openGame('id="game"');
  for (let round = 0; round < 2; round++) {
    await table.page.evaluate(script);
    await table.settled();
    await table.drag({ type: 'play', card: '7H', to: 'column-1' });
  }
  expect((await table.events()).filter(({ name, cause }) => name === 'goal' && cause === 'player')).toHaveLength(2);
});

test('the script in the page on puzzles sets one', () => {
  const script = `const game = {}; ${snippets('docs/puzzles.md', 'Put one on a page')[0]} console.log(Object.keys(game).join());`;
  const { stdout } = spawnSync(process.execPath, ['--input-type=module', '--eval', script], { encoding: 'utf8' });
  expect(stdout.trim()).toBe('position,goal,maxMoves,reveal');
});

test('the theming example restyles the felt and the buttons', async () => {
  const table = await openGame();
  await table.page.addStyleTag({ content: snippets('docs/theming-and-languages.md', 'Theming')[0] });
  const styleOf = (part, name) =>
    table.element
      .locator(`[part="${part}"]`)
      .first()
      .evaluate((node, name) => getComputedStyle(node)[name], name);
  expect([await styleOf('game', 'backgroundColor'), await styleOf('button', 'borderRadius')]).toEqual([
    'rgb(36, 50, 95)',
    '20px',
  ]);
});

test.each([
  ['docs/engine.md', 'Play moves'],
  ['docs/engine.md', 'Advise without peeking'],
  ['docs/solve.md', 'In your own page'],
  ['docs/daily-game.md', 'Which deal a day gets'],
])('the example in %s prints what its comments say', (page, heading) => {
  const [snippet] = snippets(page, heading);
  const plainly = snippet.replaceAll('console.log(', '((...all) => console.log(all.join(" ")))(');
  const { stdout, stderr } = spawnSync(process.execPath, ['--input-type=module', '--eval', plainly], {
    encoding: 'utf8',
  });
  expect(stderr).toBe('');
  expect(stdout.trim().split('\n')).toEqual(snippet.match(/(?<=; \/\/ ).*/g));
});

test('the recipe that replaces only the toolbar keeps the clock and New game’s choices', async () => {
  const table = new Table(await openPage(SCRIPT + snippets('docs/embedding.md', 'Your own controls')[1]));
  await table.settled();
  expect([await table.button('Undo').count(), await table.element.locator('time').isVisible()]).toEqual([0, true]);
  await table.page.getByRole('button', { name: 'New game' }).click();
  await table.button('Winnable').waitFor();
});

test('the recipe for analytics reports a game that is given up', async () => {
  const table = await openGame('id="game" seed="21"');
  await table.page.evaluate(snippets('docs/embedding.md', 'Analytics')[0]);
  await table.call('play', { type: 'draw' });
  const sent = table.page.waitForRequest('**/games');
  await table.call('newGame');
  expect((await sent).postDataJSON()).toEqual({ outcome: 'lost', moves: 1, day: null });
});
