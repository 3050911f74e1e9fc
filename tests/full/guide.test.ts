// The snippets of docs/embedding.md that no other file here runs.
import { expect, test } from 'vitest';
import { SCRIPT } from '../support/site.js';
import { Table } from '../support/table.js';
import { useSite } from '../support/use-site.js';
import { snippets } from '../support/snippets.js';

const { site, openPage } = useSite();

async function expectPlayable(table: Table) {
  await table.element.scrollIntoViewIfNeeded();
  await table.settled();
  await table.drag({ type: 'draw' });
  await expect.poll(() => table.state()).toMatchObject({ moves: 1 });
}

test('the plain page plays, and fills the viewport without scrolling', async () => {
  const table = new Table(await openPage(snippets('docs/embedding.md', 'Plain HTML')[0]));
  await expectPlayable(table);
  expect(await table.element.boundingBox()).toEqual({ x: 8, y: 8, width: 1264, height: 784 });
  expect(await table.page.evaluate(() => document.documentElement.scrollHeight)).toBe(800);
});

test('a page’s own toolbar follows and works the game', async () => {
  const page = await openPage(snippets('docs/embedding.md', 'Your own controls')[0]);
  const [table, undo] = [new Table(page), page.locator('#undo')];
  expect(await undo.isDisabled()).toBe(true);
  await expectPlayable(table);
  await undo.click();
  await expect.poll(() => table.state()).toMatchObject({ moves: 0, canRedo: true });
  expect(await undo.isDisabled()).toBe(true);
});

test('a width and a height are obeyed', async () => {
  const table = new Table(
    await openPage(
      `${SCRIPT}<style>${snippets('docs/embedding.md', 'Size')[0]}</style><canfield-game></canfield-game>`,
    ),
  );
  await expectPlayable(table);
  expect(await table.element.boundingBox()).toMatchObject({ width: 640, height: 480 });
});

test('fallback content shows until the script arrives, and the game takes the room kept for it', async () => {
  const page = await openPage(snippets('docs/embedding.md', 'Fallback content')[0]);
  const [table, fallback] = [new Table(page), page.locator('canfield-game > p')];
  const room = await table.element.boundingBox();
  expect(await fallback.isVisible()).toBe(true);
  await page.addScriptTag({ url: '/canfield-game.js', type: 'module' });
  await expectPlayable(table);
  expect(await fallback.isVisible()).toBe(false);
  expect(await table.element.boundingBox()).toEqual(room);
});

test('the sandboxed frame plays', async () => {
  site().server.pages.set('/game.html', {
    body: `<!doctype html>${snippets('docs/embedding.md', 'From a file or a CMS')[0]}`,
  });
  const page = await openPage(snippets('docs/embedding.md', 'In a frame')[0]);
  await expectPlayable(new Table(page, 'canfield-game', page.frames()[1]));
});
