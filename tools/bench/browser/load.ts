import { afterCycles } from '../../../tests/support/heap.js';
import { SCRIPT, type Site } from '../../../tests/support/site.js';
import { Table } from '../../../tests/support/table.js';
import { ms, openSlowPage, percentile, takeLog } from './lab.js';
import type { Row } from './smoothness.js';

export async function twentyGames(site: Site): Promise<Row[]> {
  const page = await openSlowPage(
    site,
    SCRIPT + '<canfield-game id="first"></canfield-game>' + '<canfield-game></canfield-game>'.repeat(19),
  );
  const table = new Table(page, '#first');
  await table.settled();
  await takeLog(page);
  for (let draw = 0; draw < 50; draw++) await table.tap({ type: 'draw' }).then(() => table.settled());
  const { latencies } = await takeLog(page);
  return [
    [
      'Tap to next paint with 20 games, median / worst of 50',
      `${ms(percentile(latencies, 0.5))} / ${ms(percentile(latencies, 1))}`,
    ],
  ];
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
