import axe from 'axe-core';
import { expect, test } from 'vitest';
import { createSave, shuffle } from '../src/engine.js';
import { NEARLY_WON } from './support/positions.js';
import { PHONE, SCRIPT } from './support/site.js';
import { Table } from './support/table.js';
import { useSite } from './support/use-site.js';

const { openGame, openPage } = useSite();

const drawing = (draws: number) =>
  `canfield=1;seed=21;rules=3,unlimited,base,allow;deck=${shuffle(21).join('')};moves=${'d'.repeat(draws)};at=${draws};ms=0;assisted=0;end`;
const openReplay = (draws: number, options?) => openGame(`replay storage-key="k" game="${drawing(draws)}"`, options);
const movesOf = async (table: Table) => (await table.state()).moves;
const presentMove = (table: Table) => table.element.locator('[aria-current="step"]:visible');

test('a replay is stepped by its buttons, its slider, its list and the keys, and each step is spoken', async () => {
  const table = await openReplay(30);
  const { keyboard } = table.page;
  await table.button('Next move').click();
  const { position } = await table.expectShown();
  expect(position.waste).toHaveLength(3);
  expect(await table.speech()).toMatch(/^Move 1 of 30\. Drew 3; Waste shows (.+)\.$/);
  expect(await presentMove(table).innerText()).toContain(/shows (.+)\./.exec(await table.speech())[1]);

  const slider = table.element.getByRole('slider', { name: 'Moves' });
  await slider.click();
  expect(await movesOf(table)).toBe(15);
  await keyboard.press('ArrowLeft');
  expect(await slider.getAttribute('aria-valuetext')).toBe('Move 14 of 30');

  await table.element.getByRole('button', { name: /^3 Drew/ }).click();
  await keyboard.press('ArrowDown');
  await keyboard.press('ArrowDown');
  expect(await table.element.locator('.listed-move:focus').innerText()).toMatch(/^5\s/);

  await table.focus();
  await keyboard.press('End');
  await keyboard.press('ArrowLeft');
  expect((await table.expectShown()).moves).toBe(29);
  const [list, move] = await Promise.all(
    [table.element.getByRole('list'), presentMove(table)].map((each) => each.boundingBox()),
  );
  expect(move.y + move.height).toBeLessThanOrEqual(list.y + list.height);
  await table.page.evaluate(axe.source);
  expect(await table.page.evaluate(async () => (await globalThis.axe.run('canfield-game')).violations)).toEqual([]);
});

test('it plays by itself until it is paused or ends, and then from the start again', async () => {
  const table = await openReplay(4);
  await table.page.clock.install();
  await table.page.clock.pauseAt(Date.now() + 60_000);
  await table.button('Play').dispatchEvent('click');
  await table.page.clock.runFor(900);
  await table.button('Pause').dispatchEvent('click');
  await table.page.clock.runFor(5000);
  expect([await movesOf(table), await table.speech()]).toEqual([2, 'Move 2 of 4']);
  await table.focus();
  await table.page.keyboard.press('Space');
  await table.page.clock.runFor(5000);
  expect(await movesOf(table)).toBe(4);
  await table.button('Play').dispatchEvent('click');
  expect(await movesOf(table)).toBe(0);
});

test('no input changes a replay, and it stores nothing', async () => {
  const table = await openReplay(3);
  const { position } = await table.state();
  const save = await table.call('save');
  await table.events();
  await table.drag({ type: 'draw' });
  await table.drag({ type: 'play', card: position.reserve.at(-1), to: 'column-1' });
  await table.card(position.columns[0][0]).dblclick({ force: true });
  await table.focus();
  for (const key of ['d', 'h', 'a', 'f', 'r', 'Enter', '1', 'Enter']) await table.page.keyboard.press(key);
  await table.call('showPanel', 'seed');
  expect(await table.element.getByRole('textbox').isEditable()).toBe(false);
  await table.call('showPanel', 'new-game');
  expect(await table.button('Deal').count()).toBe(0);
  await table.button('Close').click();
  await table.expectShown();
  expect([await table.events(), await table.call('save')]).toEqual([[], save]);
  expect(await table.page.evaluate(() => localStorage.length)).toBe(0);
});

test('on a phone the list is a panel, and a long game lists the stretch that it is in', async () => {
  const table = await openReplay(1200, PHONE);
  await table.element.getByRole('slider').fill('1100');
  await table.element.getByText('1100 / 1200').waitFor();
  await table.button('List of moves').tap();
  expect(await table.element.locator('dialog li').count()).toBe(201);
  await table.element.locator('dialog .shield[hidden]').waitFor({ state: 'attached' });
  const { y, height } = await table.element.getByRole('button', { name: /^1101 / }).boundingBox();
  await table.page.touchscreen.tap(200, y + height / 2);
  await table.element.getByText('1101 / 1200').waitFor();
  expect(await table.element.getByRole('dialog').count()).toBe(0);
});

test('a page’s own toolbar reaches the panels and the solver, and gets its focus back', async () => {
  const page = await openPage(`${SCRIPT}<button onclick="game.showPanel('help')">Rules</button>
    <canfield-game id="game" controls="none" game="${createSave(NEARLY_WON)}"></canfield-game>`);
  const table = new Table(page);
  await table.settled();
  await page.getByRole('button', { name: 'Rules' }).click();
  await page.getByRole('heading', { name: 'How to play' }).waitFor();
  await page.keyboard.press('Escape');
  await page.locator('body > button:focus').waitFor();
  expect(await table.call('canBeWon')).toBe('winnable');
  await table.button('Watch it won').waitFor();
  await expect(table.call('showPanel', 'rules')).rejects.toThrow('share, settings, statistics, seed, and not "rules"');
});

test('the slots show the page’s controls, whose keys stay their own; other children stay hidden', async () => {
  const page = await openPage(`${SCRIPT}<canfield-game game="${createSave(NEARLY_WON)}">
    <input slot="toolbar" size="4"><button slot="win">Boast</button><p>Fallback</p></canfield-game>`);
  const table = new Table(page);
  await table.settled();
  await page.locator('[slot="toolbar"]').pressSequentially('had');
  expect([await page.locator('[slot="toolbar"]').inputValue(), await movesOf(table)]).toEqual(['had', 0]);
  const shown = () =>
    Promise.all(['Boast', 'Share', 'Fallback'].map((text) => page.getByText(text, { exact: true }).isVisible()));
  expect(await shown()).toEqual([false, false, false]);
  await table.call('finish');
  expect(await shown()).toEqual([true, false, false]);
});
