import type { Browser, BrowserContextOptions, Page } from 'playwright-core';
import { launchChromium } from '../../tools/browser.js';
import { serve } from '../../tools/server.js';
import { MIDDAY_ZONE } from './midday.js';
import { recordEvents } from './table.js';

export const SCRIPT = '<script type="module" src="/canfield-game.js"></script>';
export const DESKTOP = { viewport: { width: 1280, height: 800 } };
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

/** The built files on a local server, and a browser to visit pages made up on the spot. */
export class Site {
  /** Whatever any page has thrown and not caught. */
  readonly thrown: Error[] = [];

  private constructor(
    readonly browser: Browser,
    readonly server: Awaited<ReturnType<typeof serve>>,
  ) {
    server.pages.set('/favicon.ico', { body: '' });
  }

  static async start() {
    return new Site(await launchChromium(), await serve(['dist']));
  }

  /** Gives the address of a page with this body. */
  publish(body: string, headers = {}) {
    const path = `/page-${this.server.pages.size}.html`;
    const head = '<meta name="viewport" content="width=device-width"><title>Test page</title>';
    this.server.pages.set(path, {
      body: `<!doctype html><html lang="en"><head>${head}</head><body>${body}</body></html>`,
      headers,
    });
    return this.server.url + path;
  }

  /** A blank tab with storage of its own. Motion is reduced unless the options say otherwise. */
  async newPage(options: BrowserContextOptions = {}): Promise<Page> {
    const context = await this.browser.newContext({
      ...DESKTOP,
      reducedMotion: 'reduce',
      timezoneId: MIDDAY_ZONE,
      ...options,
    });
    context.on('weberror', (failure) => this.thrown.push(failure.error()));
    // tsx wraps named functions in a helper, also those that are sent to the page.
    await context.addInitScript('globalThis.__name = (value) => value');
    await context.addInitScript(recordEvents);
    return context.newPage();
  }

  async closePages() {
    await Promise.all(this.browser.contexts().map((context) => context.close()));
  }

  async close() {
    await this.browser.close();
    this.server.close();
  }
}
