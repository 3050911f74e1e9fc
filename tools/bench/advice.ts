// npm run bench -- advice [--rules canfield,draw1] [--seeds 2000] [--from 1]

import { parseArgs } from 'node:util';
import { deal } from '../../src/engine/deal.js';
import type { Rules } from '../../src/engine/rules.js';
import { shuffle } from '../../src/engine/shuffle.js';
import { loadSolver } from './bundle.js';
import { machine, percentile, readCount, timed } from './measure.js';
import { greedy, type Player, wins } from './players.js';
import { readRuleSets } from './rule-sets.js';
import { describeShare } from './estimate.js';

const { advise, runToEnd, verdictOf } = await loadSolver();

function measure(rules: Partial<Rules>, seeds: number[]): object {
  const times: number[] = [];
  const won = { advise: 0, greedy: 0, winnable: 0, unknown: 0, unwinnable: 0 };
  const advised: Player = (position, unseen) => {
    const { result, cpuMs } = timed(() => advise(position, { unseen }));
    times.push(cpuMs);
    return result.moves;
  };
  for (const seed of seeds) {
    const start = deal(shuffle(seed), rules);
    const [isAdvisedWin, isGreedyWin] = [wins(advised, start), wins(greedy, start)];
    won.advise += Number(isAdvisedWin);
    won.greedy += Number(isGreedyWin);
    won[isAdvisedWin || isGreedyWin ? 'winnable' : runToEnd(verdictOf(start, Infinity))]++;
  }
  return {
    'won by advise': describeShare(won.advise, seeds.length),
    'by a greedy player': describeShare(won.greedy, seeds.length),
    'by one who sees all': describeShare(won.winnable, seeds.length),
    undecided: won.unknown,
    answers: times.length,
    'median ms': Number(percentile(times, 0.5).toFixed(1)),
    'p99 ms': Math.round(percentile(times, 0.99)),
    'worst ms': Math.round(percentile(times, 1)),
  };
}

export async function run(args: string[]): Promise<void> {
  const { values } = parseArgs({
    args,
    options: {
      seeds: { type: 'string', default: '2000' },
      from: { type: 'string', default: '1' },
      rules: { type: 'string', default: 'canfield,draw1' },
    },
  });
  const [count, from] = [readCount('seeds', values.seeds), readCount('from', values.from)];
  const seeds = Array.from({ length: count }, (_, index) => from + index);
  console.log(`${machine()}. Seeds ${from} to ${from + count - 1}, with 95% intervals, in processor time.`);
  for (const [name, rules] of readRuleSets(values.rules)) console.log(name, measure(rules, seeds));
}
