// npm run bench -- grades [--rules canfield,draw1] [--deals 300]

import { parseArgs } from 'node:util';
import { deal } from '../../src/engine/deal.js';
import { completeRules, type Rules } from '../../src/engine/rules.js';
import { shuffle } from '../../src/engine/shuffle.js';
import { GRADES, type Grade } from '../../src/solver/seeds/grading.js';
import { loadSolver } from './bundle.js';
import { machine, percentile, readCount, timed } from './measure.js';
import { greedy, wins } from './players.js';
import { readRuleSets } from './rule-sets.js';
import { describeShare } from './estimate.js';

const { findGradedSeed, runToEnd } = await loadSolver();

function measure(rules: Rules, grade: Grade, count: number, salt: string): object {
  const times: number[] = [];
  let won = 0;
  for (let index = 0; index < count; index++) {
    const { result: seed, cpuMs } = timed(() => runToEnd(findGradedSeed(`${grade[0]}-${salt}${index}`, rules, grade)));
    if (seed === undefined) throw new Error(`No ${grade} deal was found.`);
    times.push(cpuMs);
    won += Number(wins(greedy, deal(shuffle(seed), rules)));
  }
  return {
    'won by a greedy player': describeShare(won, count),
    'median ms': Math.round(percentile(times, 0.5)),
    'p99 ms': Math.round(percentile(times, 0.99)),
  };
}

export async function run(args: string[]): Promise<void> {
  const { values } = parseArgs({
    args,
    options: {
      deals: { type: 'string', default: '300' },
      salt: { type: 'string', default: 'fresh' },
      rules: { type: 'string', default: 'canfield,draw1' },
    },
  });
  const count = readCount('deals', values.deals);
  console.log(`${machine()}. ${count} deals of each grade, with 95% intervals, in processor time.`);
  for (const [name, rules] of readRuleSets(values.rules)) {
    console.log(name);
    console.table(
      Object.fromEntries(GRADES.map((grade) => [grade, measure(completeRules(rules), grade, count, values.salt)])),
    );
  }
}
