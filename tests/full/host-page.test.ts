// What a page may do to the element: turn it, hide it, print it, and listen for gestures of its own.
import { describe, expect, test } from 'vitest';
import { createSave } from '../../src/engine.js';
import { LOST_BY_A_MISTAKE, OPEN } from '../support/positions.js';
import { SCRIPT } from '../support/site.js';
import { snippets } from '../support/snippets.js';
import { Table } from '../support/table.js';
import { useSite } from '../support/use-site.js';

const { openPage, openGame } = useSite();
const twoFrames = (table: Table) =>
  table.page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));

test.each(['rotate: 90deg', 'rotate: -30deg; scale: 0.7', 'transform: scale(-1, 1) skewX(10deg)'])(
  'under %s a press and a drag hit what is under them',
  async (style) => {
    const game = '<canfield-game style="height: 600px"></canfield-game>';
    const table = new Table(await openPage(`${SCRIPT}<div style="width: 600px; margin: 90px; ${style}">${game}</div>`));
    await table.call('load', createSave(OPEN));
    const centreOf = (locator) =>
      locator.boundingBox().then(({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 }));
    await table.dragBetween(await centreOf(table.card('9H')), await centreOf(table.card('TS')));
    await table.click(await centreOf(table.pile('stock')));
    const { moves, position } = await table.state();
    expect([moves, position.columns[0]]).toEqual([2, ['TS', '9H']]);
  },
);

describe.each(['dialog', 'details'])('while a <%s> round it is closed', (tag) => {
  async function openWithin(attributes: string) {
    const table = new Table(
      await openPage(`${SCRIPT}<${tag} open><canfield-game ${attributes}></canfield-game></${tag}>`),
    );
    await table.state();
    await twoFrames(table);
    const setOpen = async (open: boolean) => {
      await table.page
        .locator(tag)
        .first()
        .evaluate((node, value) => node.toggleAttribute('open', value), open);
      await twoFrames(table);
      await twoFrames(table);
    };
    return { table, setOpen };
  }

  test('the clock rests', async () => {
    const { table, setOpen } = await openWithin('seed="21"');
    const elapsed = async () => (await table.state()).elapsedMs;
    await table.call('play', { type: 'draw' });
    await setOpen(false);
    const before = await elapsed();
    await table.page.waitForTimeout(100);
    expect(await elapsed()).toBe(before);
    await setOpen(true);
    await expect.poll(elapsed).toBeGreaterThan(before);
  });

  test('a replay waits', async () => {
    const { table, setOpen } = await openWithin(`replay game="${LOST_BY_A_MISTAKE}"`);
    const moves = async () => (await table.state()).moves;
    await table.button('Play').click();
    await setOpen(false);
    const before = await moves();
    await table.page.waitForTimeout(1000);
    expect(await moves()).toBe(before);
    await setOpen(true);
    await expect.poll(moves).toBeGreaterThan(before);
  });
});

test('the audio context sleeps between sounds, and is woken from any state', async () => {
  const table = await openGame('seed="21" sound="on"');
  await table.page.evaluate(() => {
    globalThis.wakings = 0;
    globalThis.AudioContext = class extends AudioContext {
      resume() {
        Object.assign(globalThis, { audio: this, wakings: globalThis.wakings + 1 });
        return super.resume();
      }
    };
  });
  const state = () => table.page.evaluate('audio.state');
  for (let sound = 0; sound < 2; sound++) {
    await table.drag({ type: 'draw' });
    await expect.poll(state).toBe('running');
    await expect.poll(state).toBe('suspended');
  }
  await table.page.evaluate('void Object.defineProperty(audio, "state", { value: "interrupted" })');
  await table.drag({ type: 'draw' });
  expect(await table.page.evaluate('wakings')).toBe(3);
});

test('the slider’s drag and keys, and the wheel over a panel, are not the page’s, and the wheel over the felt is', async () => {
  const table = await openGame(`replay game="${LOST_BY_A_MISTAKE}"`);
  const { page } = table;
  const slider = table.element.getByRole('slider');
  const { x, y, width, height } = await slider.boundingBox();
  await page.evaluate(() => {
    globalThis.overheard = [];
    for (const type of ['pointerdown', 'mousedown', 'keydown', 'wheel']) {
      addEventListener(type, () => globalThis.overheard.push(type));
    }
  });
  await table.dragBetween({ x: x + 5, y: y + height / 2 }, { x: x + width / 2, y: y + height / 2 });
  const { moves } = await table.state();
  await slider.press('ArrowRight');
  expect((await table.state()).moves).toBe(moves + 1);
  await table.call('showPanel', 'help');
  await page.mouse.move(640, 400);
  await page.mouse.wheel(0, 50);
  await twoFrames(table);
  expect(await page.evaluate('overheard')).toEqual([]);
  await page.keyboard.press('Escape');
  await page.mouse.move(300, 600);
  await page.mouse.wheel(0, 50);
  await expect.poll(() => page.evaluate('overheard')).toEqual(['wheel']);
});

test('printed in a column of 70% of the page, the whole table fits that column', async () => {
  const table = new Table(await openPage(`${SCRIPT}<div style="width: 70%"><canfield-game></canfield-game></div>`));
  await table.settled();
  await table.page.emulateMedia({ media: 'print' });
  await table.page.setViewportSize({ width: 700, height: 1000 });
  const [game, host] = await Promise.all(
    [table.element.locator('[part="game"]'), table.element].map((each) => each.boundingBox()),
  );
  expect(game.width).toBeCloseTo(host.width, 0);
  expect(game.height).toBeCloseTo(host.height, 0);
});

test('the README’s first snippet does not shift the page when its script comes late', async () => {
  const [, tag] = snippets('README.md')[0].split('</script>');
  const page = await openPage(`${tag}<p>Below the game</p>`);
  const before = await page.locator('body > p').boundingBox();
  await page.addScriptTag({ url: '/canfield-game.js', type: 'module' });
  await new Table(page).settled();
  expect(await page.locator('body > p').boundingBox()).toEqual(before);
});
