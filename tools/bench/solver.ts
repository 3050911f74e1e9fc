// npm run bench -- [solver] [--deals 1000] [--rules published,traditional] [--solvitaire path/to/binary]

import { parseArgs } from 'node:util';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { deal } from '../../src/engine/deal.js';
import type { Position } from '../../src/engine/position.js';
import type { Verdict } from '../../src/solver/contract.js';
import { runToEnd } from '../../src/base/slices.js';
import { KNOWN_DEALS, RULE_SET_NAMES, RULE_SETS } from '../../src/solver/testing/deals.js';
import { wins } from '../../src/solver/testing/lines.js';
import { loadSolver, shippedBytes } from './bundle.js';
import { machine, percent, percentile, readCount, sum, timed } from './measure.js';
import { readNames } from './rule-sets.js';
import { runSolvitaire, SOLVITAIRE_TYPES } from './solvitaire.js';

const TIME_LIMIT_MS = 1000;
const solver = await loadSolver();

interface Attempt {
  verdict: Verdict;
  ms: number;
}

function checkAgreement(found: Verdict, known: Verdict, where: string): void {
  if (found !== known && found !== 'unknown' && known !== 'unknown') {
    throw new Error(`${where}: ${found}, not ${known}.`);
  }
}

/** Searches with no limit, and so to the end or to the memory cap, and looks at the memory in use at every pause. */
function searchToCap(position: Position): { positions: number; cpuMs: number; bytes: number } {
  setFlagsFromString('--expose-gc');
  const collectGarbage = runInNewContext('gc') as () => void;
  // Buffers are freed in the background after one collection, and for certain by the next.
  collectGarbage();
  collectGarbage();
  const before = process.memoryUsage().arrayBuffers;
  let peak = before;
  const slices = solver.search(position, Infinity);
  while (!slices.next().done) peak = Math.max(peak, process.memoryUsage().arrayBuffers);
  const { result, cpuMs } = timed(() => runToEnd(solver.packedSearch(solver.pack(position), Infinity)));
  return { positions: result.positions, cpuMs, bytes: peak - before };
}

const decidedWithin = (attempts: Attempt[], limit: number): string =>
  percent(attempts.filter(({ verdict, ms }) => verdict !== 'unknown' && ms <= limit).length / attempts.length);

const toTenths = (value: number): number => Math.round(value * 10) / 10;

function summarise(attempts: Attempt[]): Record<string, string | number> {
  const times = attempts.map(({ ms }) => ms);
  return {
    '100 ms': decidedWithin(attempts, 100),
    '1 s': decidedWithin(attempts, Infinity),
    undecided: attempts.filter(({ verdict }) => verdict === 'unknown').length,
    'p50 ms': toTenths(percentile(times, 0.5)),
    'p90 ms': toTenths(percentile(times, 0.9)),
    'p99 ms': Math.round(percentile(times, 0.99)),
    'total s': toTenths(sum(times) / 1000),
  };
}

export async function run(args: string[]): Promise<void> {
  const { values } = parseArgs({
    args,
    options: { deals: { type: 'string', default: '1000' }, rules: { type: 'string' }, solvitaire: { type: 'string' } },
  });
  const deals = KNOWN_DEALS.slice(0, readCount('deals', values.deals));
  const rows: Record<string, object> = {};
  console.log(`${machine()}. The solver adds ${await shippedBytes()} gzipped bytes to the engine.`);

  for (const name of readNames(values.rules, RULE_SET_NAMES)) {
    const theirs: Attempt[] = [];
    const theirType = SOLVITAIRE_TYPES[name];
    const lengths: number[] = [];
    const attempts = deals.map(({ deck, verdicts }, index) => {
      const where = `Deal ${index + 1} under ${name}`;
      const position = deal(deck, RULE_SETS[name]);
      const { result, cpuMs } = timed(() => solver.solve(position));
      checkAgreement(result.verdict, verdicts[name], where);
      if (result.verdict === 'winnable') {
        if (!wins(position, result.moves)) throw new Error(`${where}: the line does not win.`);
        lengths.push(result.moves.length);
      }
      // Deal by deal, so that both meet the same load on the machine.
      if (values.solvitaire && theirType) {
        const attempt = runSolvitaire(values.solvitaire, theirType, position);
        checkAgreement(result.verdict, attempt.verdict, `${where}, against Solvitaire`);
        theirs.push(attempt);
      }
      // The limit is applied afterwards, in processor time: the solver's own goes by the clock.
      const verdict = cpuMs > TIME_LIMIT_MS ? 'unknown' : result.verdict;
      return { verdict, ms: Math.min(cpuMs, TIME_LIMIT_MS), position };
    });
    const hardest = attempts
      .toSorted((first, second) => second.ms - first.ms)
      .slice(0, 3)
      .map(({ position }) => searchToCap(position));
    rows[name] = {
      ...summarise(attempts),
      'positions/s':
        Math.round(sum(hardest.map(({ positions }) => positions)) / sum(hardest.map(({ cpuMs }) => cpuMs))) * 1000,
      'peak MB': Math.round(Math.max(...hardest.map(({ bytes }) => bytes)) / 1e6),
      'moves a win': Math.round(sum(lengths) / lengths.length),
    };
    if (theirs.length) rows[`${name}, Solvitaire`] = summarise(theirs);
  }

  console.log(
    `${deals.length} deals, 1 s each, in processor time. Speed and memory are from the 3 slowest, with no limit.`,
  );
  console.table(rows);
  console.log('Every line wins, and no verdict contradicts a known one.');
}
