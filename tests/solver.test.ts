import { describe, expect, test } from 'vitest';
import { deal, shuffle } from '../src/engine.js';
import { solve } from '../src/solver.js';
import { NEARLY_STUCK } from './support/positions.js';
import { SCRIPT } from './support/site.js';
import { Table } from './support/table.js';
import { useSite } from './support/use-site.js';

const { openGame, openPage, openPosition } = useSite();

describe('the worker', () => {
  test('starts on first need, serves later questions too, and ends with the element', async () => {
    const table = await openGame('winnable');
    const started = [];
    table.page.on('worker', (worker) => started.push(worker));
    await table.call('newGame');
    expect(table.page.workers()).toEqual([]);
    for (const seed of [21, 1]) {
      await table.call('newGame', { seed });
      expect(await table.call('hint')).toEqual(solve(deal(shuffle(seed))).moves[0]);
    }
    expect([started.length, table.page.workers().length]).toEqual([1, 1]);
    await table.element.evaluate((game) => game.remove());
    await expect.poll(() => table.page.workers()).toEqual([]);
  });

  test('is used again after one job has thrown in it', async () => {
    const table = await openGame('seed="21"');
    await table.page.evaluate(() => {
      const send = Worker.prototype.postMessage;
      Worker.prototype.postMessage = function () {
        Worker.prototype.postMessage = send;
        this.postMessage({ type: 'search' });
      };
    });
    expect(await table.call('canBeWon')).toBe('winnable');
    await expect.poll(() => table.page.workers()).toEqual([]);
    await table.call('newGame', { seed: 1 });
    await table.call('hint');
    expect(table.page.workers()).toHaveLength(1);
  });

  test('has its answer dropped when the game changes, and the page plays on meanwhile', async () => {
    const table = await openGame('seed="21"');
    const answers = await table.element.evaluate((game) => Promise.all([game.hint(), game.play({ type: 'draw' })]));
    expect(answers).toMatchObject([null, { ok: true }]);
    expect(await table.element.locator('[part="highlight"], [part="notice"]').count()).toBe(0);
    expect((await table.state()).assisted).toBe(false);
  });
});

test(
  'while a slow deal is being sought the old game takes no move, and Stop ends the search at no cost',
  { tags: 'slow' },
  async () => {
    const table = await openGame('seed="21" difficulty="hard"');
    await table.page.evaluate(() => (Worker.prototype.postMessage = () => {}));
    await table.drag({ type: 'draw' });
    const stock = await table.pointOnPile('stock');
    await table.press('New game', 'Deal');
    await table.button('Stop').waitFor();
    await table.click(stock);
    await table.button('Stop').click();
    expect(await table.expectShown()).toMatchObject({ seed: '21', moves: 1 });
    expect(await table.call('getStatistics')).toEqual([]);
    await expect.poll(() => table.page.workers()).toEqual([]);
  },
);

test(
  'the table says that it is dealing before a slow first deal, and then that none was proved',
  { tags: 'slow' },
  async () => {
    // A worker that finds no seed, and says so only once it is told to.
    const slowWorker = `<script>
    Worker = class extends Worker {
      constructor() {
        super(URL.createObjectURL(new Blob(["onmessage = ({ data }) => (self.isTold ||= data === 'give up') && postMessage(undefined)"])));
        globalThis.worker = this;
      }
    };
  </script>`;
    const table = new Table(await openPage(`${slowWorker}${SCRIPT}<canfield-game difficulty="easy"></canfield-game>`));
    const thinking = table.element.getByText('Dealing…');
    await thinking.waitFor();
    await table.page.waitForFunction(() => globalThis.worker);
    await table.page.evaluate(() => globalThis.worker.postMessage('give up'));
    await table.settled();
    expect(await thinking.count()).toBe(0);
    expect(await table.notice().textContent()).toMatch(/^No winnable deal was found/);
    expect((await table.events())[0]).toMatchObject({ name: 'error', code: 'no-winnable-deal' });
    await table.button('Close').click();
    await table.drag({ type: 'draw' });
    await table.call('undo');
    expect(await table.notice().count()).toBe(0);
    await table.call('newGame');
    expect(await table.speech()).toMatch(/^New deal.* No winnable deal was found/);
  },
);

test('any input stops a game that is being played out', async () => {
  const table = await openGame('seed="21"');
  const { page } = table;
  await page.clock.install();
  const inputs = [
    () => page.keyboard.press('Shift'),
    () => table.click({ x: 30, y: 740 }),
    () => table.button('Stop').press('Enter'),
  ];
  for (const input of inputs) {
    const before = (await table.state()).moves;
    await table.button('Menu').click();
    await table.button('Can this still be won?').click();
    await table.button('Watch it won').click();
    await page.clock.runFor(1500);
    await input();
    const { moves } = await table.state();
    await page.clock.runFor(5000);
    expect(moves).toBeGreaterThan(before);
    expect((await table.state()).moves).toBe(moves);
    expect((await table.events()).at(-1).cause).toBe('solver');
  }
});

test('hints="off" takes all of the solver away from the player', async () => {
  const table = await openPosition(NEARLY_STUCK, 'hints="off"');
  await table.focus();
  await table.page.keyboard.press('h');
  await table.card('8S').dblclick({ force: true });
  const stuck = await table.element.ariaSnapshot();
  await table.button('Menu').click();
  const menu = await table.element.ariaSnapshot();
  await table.button('How to play').click();
  expect(stuck).toContain('You are stuck');
  expect(stuck + menu + (await table.element.getByRole('dialog').textContent())).not.toMatch(
    /hint|still be won|winnable position/i,
  );
  expect((await table.state()).assisted).toBe(false);
});

test('the player can ask for winnable deals', { tags: 'slow' }, async () => {
  const table = await openGame();
  await table.press('New game', 'Winnable', 'Deal');
  for (let game = 0; game < 15; game++) {
    await table.call('newGame');
    const { seed, position } = await table.state();
    expect(position).toEqual(deal(shuffle(seed)));
    expect(solve(position, { maxPositions: 50_000 }).verdict).toBe('winnable');
  }
});
