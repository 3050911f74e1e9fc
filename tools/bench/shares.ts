// npm run bench -- shares [--rules published,superior] [--seeds 10000]
// npm run bench -- shares --seeds 50000,1000 --caps 60000,1000000: in rounds, each on the first seeds left undecided.

import { parseArgs } from 'node:util';
import { deal } from '../../src/engine/deal.js';
import type { Rules } from '../../src/engine/rules.js';
import { shuffle } from '../../src/engine/shuffle.js';
import { runToEnd } from '../../src/base/slices.js';
import { MAX_NODES, MAX_ROOMY_NODES } from '../../src/solver/packed/tree.js';
import { loadSolver } from './bundle.js';
import { type Round, sharesOf, sizeOf } from './estimate.js';
import { percent, readCount, timed } from './measure.js';
import { readRuleSets } from './rule-sets.js';

const { packedSearch, pack } = await loadSolver();

/** How many seeds a round searches at most, and how many positions each of its searches may hold. */
interface Plan {
  count: number;
  cap: number;
}

function readPlans(seeds: string, caps: string): Plan[] {
  const counts = seeds.split(',').map((text) => readCount('seeds', text));
  const sizes = caps.split(',').map((text) => readCount('caps', text));
  if (counts.length !== sizes.length) throw new Error('--seeds and --caps must each have one number for every round.');
  if (Math.max(...sizes) > MAX_ROOMY_NODES) throw new Error(`--caps can be ${MAX_ROOMY_NODES} at most.`);
  return counts.map((count, index) => ({ count, cap: sizes[index] }));
}

function searchRound(rules: Partial<Rules>, seeds: number[], cap: number): { round: Round; undecided: number[] } {
  const round: Round = { winnable: 0, unwinnable: 0, unknown: 0 };
  const undecided: number[] = [];
  let quick = 0;
  let totalMs = 0;
  for (const seed of seeds) {
    const { result, cpuMs } = timed(() => runToEnd(packedSearch(pack(deal(shuffle(seed), rules)), Infinity, cap)));
    round[result.verdict]++;
    totalMs += cpuMs;
    if (result.verdict === 'unknown') undecided.push(seed);
    else if (cpuMs <= 1000) quick++;
  }
  const verdicts = `${round.winnable} winnable, ${round.unwinnable} unwinnable, ${round.unknown} undecided`;
  const times = `${percent(quick / sizeOf(round))} decided in 1 s; ${Math.round(totalMs / 1000)} s in all`;
  console.log(`  ${seeds.length} seeds, holding up to ${cap} positions: ${verdicts}; ${times}`);
  return { round, undecided };
}

function measure(rules: Partial<Rules>, plans: Plan[]): void {
  const rounds: Round[] = [];
  let seeds = Array.from({ length: plans[0].count }, (_, index) => index + 1);
  for (const { count, cap } of plans) {
    if (seeds.length === 0) break;
    const { round, undecided } = searchRound(rules, seeds.slice(0, count), cap);
    rounds.push(round);
    seeds = undecided;
  }
  const { winnable, undecided, interval } = sharesOf(rounds);
  const ends = interval.map((end) => percent(end, 2)).join(' to ');
  console.log(`  ${percent(winnable, 2)} winnable, ${percent(undecided, 2)} undecided; 95% interval ${ends}`);
}

export async function run(args: string[]): Promise<void> {
  const { values } = parseArgs({
    args,
    options: {
      seeds: { type: 'string', default: '10000' },
      caps: { type: 'string', default: String(MAX_NODES) },
      rules: { type: 'string' },
    },
  });
  const plans = readPlans(values.seeds, values.caps);
  const ruleSets = readRuleSets(values.rules);
  console.log('The interval counts undecided deals as lost at its lower end and as won at its upper end.');
  for (const [name, rules] of ruleSets) {
    console.log(name);
    measure(rules, plans);
  }
}
