import type { Page } from 'playwright-core';
import { PHONE, type Site } from '../../../tests/support/site.js';

export const THROTTLING = Number(process.env.THROTTLING ?? 4);

/** Run in each page before its scripts: collects what the measurements read. */
function instrument(): void {
  const log = { latencies: [], tasks: [], shift: 0 };
  globalThis.log = log;
  // A message posted from a frame's callback arrives once that frame has been painted.
  globalThis.nextPaint = () =>
    new Promise((painted) =>
      requestAnimationFrame(() => {
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => painted(performance.now());
        port2.postMessage(0);
      }),
    );
  for (const type of ['pointerup', 'keydown']) {
    addEventListener(
      type,
      async ({ timeStamp }) => log.latencies.push((await globalThis.nextPaint()) - timeStamp),
      true,
    );
  }
  const observe = (type, note) => new PerformanceObserver((list) => list.getEntries().forEach(note)).observe({ type });
  observe('longtask', ({ duration }) => log.tasks.push(duration));
  observe('layout-shift', ({ value }) => {
    log.shift += value;
  });
}

/** A phone-sized page with motion on and a slowed processor. */
export async function openSlowPage(site: Site, body: string, headers = {}): Promise<Page> {
  await site.closePages();
  const context = await site.browser.newContext(PHONE);
  await context.addInitScript('globalThis.__name = (value) => value');
  await context.addInitScript(instrument);
  const page = await context.newPage();
  // The process is started first, so that its start is not counted.
  await page.goto(site.publish('<button>Warm</button>'));
  const devtools = await context.newCDPSession(page);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: THROTTLING });
  await page.goto(site.publish(body, headers));
  return page;
}

/** What has been collected since this was last called. */
export const takeLog = (page: Page): Promise<{ latencies: number[]; tasks: number[]; shift: number }> =>
  page.evaluate(async () => {
    await globalThis.nextPaint();
    const { log } = globalThis;
    const taken = { latencies: log.latencies.splice(0), tasks: log.tasks.splice(0), shift: log.shift };
    log.shift = 0;
    return taken;
  });

export const percentile = (values: number[], share: number): number =>
  values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1];

export const ms = (value: number): string => `${value.toFixed(value < 10 ? 1 : 0)} ms`;

export const ratio = (value: number, baseline: number, digits = 1): string => (value / baseline).toFixed(digits);
