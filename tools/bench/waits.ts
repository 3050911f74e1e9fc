// npm run bench -- waits [--rules rainfall,casino] [--of review,winnable,hard,daily] [--count 20] [--workers 2]

import { parseArgs } from 'node:util';
import { beginReview, reviewGame } from '../../src/coach/review/review.js';
import { deal } from '../../src/engine/deal.js';
import { completeRules, type Rules } from '../../src/engine/rules.js';
import { shuffle } from '../../src/engine/shuffle.js';
import { VARIANT_NAMES } from '../../src/engine/variants.js';
import type { SeedJob } from '../../src/solver/jobs.js';
import { findSeedInBatches } from '../../src/solver/seeds/batches.js';
import { canGrade } from '../../src/solver/seeds/grading.js';
import { PINNED_DAYS } from '../../src/solver/testing/pinned-days.js';
import { cpuMsNow, machine, percentile, readCount } from './measure.js';
import { greedy, playOut, reviewedGameOf } from './players.js';
import { readNames, readRuleSets } from './rule-sets.js';
import { Workers } from './workers.js';

type Wait = (solver: Workers, rules: Rules, index: number, name: string) => Promise<unknown>;

const { signal } = new AbortController();

const seeking =
  (jobFor: (rules: Rules, index: number) => SeedJob): Wait =>
  async (solver, rules, index) => {
    if (!(await findSeedInBatches(jobFor(rules, index), { ...solver, signal }))) throw new Error('No deal was found.');
  };

const WAITS = {
  review(solver, rules, index, name) {
    const line = playOut(greedy, deal(shuffle(20_001 + index), rules));
    const game = reviewedGameOf(line, name === 'casino' ? 'cards' : 'win');
    return reviewGame(game, beginReview(game), { ...solver, signal, report: () => {} });
  },
  winnable: seeking((rules, index) => ({ type: 'winnableSeed', prefix: `wait${index}`, rules })),
  hard: seeking((rules, index) => ({ type: 'gradedSeed', prefix: `h-wait${index}`, rules, grade: 'hard' })),
  daily: seeking((rules, index) => ({ type: 'dailySeed', date: PINNED_DAYS[index].date, rules })),
} satisfies Record<string, Wait>;

const spreadOf = (ms: number[]): string =>
  [0.5, 0.95].map((share) => (percentile(ms, share) / 1000).toFixed(1)).join(' / ');

export async function run(args: string[]): Promise<void> {
  const { values } = parseArgs({
    args,
    options: {
      rules: { type: 'string', default: VARIANT_NAMES.join() },
      of: { type: 'string' },
      count: { type: 'string', default: '20' },
      workers: { type: 'string', default: '2' },
    },
  });
  const count = readCount('count', values.count);
  const solver = new Workers(readCount('workers', values.workers));
  console.log(`${machine()}. ${solver.workers} workers, ${count} of each: median / 95%, in seconds.`);
  for (const [name, given] of readRuleSets(values.rules)) {
    const rules = completeRules(given);
    for (const kind of readNames(values.of, Object.keys(WAITS) as (keyof typeof WAITS)[], 'of')) {
      if (kind === 'hard' && !canGrade(rules)) continue;
      const [clock, processor]: number[][] = [[], []];
      for (let index = 0; index < count; index++) {
        const [started, used] = [performance.now(), cpuMsNow()];
        await WAITS[kind](solver, rules, index, name);
        clock.push(performance.now() - started);
        processor.push(cpuMsNow() - used);
      }
      console.log(`${name} ${kind}: clock ${spreadOf(clock)}, processor ${spreadOf(processor)}`);
    }
  }
  await solver.close();
}
