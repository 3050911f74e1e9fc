import { expect, test } from 'vitest';
import { afterCycles } from '../support/heap.js';
import { SCRIPT } from '../support/site.js';
import { Table } from '../support/table.js';
import { useSite } from '../support/use-site.js';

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
  const [warm, halfway, after] = [
    await afterCycles(page, 100),
    await afterCycles(page, 500),
    await afterCycles(page, 500),
  ];
  // One game that stayed would be some 200 nodes.
  expect(after.nodes - warm.nodes).toBeLessThan(100);
  expect(after.listeners).toBeLessThanOrEqual(warm.listeners);
  // The heap takes one step up as the browser warms to the code. A leak, even of 300 bytes a game, shows in both halves.
  expect(Math.min(halfway.bytes - warm.bytes, after.bytes - halfway.bytes)).toBeLessThan(150_000);
});

test('a game of 10,000 moves plays, stores, loads and undoes', async () => {
  const table = await openGame('seed="21" storage-key="k"');
  const drawn = (await table.call('save')).replace(';moves=;at=0;', `;moves=${'d'.repeat(9800)};at=9800;`);
  await table.call('load', drawn);
  const { position: loaded } = await table.state();
  const repeat = (method) =>
    table.element.evaluate(async (game, method) => {
      for (let move = 0; move < 200; move++) await game[method]({ type: 'draw' });
    }, method);
  await repeat('play');
  const { position } = await table.state();
  await table.page.reload();
  expect(await table.expectShown()).toMatchObject({ moves: 10_000, position });
  await repeat('undo');
  expect(await table.expectShown()).toMatchObject({ moves: 9800, position: loaded, canRedo: true });
});
