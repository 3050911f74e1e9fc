// Pages, tabs and scripts that share one storage key.
import { describe, expect, test } from 'vitest';
import { createSave, deal, shuffle } from '../../engine.js';
import { EASY_DEAL, FakeDevice, openPage, visit } from '../testing/page.js';
import { useFakeTime } from '../testing/time.js';

useFakeTime();

test('an untouched deal does not bring back the rules of a choice that the page has since withdrawn', async () => {
  const device = new FakeDevice();
  const page = await openPage({ storageKey: 'k' }, device);
  await page.deal({ draw: 1 });
  await page.ask({ draw: 1 });
  await page.close();
  expect((await visit(device)).state.position.rules.draw).toBe(3);
});

describe('opening a page ends no game', () => {
  test.each([{ seed: '43' }, { seed: null }, { deal: EASY_DEAL }, { draw: 1 }, { redeals: 2 }, { seed: 'daily' }])(
    'another tag has a game of its own: %#',
    async (other) => {
      const device = new FakeDevice();
      await visit(device, { seed: '42' }, 8);
      expect((await visit(device, { seed: '42', ...other }, 1)).state.moves).toBe(1);
      const back = await visit(device, { seed: '42' });
      expect([back.state.moves, await back.statistics()]).toEqual([8, []]);
      expect((await visit(device, { seed: '42', ...other })).state.moves).toBe(1);
    },
  );

  test('nor does a script that sets a rule after the load, on every visit', async () => {
    const device = new FakeDevice();
    await visit(device, {}, 2);
    for (const moves of [0, 1, 2]) {
      const page = await openPage({ storageKey: 'k' }, device);
      await page.ask({ draw: 1 });
      expect([page.state.moves, await page.statistics()]).toEqual([moves, []]);
      await page.draw();
      await page.close();
    }
    expect((await visit(device, {})).state.moves).toBe(2);
  });

  test('nor does load(), whose game is the one that comes back', async () => {
    const device = new FakeDevice();
    await visit(device, { seed: '42' }, 3);
    const page = await openPage({ storageKey: 'k', seed: '42' }, device);
    await page.call('load', createSave(deal(shuffle(1))));
    await page.close();
    const back = await openPage({ storageKey: 'k', seed: '42' }, device);
    expect(back.state.position).toEqual(deal(shuffle(1)));
    await back.call('resume', (await back.call('getHistory'))[0].id);
    expect([back.state.seed, back.state.moves, await back.statistics()]).toEqual(['42', 3, []]);
  });

  test('nor does any number of other games, be they played here or imported', async () => {
    const [device, other] = [new FakeDevice(), new FakeDevice()];
    for (let seed = 1; seed <= 50; seed++) await visit(seed <= 25 ? device : other, { seed }, 1);
    await (await visit(device)).importFrom(await visit(other));
    for (let seed = 1; seed <= 50; seed++) expect((await visit(device, { seed })).state.moves).toBe(1);
  });
});

describe('a tab that has heard nothing of the others', () => {
  test('does not put the game back by asking for a hint, though the help is noted', async () => {
    const device = new FakeDevice();
    const idle = await visit(device, { deal: EASY_DEAL }, 1);
    await visit(device, { deal: EASY_DEAL }, 5);
    await idle.call('hint');
    await idle.close();
    expect((await visit(device, { deal: EASY_DEAL })).state).toMatchObject({ moves: 6, assisted: true });
  });

  test('takes the game up where the other tab left it, when the player comes back to it', async () => {
    const device = new FakeDevice();
    const idle = await visit(device, { seed: '42' }, 1);
    await visit(device, { seed: '42' }, 5);
    await idle.show();
    expect(idle.state.moves).toBe(6);
  });

  test('does not bring back a game that was left, by being closed', async () => {
    const device = new FakeDevice();
    const idle = await visit(device, { seed: '42' }, 1);
    const other = await visit(device, { seed: '42' });
    await other.press('newGame');
    await other.close();
    await idle.close();
    expect((await visit(device, { seed: '42' })).state.seed).toBe(other.state.seed);
  });
});

test('a choice lasts on a page whose script sets that attribute late, and not once the page has overruled it', async () => {
  const device = new FakeDevice();
  const late = async () => (await visit(device, {})).ask({ theme: 'light' });
  await (await late()).choose('theme', 'dark');
  const page = await late();
  expect(page.snapshot.settings.theme).toBe('dark');
  await page.ask({ theme: 'auto' });
  expect((await late()).snapshot.settings.theme).toBe('light');
});

test('New game deals the draw that is on the table, whatever another tab has chosen', async () => {
  const device = new FakeDevice();
  await visit(device, { seed: '42' }, 1);
  await (await visit(device, { seed: '43' })).deal({ draw: 1 });
  const page = await visit(device, { seed: '42' });
  expect(page.state.position.rules.draw).toBe(3);
  await page.press('newGame');
  expect(page.state.position.rules.draw).toBe(3);
});

describe('calls and settings act in the order written', () => {
  test('a save is of the game before a later change of seed', async () => {
    const page = await openPage({ seed: '42' });
    await page.draw();
    const [save] = await Promise.all([page.call('save'), page.ask({ seed: '7' })]);
    expect([save, page.state.seed]).toEqual([expect.stringMatching(/seed=42;.*moves=d;/), '7']);
  });

  test('a new game is dealt under the key before a later change of key', async () => {
    const device = new FakeDevice();
    await visit(device, { storageKey: 'b' }, 4);
    const page = await openPage({ storageKey: 'a' }, device);
    await Promise.all([page.call('newGame', { seed: 'x' }), page.ask({ storageKey: 'b' })]);
    expect([page.state.moves, await page.statistics()]).toEqual([4, []]);
    expect((await visit(device, { storageKey: 'a' })).state.seed).toBe('x');
  });
});

test.each(['“daily”', '”daily”', '‘daily’', '“rainy'])('the seed %s keeps its deck, with a warning', async (seed) => {
  const page = await openPage({ seed });
  expect(page.state.position).toEqual(deal(shuffle(seed)));
  expect(page.errors()).toMatchObject([{ attribute: 'seed', message: expect.stringContaining('curly quotes') }]);
});
