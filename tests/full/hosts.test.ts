// The game among other people's libraries, browser settings and build tools.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { describe, expect, onTestFinished, test } from 'vitest';
import { createSave } from '../../src/engine.js';
import { launchChromium } from '../../tools/browser.js';
import { Finger } from '../support/finger.js';
import { OPEN } from '../support/positions.js';
import { PHONE, SCRIPT } from '../support/site.js';
import { Table } from '../support/table.js';
import { useSite } from '../support/use-site.js';
import { pathTo } from './support/programs.js';

const { site, openPage, openGame, openPosition } = useSite();
const GAME = '<canfield-game seed="21"></canfield-game>';
/** The library that WordPress's speed-up plugins use, as Debian installs it. */
const MINIFY = `require 'MatthiasMullie/Minify/autoload.php'; echo (new MatthiasMullie\\Minify\\JS($argv[1]))->minify();`;
const library = (path: string): string => readFileSync(new URL(`node_modules/${path}`, import.meta.url), 'utf8');

async function openWith(body: string, style: string, script: string, start: string, options = {}) {
  const page = await openPage(SCRIPT + body, options);
  await page.addStyleTag({ content: library(style) });
  await page.addScriptTag({ content: library(script) });
  await page.evaluate(start);
  const table = new Table(page);
  await table.call('load', createSave(OPEN));
  await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
  return table;
}

test.each(['mouse', 'finger'])('in Swiper, a %s drags a card, and swipes the slide from the felt', async (pointer) => {
  const slides = `<div class="swiper-slide">${GAME}</div><div class="swiper-slide">Next</div>`;
  const table = await openWith(
    `<div class="swiper"><div class="swiper-wrapper">${slides}</div></div>`,
    'swiper/swiper-bundle.min.css',
    'swiper/swiper-bundle.min.js',
    'void (globalThis.slides = new Swiper(".swiper"))',
    PHONE,
  );
  const finger = await Finger.on(table.page);
  const slide = (from, to) => (pointer === 'mouse' ? table.dragBetween(from, to) : finger.swipe(from, to));
  await slide(await table.pointOnCard('JD'), await table.pointOnPile('column-3'));
  expect([(await table.state()).moves, await table.page.evaluate('slides.translate + 0')]).toEqual([1, 0]);
  await finger.swipe({ x: 360, y: 520 }, { x: 20, y: 520 });
  await expect.poll(() => table.page.evaluate('slides.activeIndex')).toBe(1);
});

test('in reveal.js, the game’s keys and a typed seed are not the deck’s, and other keys are', async () => {
  const game = '<canfield-game seed="21" style="height:640px"></canfield-game>';
  const table = await openWith(
    `<div class="reveal"><div class="slides"><section>${game}</section><section>Next</section></div></div>`,
    'reveal.js/dist/reveal.css',
    'reveal.js/dist/reveal.js',
    'Reveal.initialize({ transition: "none" }).then(() => {})',
  );
  const { keyboard } = table.page;
  const deck = () => table.page.evaluate('[Reveal.getIndices().h, Reveal.isPaused(), Reveal.isOverview()]');
  await table.element.focus();
  for (const key of ['Space', 'ArrowRight', 'b', 'Escape']) await keyboard.press(key);
  expect((await table.state()).moves).toBe(1);
  await table.button('Menu').press('Space');
  await table.button('Share').press('Space');
  await table.element.getByRole('textbox').last().focus();
  await keyboard.type('bon. no');
  expect(await table.element.getByRole('textbox').last().inputValue()).toBe('bon. no');
  await keyboard.press('Escape');
  expect(await deck()).toEqual([0, false, false]);
  await keyboard.press('n');
  expect(await deck()).toEqual([1, false, false]);
});

