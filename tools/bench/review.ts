// npm run bench -- review [--seeds 200]

import { parseArgs } from 'node:util';
import { deal } from '../../src/engine/deal.js';
import { isWon } from '../../src/engine/position.js';
import { shuffle } from '../../src/engine/shuffle.js';
import { stretchesOf } from '../../src/coach/review.js';
import type { Findings } from '../../src/solver/coach/judge.js';
import { loadSolver } from './bundle.js';
import { machine, percentile, readCount, timed } from './measure.js';
import { greedy, type Player, playOut } from './players.js';

const { advise, chancesAlong, judge, runToEnd } = await loadSolver();

const PLAYERS: Record<string, Player> = { greedy, advise: (position, unseen) => advise(position, { unseen }).moves };

function outcomeOf({ deal, turningPoint }: Findings): string {
  if (deal === 'unwinnable') return 'lost deal';
  return turningPoint?.cause ?? 'unsure';
}

const spreadOf = (values: number[]): string =>
  [0.5, 0.9, 1].map((share) => Math.round(percentile(values, share))).join(' / ');

function measure(player: Player, seeds: number): object {
  const outcomes: Record<string, number> = { 'lost deal': 0, mistake: 0, luck: 0, unsure: 0 };
  const [lengths, turningPointMs, graphMs]: number[][] = [[], [], []];
  for (let seed = 1; seed <= seeds; seed++) {
    const line = playOut(player, deal(shuffle(seed)));
    if (line.some(({ position }) => isWon(position))) continue;
    const { result, cpuMs } = timed(() => runToEnd(judge(line)));
    outcomes[outcomeOf(result)]++;
    lengths.push(line.length - 1);
    turningPointMs.push(cpuMs);
    graphMs.push(timed(() => stretchesOf(line).map((stretch) => runToEnd(chancesAlong(stretch)))).cpuMs);
  }
  return {
    ...outcomes,
    moves: spreadOf(lengths),
    'turning point, ms': spreadOf(turningPointMs),
    'graph, ms': spreadOf(graphMs),
  };
}

export async function run(args: string[]): Promise<void> {
  const { values } = parseArgs({ args, options: { seeds: { type: 'string', default: '200' } } });
  const seeds = readCount('seeds', values.seeds);
  console.log(`${machine()}. The lost games among seeds 1 to ${seeds}: median / 90% / worst, in processor time.`);
  for (const [name, player] of Object.entries(PLAYERS)) console.log(name, measure(player, seeds));
}
