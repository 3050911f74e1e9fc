import type { BrowserContextOptions } from 'playwright-core';
import { afterEach, beforeAll, expect } from 'vitest';
import { createSave, type Position } from '../../src/engine.js';
import { SCRIPT, Site } from './site.js';
import { Table } from './table.js';

/** One for all the files that a worker runs. It ends with the worker. */
let shared: Promise<Site> | undefined;

/** Gives a test file a browser, and fails any test in which a page throws. */
export function useSite() {
  let site: Site;
  beforeAll(async () => {
    shared ??= Site.start();
    site = await shared;
  });
  afterEach(async () => {
    await site.closePages();
    expect(site.thrown.splice(0)).toEqual([]);
  });

  /** Opens a page with this body, and waits for nothing but its load. */
  async function openPage(body: string, options?: BrowserContextOptions, headers = {}) {
    const page = await site.newPage(options);
    await page.goto(site.publish(body, headers));
    return page;
  }

  /** Opens a blank page with one game in it, and waits until that is ready. */
  async function openGame(attributes = '', options?: BrowserContextOptions) {
    const table = new Table(await openPage(`${SCRIPT}<canfield-game ${attributes}></canfield-game>`, options));
    await table.settled();
    return table;
  }

  /** The same, with this position on the table and no events heard yet. */
  async function openPosition(position: Position, attributes = '', options?: BrowserContextOptions) {
    const table = await openGame(attributes, options);
    await table.call('load', createSave(position));
    await table.events();
    return table;
  }

  return { site: () => site, openPage, openGame, openPosition };
}