describe('the browser’s settings and tools', () => {
  test.each(['light', 'dark'])(
    'automatic dark mode on a %s system leaves the cards as they are',
    async (colorScheme) => {
      const table = await openPosition(OPEN, 'theme="light"', { colorScheme });
      const { x, y, width, height } = await table.card('TS').boundingBox();
      const look = () =>
        table.page.screenshot({ clip: { x: x + 5, y: y + 5, width: width - 10, height: height - 10 } });
      const before = await look();
      const devtools = await table.page.context().newCDPSession(table.page);
      await devtools.send('Emulation.setAutoDarkModeOverride', { enabled: true });
      expect((await look()).equals(before)).toBe(true);
    },
  );

  test('a large minimum font leaves each count whole, and clear of the cards', async () => {
    const browser = await launchChromium({ args: ['--disable-gpu', '--blink-settings=minimumFontSize=24'] });
    onTestFinished(() => browser.close());
    const table = new Table(await browser.newPage({ viewport: { width: 360, height: 700 } }));
    await table.page.goto(site().publish(SCRIPT + GAME));
    await table.settled();
    const counts = await table.element.evaluate(({ shadowRoot }) =>
      [...shadowRoot.querySelectorAll('[part="caption"] b')].map((count) => {
        const [box, room] = [count, count.parentElement].map((node) => node.getBoundingClientRect());
        return [count.textContent, box.height >= 24, box.bottom <= room.bottom + 1 && box.right <= room.right];
      }),
    );
    expect(counts).toEqual(['10', '12', '0', '34'].map((count) => [count, true, true]));
  });

  test('text that a translator has swapped neither doubles nor goes stale', async () => {
    const table = await openGame('seed="21"');
    await table.element.evaluate(({ shadowRoot }) => {
      const walker = document.createTreeWalker(shadowRoot, NodeFilter.SHOW_TEXT);
      const texts = [];
      while (walker.nextNode()) texts.push(walker.currentNode);
      for (const text of texts)
        text.replaceWith(Object.assign(document.createElement('font'), { textContent: text.data }));
    });
    await table.drag({ type: 'draw' });
    expect(await table.element.locator('[part="caption"]').last().textContent()).toBe('Stock 31');
    expect(await table.element.locator('[part="status"]').textContent()).toMatch(/^Moves 1Found/);
  });

  test('a page with a heading prints on one sheet, with the whole table', async () => {
    const table = new Table(await openPage(`${SCRIPT}<h1>Canfield</h1>${GAME}`));
    await table.state();
    expect((await table.page.pdf()).toString('latin1').match(/\/Type \/Page\b/g)).toHaveLength(1);
    await table.page.emulateMedia({ media: 'print' });
    const { x, width } = await table.element.locator('[part="game"]').boundingBox();
    expect(x + width).toBeLessThan(660);
  });

  test('a browser that is too old keeps the fallback content', async () => {
    const old = '<script>CSS.supports = () => false</script>';
    const page = await openPage(`${old}${SCRIPT}<canfield-game><p>Too old</p></canfield-game>`);
    expect(await page.getByText('Too old').isVisible()).toBe(true);
  });
});

test.each([
  ['its default height', '', ''],
  ['no height', 'height="0"', ''],
  ['no margins', 'height="500"', '<style>body { margin: 0 }</style>'],
  ['a heading', 'height="500"', '<h1>Canfield</h1>'],
])('in a frame that follows its content, with %s, the game settles at a playable height', async (_, height, more) => {
  const follow = `<script>new ResizeObserver(() => { frameElement.height = document.documentElement.offsetHeight })
    .observe(document.documentElement)</script>`;
  const page = await openPage(
    `<iframe width="800" ${height} src="${site().publish(SCRIPT + more + GAME + follow)}"></iframe>`,
  );
  const table = new Table(page, 'canfield-game', page.frames()[1]);
  await table.state();
  const settled = await table.element.evaluate(async (game) => {
    for (let [last, still] = [0, 0]; still < 10; last = game.offsetHeight) {
      await new Promise(requestAnimationFrame);
      still = game.offsetHeight === last ? still + 1 : 0;
    }
    return game.offsetHeight;
  });
  expect(settled).toBeGreaterThanOrEqual(480);
  expect(settled).toBeLessThanOrEqual(800);
});

test('the classic scripts survive the PHP minifier, and being joined with older scripts', async () => {
  const minified = (path: string) => execFileSync(pathTo('php'), ['-r', MINIFY, path], { encoding: 'utf8' });
  const body = [minified('dist/canfield-game.iife.js'), minified('dist/lang/de.js'), 'undeclared = "sloppy"'].join(
    ';\n',
  );
  site().server.pages.set('/joined.js', { body, type: 'text/javascript' });
  const table = new Table(
    await openPage('<script src="/joined.js"></script><canfield-game seed="21" lang="de"></canfield-game>'),
  );
  const original = new Table(
    await openPage(`${SCRIPT}<script src="/lang/de.js"></script><canfield-game seed="21" lang="de"></canfield-game>`),
  );
  const markupOf = async (each: Table) => {
    await each.call('hint');
    return each.element.evaluate(({ shadowRoot }) => shadowRoot.innerHTML);
  };
  expect(await markupOf(table)).toBe(await markupOf(original));
  expect(await table.page.evaluate('[undeclared, typeof CanfieldGame.registerLanguage]')).toEqual([
    'sloppy',
    'function',
  ]);
  expect(table.page.workers()).toHaveLength(1);
});
