import puppeteer from 'puppeteer-core';
import { launchChromium } from '../../../tools/browser.js';
import { Table } from '../../support/table.js';
import { pathTo } from './programs.js';
import { startWebKit } from './webkit.js';

const viewport = { width: 800, height: 600 };

/** Each gives one tab, with motion on, that has `goto`, `evaluate` of text, `mouse`, `keyboard` and `screenshot`. */
export const ENGINES = {
  async Chromium() {
    const browser = await launchChromium();
    return { page: await browser.newPage({ viewport }), close: () => browser.close() };
  },
  async Firefox(extraPrefsFirefox = {}) {
    const options = {
      executablePath: pathTo('firefox'),
      defaultViewport: viewport,
      timeout: 120_000,
      extraPrefsFirefox,
    };
    const browser = await puppeteer.launch({ browser: 'firefox', ...options });
    return { page: await browser.newPage(), close: () => browser.close() };
  },
  WebKit: () => startWebKit(viewport),
};

/** Runs a function in the tab. Data goes both ways as JSON, which the three drivers treat alike. */
export async function evaluate(page, action, argument = null, target = 'window') {
  const call = `(${action})(${target}, ${JSON.stringify(argument)})`;
  return JSON.parse(await page.evaluate(`(async () => JSON.stringify([await ${call}]))()`))[0];
}

/** The `Table` of the Chromium tests over any of these tabs, given the little that it asks of Playwright. */
export function tableIn(page) {
  const onGame = (action, argument) => evaluate(page, action, argument, `document.querySelector('canfield-game')`);
  const locator = (selector: string) => ({
    count: () => onGame((game, wanted) => game.shadowRoot.querySelectorAll(wanted).length, selector),
    boundingBox: () =>
      onGame((game, wanted) => game.shadowRoot.querySelector(wanted).getBoundingClientRect(), selector),
  });
  const { mouse } = page;
  const keyboard = { press: (key: string) => page.keyboard.press(key === 'Space' ? ' ' : key) };
  const touchscreen = { tap: (x: number, y: number) => mouse.click(x, y) };
  return new Table({ mouse, keyboard, touchscreen, locator: () => ({ evaluate: onGame, locator }) });
}
