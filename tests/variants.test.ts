import { expect, test } from 'vitest';
import { createSave, variants } from '../src/engine.js';
import { LAST_PASS, position } from './support/positions.js';
import { PHONE } from './support/site.js';
import { useSite } from './support/use-site.js';

const { openGame, openPosition } = useSite();

test('a rule that is given outranks the variant, as an attribute or a property, even at its default', async () => {
  const table = await openGame('draw="3" runs="any" variant="rainfall"');
  const { runs, ...rest } = variants.rainfall;
  expect([runs, (await table.state()).position.rules]).toEqual(['top-or-whole', { ...rest, draw: 3 }]);
  const readBack = await table.element.evaluate((game) => {
    game.build = 'alternate';
    game.variant = 'storehouse';
    game.removeAttribute('draw');
    return [game.build, game.draw, game.start];
  });
  expect(readBack).toEqual(['alternate', 1, 'twos']);
  expect((await table.state()).position.rules).toEqual({ ...rest, start: 'twos' });
});

test('the player picks a variant, and an open reserve can be read on a phone', async () => {
  const table = await openGame('seed="21"', PHONE);
  await table.press('New game', 'Superior');
  expect(await table.panel().innerText()).toMatch(/The whole reserve shows.* 93% of its deals can be won/);
  await table.press('Deal');
  await table.settled();
  const { position } = await table.expectShown();
  expect(position.rules).toEqual(variants.superior);
  const [first, second] = await Promise.all(position.reserve.slice(0, 2).map((card) => table.card(card).boundingBox()));
  expect(second.y - first.y).toBeGreaterThanOrEqual(24);
  expect(await table.pile('reserve').getByRole('button').count()).toBe(13);
  await table.tap({ type: 'play', card: position.reserve[3], to: 'column-1' });
  expect(await table.speech()).toBe('That card is covered.');
});

test('the casino game shows its money, and ends with a result', async () => {
  const table = await openGame('variant="casino"');
  await table.drag({ type: 'draw' });
  expect(await table.element.locator('[part="status"]').textContent()).toMatch(/Score −47Balance −47/);
  await table.call('load', createSave(LAST_PASS));
  for (let draws = 0; draws < 2; draws++) await table.drag({ type: 'draw' });
  const result = 'The game is over. Cards on the foundations: 41. Score +153, balance 0.';
  expect([await table.notice().locator('p').textContent(), await table.speech()]).toEqual([
    result,
    expect.stringContaining(result),
  ]);
});

test('help and refusals are true to the rules', async () => {
  const table = await openPosition(position({ 'column-1': '9S', waste: '5S' }, { rules: variants.storehouse }));
  await table.drag({ type: 'play', card: '5S', to: 'column-1' });
  expect(await table.speech()).not.toMatch(/colour/);
  await table.call('showPanel', 'help');
  const help = await table.element.locator('[part="dialog"]').innerText();
  expect(help).toContain('Columns build down in one suit.');
  expect(help).not.toMatch(/alternating|moves with the cards on it/);
});
