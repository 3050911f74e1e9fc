// npm run bench -- shares [--seeds 10000]

import { parseArgs } from 'node:util';
import { deal } from '../../src/engine/deal.js';
import { shuffle } from '../../src/engine/shuffle.js';
import { runToEnd } from '../../src/solver/solve.js';
import { RULE_SET_NAMES, RULE_SETS } from '../../src/solver/testing/deals.js';
import { loadSolver } from './bundle.js';
import { percent, readCount } from './measure.js';

const Z_95 = 1.96;

/** One end of Wilson's 95% interval: the lower for `sign` -1, the upper for 1. */
function wilson(count: number, total: number, sign: number): number {
  const spread = Z_95 * Math.sqrt((count * (total - count)) / total + Z_95 ** 2 / 4);
  return (count + Z_95 ** 2 / 2 + sign * spread) / (total + Z_95 ** 2);
}

export async function run(args: string[]): Promise<void> {
  const { values } = parseArgs({ args, options: { seeds: { type: 'string', default: '10000' } } });
  const seeds = readCount('seeds', values.seeds);
  const { packedSearch, pack } = await loadSolver();
  console.log(`Seeds 1 to ${seeds}, each searched up to the memory cap.`);
  console.log('The interval counts undecided deals as lost at its lower end and as won at its upper end.');
  for (const name of RULE_SET_NAMES) {
    const counts = { winnable: 0, unwinnable: 0, unknown: 0 };
    for (let seed = 1; seed <= seeds; seed++) {
      const board = pack(deal(shuffle(seed), RULE_SETS[name]));
      const { verdict } = runToEnd(packedSearch(board, Infinity));
      counts[verdict]++;
    }
    const interval = [wilson(counts.winnable, seeds, -1), wilson(seeds - counts.unwinnable, seeds, 1)];
    const shares = Object.entries(counts).map(([verdict, count]) => `${percent(count / seeds, 2)} ${verdict}`);
    console.log(`${name}: ${shares.join(', ')}; 95% interval ${interval.map((end) => percent(end)).join(' to ')}`);
  }
}
