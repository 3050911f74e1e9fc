// npm run bench -- daily

import { PINNED_DAYS } from '../../src/solver/testing/pinned-days.js';
import { loadSolver } from './bundle.js';
import { machine, percentile, timed } from './measure.js';

export async function run(): Promise<void> {
  const { dailySeed } = await loadSolver();
  const rows: Record<string, object> = {};
  for (const draw of [3, 1] as const) {
    const waits = PINNED_DAYS.map(({ date, seeds }) => {
      const { result, cpuMs } = timed(() => dailySeed(date, { draw }));
      if (result !== seeds[draw]) throw new Error(`${date} in draw ${draw} gives ${result}, not ${seeds[draw]}.`);
      return cpuMs;
    });
    const worst = Math.max(...waits);
    rows[`draw ${draw}`] = {
      'median ms': Number(percentile(waits, 0.5).toFixed(1)),
      'p99 ms': Math.round(percentile(waits, 0.99)),
      'worst ms': Math.round(worst),
      'worst day': PINNED_DAYS[waits.indexOf(worst)].date,
    };
  }
  console.log(`${machine()}. ${PINNED_DAYS.length} days, in processor time. Every seed is the pinned one.`);
  console.table(rows);
}
