import type { Page } from 'playwright-core';
import { deal, shuffle } from '../../../src/engine.js';
import { solve } from '../../../src/solver.js';
import { SCRIPT, type Site } from '../../../tests/support/site.js';
import { Table } from '../../../tests/support/table.js';
import { ms, openSlowPage, percentile, ratio, takeLog } from './lab.js';

/** What was measured, with the game and on an empty page. */
export type Row = [measure: string, game: string, empty?: string, ratio?: string];

const GAME = `${SCRIPT}<canfield-game seed="21"></canfield-game>`;
/** A deal on which the solver uses up a hint's whole budget. */
const HARD_SEED = 337;
const FRAME_MS = 1000 / 60;

export async function startUp(site: Site): Promise<Row[]> {
  site.server.pages.set('/empty.js', { body: '', type: 'text/javascript' });
  const medians = async (script: string): Promise<number[]> => {
    const timing = `<script type="module">
      await document.querySelector('canfield-game').getState?.();
      const arrived = performance.getEntriesByName(new URL('${script}', location).href)[0].responseEnd;
      globalThis.times = [performance.now() - arrived, (await nextPaint()) - arrived];</script>`;
    const runs: number[][] = [];
    for (let run = 0; run < 7; run++) {
      const page = await openSlowPage(site, GAME.replace('/canfield-game.js', script) + timing);
      runs.push(await (await page.waitForFunction('globalThis.times', null, { polling: 500 })).jsonValue());
    }
    return [0, 1].map((index) =>
      percentile(
        runs.map((times) => times[index]),
        0.5,
      ),
    );
  };
  const [game, empty] = [await medians('/canfield-game.js'), await medians('/empty.js')];
  return [
    ["Script's arrival to taking input (median of 7)", ms(game[0]), ms(empty[0]), ratio(game[0], empty[0])],
    ["Script's arrival to first paint", ms(game[1]), ms(empty[1]), ratio(game[1], empty[1])],
  ];
}

export async function wholeGame(site: Site): Promise<Row[]> {
  const table = new Table(await openSlowPage(site, GAME));
  await table.settled();
  await takeLog(table.page);
  for (const move of (solve(deal(shuffle(21))) as { moves: never[] }).moves) {
    await table.tap(move);
    await table.settled();
  }
  const { latencies, shift } = await takeLog(table.page);
  const page = await openSlowPage(site, '');
  for (let tap = 0; tap < latencies.length; tap++)
    await page.touchscreen.tap(99, 99).then(() => page.waitForTimeout(100));
  const baseline = (await takeLog(page)).latencies;
  const ratios = [0.5, 0.99].map((share) => ratio(percentile(latencies, share), percentile(baseline, share)));
  const spread = (values: number[]): string => `${ms(percentile(values, 0.5))} / ${ms(percentile(values, 0.99))}`;
  return [
    [
      `Tap to next paint, median / 99th percentile of ${latencies.length}`,
      spread(latencies),
      spread(baseline),
      ratios.join(' / '),
    ],
    ['Layout shift in a whole game', shift.toFixed(4)],
  ];
}

async function droppedFrames(page: Page, from: { x: number; y: number }): Promise<string> {
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.evaluate(() => {
    globalThis.frameTimes = [];
    const tick = (time) => {
      globalThis.frameTimes.push(time);
      requestAnimationFrame(tick);
    };
    requestAnimationFrame(tick);
  });
  for (let step = 0; step < 240; step++)
    await page.mouse.move(190 + 140 * Math.sin(step / 15), 420 + 200 * Math.cos(step / 21));
  const times: number[] = await page.evaluate('frameTimes');
  const due = Math.round((times.at(-1)! - times[0]) / FRAME_MS) + 1;
  return `${due - times.length} of ${due}`;
}

export async function dragging(site: Site): Promise<Row[]> {
  const table = new Table(await openSlowPage(site, GAME));
  await table.settled();
  const from = await table.pointOnCard((await table.state()).position.reserve.at(-1)!);
  return [
    [
      'Frames dropped in a drag',
      await droppedFrames(table.page, from),
      await droppedFrames(await openSlowPage(site, ''), from),
    ],
  ];
}

export async function seekingHint(site: Site): Promise<Row[]> {
  const body = GAME.replace('"21"', `"${HARD_SEED}"`);
  const longestTask = async (headers: object): Promise<string> => {
    const table = new Table(await openSlowPage(site, body, headers));
    await table.settled();
    await takeLog(table.page);
    await table.call('hint');
    const { tasks } = await takeLog(table.page);
    return tasks.length ? `${tasks.length}, the longest ${ms(Math.max(...tasks))}` : '0';
  };
  return [
    ['Tasks over 50 ms during a hard hint', await longestTask({})],
    ['The same, where workers are forbidden', await longestTask({ 'content-security-policy': "default-src 'self'" })],
  ];
}

async function busyPerSecond(page: Page): Promise<string> {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Performance.enable');
  const busy = async (): Promise<number> =>
    (await devtools.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'TaskDuration')!.value;
  await page.waitForTimeout(2000);
  const before = await busy();
  await page.waitForTimeout(5000);
  return ms((((await busy()) - before) * 1000) / 5);
}

export async function idling(site: Site): Promise<Row[]> {
  const empty = await busyPerSecond(await openSlowPage(site, ''));
  const table = new Table(await openSlowPage(site, GAME));
  await table.settled();
  const beforeMoving = await busyPerSecond(table.page);
  await table.tap({ type: 'draw' });
  return [
    ['Work each idle second', beforeMoving, empty],
    ['The same, with the clock showing a new time', await busyPerSecond(table.page)],
  ];
}
