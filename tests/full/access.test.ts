import axe from 'axe-core';
import { expect, test } from 'vitest';
import { createSave } from '../../src/engine.js';
import { longColumn, LOST_BY_A_MISTAKE, NEARLY_STUCK, NEARLY_WON, OPEN } from '../support/positions.js';
import { screenReader } from '../support/screen-reader.js';
import { PHONE, SCRIPT } from '../support/site.js';
import { Table } from '../support/table.js';
import { useSite } from '../support/use-site.js';

const { openGame, openPage } = useSite();

test('a whole game is won by keyboard from what is spoken', async () => {
  const table = await openGame('seed="21" draw="1"');
  const listen = await screenReader(table);
  const press = (key) => table.page.keyboard.press(key).then(listen);
  const seek = async (key, wanted: RegExp) => {
    for (let tries = 0; tries < 20; tries++) if (wanted.test((await press(key)).focus)) return;
    throw new Error(`${key} never reached ${wanted}`);
  };
  let { live } = await press('Tab');
  for (let moves = 0; !live.includes('You won!'); moves++) {
    expect(moves).toBeLessThan(300);
    if (live.includes('Auto finish is ready: press A.')) {
      ({ live } = await press('a'));
      continue;
    }
    ({ live } = await press('h'));
    while (!live.startsWith('Hint:')) ({ live } = await listen());
    const [, card, column] = /(?:send|move) (.+? of \w+)(?: to Column (\d))?/.exec(live) ?? [];
    if (!card) {
      ({ live } = await press('d'));
      continue;
    }
    const layout = (await press('t')).live;
    const pile = layout.split('. ').find((sentence) => sentence.includes(`, ${card}`));
    const { focus } = await press(/\d/.exec(pile.split(',')[0])?.[0] ?? pile[0].toLowerCase());
    if (!focus.startsWith(card)) await seek('ArrowUp', new RegExp(`^${card}`));
    expect((await press('Enter')).live).toMatch(`Holding ${card}`);
    if (column) expect((await press(column)).focus).toMatch('takes the held card');
    else await seek('ArrowUp', /Foundation/).catch(() => seek('ArrowLeft', /Foundation/));
    ({ live } = await press('Enter'));
  }
  expect((await table.state()).status).toBe('won');
});

test.each([
  ['light', {}],
  ['dark', { ...PHONE, viewport: { width: 320, height: 568 } }],
])('axe finds nothing in any state of the %s theme', async (theme, device) => {
  const table = new Table(
    await openPage(
      `${SCRIPT}<main><h1>Game</h1><canfield-game seed="21" theme="${theme}"></canfield-game></main>`,
      device,
    ),
  );
  await table.page.evaluate(axe.source);
  const load = (each) => table.call('load', createSave(each));
  const fromMenu = (entry) => () =>
    table
      .button('Menu')
      .click()
      .then(() => entry && table.button(entry).click());
  const states = {
    dealt: () => table.settled(),
    'long column': () => load(longColumn(20)),
    held: () => load(OPEN).then(() => table.card('9H').click({ force: true })),
    menu: fromMenu(''),
    help: fromMenu('How to play'),
    settings: fromMenu('Settings'),
    leaving: () => table.drag({ type: 'draw' }).then(() => table.button('New game').click()),
    games: () => table.call('showPanel', 'games').then(() => table.button('Resume').waitFor()),
    statistics: () => table.call('showPanel', 'statistics').then(() => table.button('Resume').waitFor()),
    share: () => fromMenu('Share')().then(() => table.element.getByRole('textbox').last().fill('deal 42')),
    stuck: () => load(NEARLY_STUCK).then(() => table.card('8S').dblclick({ force: true })),
    review: () => table.call('load', LOST_BY_A_MISTAKE).then(() => table.call('review')),
    mistake: () => table.button('Show that position').click(),
    practice: () => table.button('Practise my mistakes').click(),
    'auto finish': () => load(NEARLY_WON),
    won: () => table.call('finish'),
  };
  const found = {};
  for (const [name, reach] of Object.entries(states)) {
    await reach();
    const { violations } = await table.page.evaluate(() =>
      globalThis.axe.run({ rules: { 'target-size': { enabled: true } } }),
    );
    if (violations.length)
      found[name] = violations.map(({ id, nodes }) => [id, nodes[0].html, nodes[0].failureSummary]);
    if (await table.element.getByRole('dialog').count()) await table.page.keyboard.press('Escape');
  }
  expect(found).toEqual({});
});
