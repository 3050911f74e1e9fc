import { expect, test } from 'vitest';
import { afterCycles } from './support/heap.js';
import { SCRIPT } from './support/site.js';
import { Table } from './support/table.js';
import { useSite } from './support/use-site.js';

// How fast all this is, `npm run bench:browser` tells.
const { openPage, openGame } = useSite();

test('20 games on one page each play', async () => {
  const games = Array.from(
    { length: 20 },
    (_, id) => `<canfield-game id="g${id}" style="width:240px;height:190px" controls="none"></canfield-game>`,
  );
  const page = await openPage(`${SCRIPT}<div style="display:flex;flex-wrap:wrap">${games.join('')}</div>`);
  const tables = games.map((_, id) => new Table(page, `#g${id}`));
  for (const table of tables) await table.drag({ type: 'draw' });
  for (const table of tables) expect((await table.expectShown()).moves).toBe(1);
});

test('1,000 create-and-remove cycles leave the heap flat', async () => {
  const page = await openPage(SCRIPT);
  const warm = await afterCycles(page, 100);
  const after = await afterCycles(page, 1000);
  // One game that stayed would be some 200 nodes; a kilobyte kept from each would be a megabyte.
  expect(after.nodes - warm.nodes).toBeLessThan(100);
  expect(after.listeners).toBeLessThanOrEqual(warm.listeners);
  expect(after.bytes - warm.bytes).toBeLessThan(500_000);
}, 300_000);

test('a game of 10,000 moves plays, stores, loads and undoes', async () => {
  const table = await openGame('seed="21" storage-key="k"');
  const { position: start } = await table.state();
  const repeat = (method) =>
    table.element.evaluate(async (game, method) => {
      game.addEventListener('canfield-change', () => (globalThis.heard.length = 0));
      for (let move = 0; move < 10_000; move++) await game[method]({ type: 'draw' });
    }, method);
  await repeat('play');
  const { position } = await table.state();
  await table.page.reload();
  expect(await table.expectShown()).toMatchObject({ moves: 10_000, position });
  await table.call('load', await table.call('save'));
  await repeat('undo');
  expect(await table.expectShown()).toMatchObject({ moves: 0, position: start, canRedo: true });
}, 300_000);
