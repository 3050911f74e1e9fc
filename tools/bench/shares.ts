// npm run bench -- shares [--seeds 10000] [--from 1] [--rules published,superior]

import { parseArgs } from 'node:util';
import { deal } from '../../src/engine/deal.js';
import { shuffle } from '../../src/engine/shuffle.js';
import { runToEnd } from '../../src/solver/solve.js';
import { loadSolver } from './bundle.js';
import { percent, readCount, timed } from './measure.js';
import { readRuleSets } from './rule-sets.js';

const Z_95 = 1.96;
/** A long run reports after so many seeds, and can be taken up again with `--from`. */
const SEEDS_PER_REPORT = 1000;

/** One end of Wilson's 95% interval: the lower for `sign` -1, the upper for 1. */
function wilson(count: number, total: number, sign: number): number {
  const spread = Z_95 * Math.sqrt((count * (total - count)) / total + Z_95 ** 2 / 4);
  return (count + Z_95 ** 2 / 2 + sign * spread) / (total + Z_95 ** 2);
}

interface Tally {
  winnable: number;
  unwinnable: number;
  unknown: number;
  /** Decided within a second of processor time. */
  quick: number;
}

function describe({ winnable, unwinnable, unknown, quick }: Tally): string {
  const total = winnable + unwinnable + unknown;
  const interval = [wilson(winnable, total, -1), wilson(total - unwinnable, total, 1)].map((end) => percent(end));
  return [
    `${winnable} winnable (${percent(winnable / total, 2)}), ${unwinnable} unwinnable, ${unknown} undecided`,
    `95% interval ${interval.join(' to ')}`,
    `${percent(quick / total)} decided in 1 s`,
  ].join('; ');
}

export async function run(args: string[]): Promise<void> {
  const { values } = parseArgs({
    args,
    options: {
      seeds: { type: 'string', default: '10000' },
      from: { type: 'string', default: '1' },
      rules: { type: 'string' },
    },
  });
  const seeds = readCount('seeds', values.seeds);
  const from = readCount('from', values.from);
  const ruleSets = readRuleSets(values.rules);
  const { packedSearch, pack } = await loadSolver();
  console.log('Each deal is searched up to the memory cap.');
  console.log('The interval counts undecided deals as lost at its lower end and as won at its upper end.');
  for (const [name, rules] of ruleSets) {
    const tally: Tally = { winnable: 0, unwinnable: 0, unknown: 0, quick: 0 };
    for (let count = 1; count <= seeds; count++) {
      const seed = from + count - 1;
      const { result, cpuMs } = timed(() => runToEnd(packedSearch(pack(deal(shuffle(seed), rules)), Infinity)));
      tally[result.verdict]++;
      if (result.verdict !== 'unknown' && cpuMs <= 1000) tally.quick++;
      if (count === seeds || count % SEEDS_PER_REPORT === 0) {
        console.log(`${name}, seeds ${from} to ${seed}: ${describe(tally)}`);
      }
    }
  }
}
