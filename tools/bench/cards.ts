// npm run bench -- cards [--rules casino] [--seeds 100] [--from 10001]

import { parseArgs } from 'node:util';
import { deal } from '../../src/engine/deal.js';
import { countHome } from '../../src/engine/position.js';
import { shuffle } from '../../src/engine/shuffle.js';
import { marginOf, meanOf } from '../../src/solver/estimate/chance.js';
import { loadSolver } from './bundle.js';
import { machine, percentile, readCount, timed } from './measure.js';
import { greedy, type Player, playOut } from './players.js';
import { readRuleSets } from './rule-sets.js';

const { runToEnd, workOn } = await loadSolver();

const PLAYERS: Record<string, Player> = {
  greedy,
  'fair hints': (position, unseen) => runToEnd(workOn({ type: 'plan', view: { position, unseen }, measure: 'cards' })),
  'hints that see all': (position) => runToEnd(workOn({ type: 'mostHome', position, maxPositions: 600_000 })),
};

const describeMean = (values: number[]): string => `${meanOf(values).toFixed(1)} ± ${marginOf(values).toFixed(1)}`;

export async function run(args: string[]): Promise<void> {
  const { values } = parseArgs({
    args,
    options: {
      seeds: { type: 'string', default: '100' },
      from: { type: 'string', default: '10001' },
      rules: { type: 'string', default: 'casino' },
    },
  });
  const [count, from] = [readCount('seeds', values.seeds), readCount('from', values.from)];
  console.log(`${machine()}. Seeds ${from} to ${from + count - 1}, with two standard errors, in processor time.`);
  for (const [ruleSet, rules] of readRuleSets(values.rules)) {
    const starts = Array.from({ length: count }, (_, index) => deal(shuffle(from + index), rules));
    const cardsBy = (player: Player): number[] =>
      starts.map((start) => Math.max(...playOut(player, start).map(({ position }) => countHome(position))));
    const greedyCards = cardsBy(greedy);
    for (const [name, player] of Object.entries(PLAYERS)) {
      const times: number[] = [];
      const cards = cardsBy((position, unseen) => {
        const { result, cpuMs } = timed(() => player(position, unseen));
        times.push(cpuMs);
        return result;
      });
      console.log(ruleSet, name, {
        'cards home': describeMean(cards),
        'more than greedy': describeMean(cards.map((home, index) => home - greedyCards[index])),
        'median ms': Math.round(percentile(times, 0.5)),
        'worst ms': Math.round(percentile(times, 1)),
      });
    }
  }
}
