import { afterCycles } from '../../../tests/support/heap.js';
import { SCRIPT, type Site } from '../../../tests/support/site.js';
import { Table } from '../../../tests/support/table.js';
import { ms, openSlowPage, percentile, ratio, takeLog } from './lab.js';
import type { Row } from './smoothness.js';

async function medianTap(site: Site, games: number): Promise<number> {
  const others = '<canfield-game></canfield-game>'.repeat(games - 1);
  const page = await openSlowPage(site, `${SCRIPT}<canfield-game id="first" seed="21"></canfield-game>${others}`);
  const table = new Table(page, '#first');
  await table.settled();
  await takeLog(page);
  for (let draw = 0; draw < 30; draw++) await table.tap({ type: 'draw' }).then(() => table.settled());
  return percentile((await takeLog(page)).latencies, 0.5);
}

export async function twentyGames(site: Site): Promise<Row[]> {
  const [one, twenty] = [await medianTap(site, 1), await medianTap(site, 20)];
  return [
    [
      'A draw to next paint with 20 games / with one, median of 30',
      `${ms(twenty)} / ${ms(one)}`,
      '',
      ratio(twenty, one),
    ],
  ];
}

export async function unchangedAttribute(site: Site): Promise<Row[]> {
  const table = new Table(await openSlowPage(site, `${SCRIPT}<canfield-game seed="21"></canfield-game>`));
  await table.settled();
  const each = await table.element.evaluate(async (game) => {
    const start = performance.now();
    for (let count = 0; count < 1000; count++) {
      game.setAttribute('seed', '21');
      // A render, if there were one, would come in a microtask.
      await Promise.resolve();
    }
    await game.getState();
    return (performance.now() - start) / 1000;
  });
  return [['Setting an attribute to the value it has', `${each.toFixed(3)} ms`]];
}

export async function longGame(site: Site): Promise<Row[]> {
  const table = new Table(await openSlowPage(site, `${SCRIPT}<canfield-game seed="21"></canfield-game>`));
  const [early, load, late, undo] = await table.element.evaluate(async (game) => {
    const time = async (count, act) => {
      const start = performance.now();
      for (let done = 0; done < count; done++) await act();
      return (performance.now() - start) / count;
    };
    const draw = () => game.play({ type: 'draw' });
    const fresh = await game.save();
    const long = fresh.replace('moves=;at=0', `moves=${'d'.repeat(10_000)};at=10000`);
    await time(200, draw);
    await game.load(fresh);
    return [
      await time(200, draw),
      await time(1, () => game.load(long)),
      await time(200, draw),
      await time(200, () => game.undo()),
    ];
  });
  return [
    ['A move by script, first 200 / after 10,000', `${ms(early)} / ${ms(late)}`],
    ['Loading 10,000 moves (in slices) / one undo', `${ms(load)} / ${ms(undo)}`],
  ];
}

export async function winnableDeal(site: Site): Promise<Row[]> {
  const table = new Table(await openSlowPage(site, `${SCRIPT}<canfield-game winnable></canfield-game>`));
  const times = await table.element.evaluate(async (game) => {
    const times = [];
    for (let deal = 0; deal < 50; deal++) {
      await globalThis.nextPaint();
      const start = performance.now();
      await game.newGame();
      times.push(performance.now() - start);
    }
    return times;
  });
  return [
    ['Dealing a winnable game, median / worst of 50', `${ms(percentile(times, 0.5))} / ${ms(percentile(times, 1))}`],
  ];
}

export async function heap(site: Site): Promise<Row[]> {
  const page = await site.newPage();
  await page.goto(site.publish(SCRIPT));
  const [warm, after] = [await afterCycles(page, 1200), await afterCycles(page, 1000)];
  const growth = `${Math.round((after.bytes - warm.bytes) / 1000)} kB, ${after.nodes - warm.nodes} nodes`;
  return [['Heap growth over 1,000 create-and-remove cycles, after 1,200 (not throttled)', growth]];
}
