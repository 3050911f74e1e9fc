// npm run bench -- tips [--draw 3,1] [--seeds 10000] [--prefix tips]

import { parseArgs } from 'node:util';
import { deal } from '../../src/engine/deal.js';
import type { Rules } from '../../src/engine/rules.js';
import { shuffle } from '../../src/engine/shuffle.js';
import { type Habit, type HabitName, HABITS } from './habits.js';
import { machine, percent, readCount } from './measure.js';
import { describeGain, describeShare } from './estimate.js';
import { readNames } from './rule-sets.js';
import { winsWith } from './simple-player.js';

type Draw = Rules['draw'];

const NAMES = Object.keys(HABITS) as HabitName[];

/**
 * On each subject, the habit that gained the bare player most, if any gained. They were chosen with `--prefix trial`,
 * so that the default seeds have no part in the choice.
 */
const HELPFUL: Record<Draw, HabitName[]> = {
  3: ['reserve first', 'empty a column first', 'count the stock', 'keep a card to build on'],
  1: ['reserve first', 'empty a column first', 'no idle building', 'one waste card a pass', 'keep a card to build on'],
};

const countWins = (wins: boolean[]): number => wins.filter(Boolean).length;

const describeChange = (without: boolean[], withIt: boolean[]): string =>
  [without, withIt].map((wins) => percent(countWins(wins) / wins.length).padStart(5)).join(' to ') +
  `  ${describeGain(without, withIt)}`;

function printRow(name: string, bare: string, practised: string): void {
  console.log(`  ${name.padEnd(32)}${bare.padEnd(45)}${practised}`);
}

function report(draw: Draw, seeds: string[]): void {
  const deals = seeds.map((seed) => ({ start: deal(shuffle(seed), { draw }), whims: shuffle(`${seed} whims`) }));
  const played = new Map<string, boolean[]>();
  const winsOf = (names: HabitName[]): boolean[] => {
    const ordered = NAMES.filter((name) => names.includes(name));
    const habits = ordered.map((name) => HABITS[name]);
    const wins = played.get(ordered.join()) ?? deals.map(({ start, whims }) => winsWith(habits, start, whims));
    played.set(ordered.join(), wins);
    return wins;
  };
  const helpful = HELPFUL[draw];
  const [bare, practised] = [winsOf([]), winsOf(helpful)];
  console.log(`\nDraw ${draw}. The bare player wins ${describeShare(countWins(bare), seeds.length)}.`);
  console.log(
    `The practised one, with the habits marked *, wins ${describeShare(countWins(practised), seeds.length)}.`,
  );
  printRow('Habit', 'Bare player, without and with it', 'With the * habits on other subjects, likewise');
  for (const name of NAMES) {
    const habit: Habit = HABITS[name];
    if (habit.needsDrawOfThree && draw !== 3) continue;
    const others = helpful.filter((other) => HABITS[other].subject !== habit.subject);
    printRow(
      helpful.includes(name) ? `${name} *` : name,
      describeChange(bare, winsOf([name])),
      describeChange(winsOf(others), winsOf([...others, name])),
    );
  }
}

export async function run(args: string[]): Promise<void> {
  const { values } = parseArgs({
    args,
    options: {
      seeds: { type: 'string', default: '10000' },
      prefix: { type: 'string', default: 'tips' },
      draw: { type: 'string', default: '3,1' },
    },
  });
  const draws = readNames(values.draw, ['3', '1'], 'draw').map((name): Draw => (name === '3' ? 3 : 1));
  const seeds = Array.from({ length: readCount('seeds', values.seeds) }, (_, index) => `${values.prefix}-${index + 1}`);
  console.log(`${machine()}. Seeds ${seeds[0]} to ${seeds.at(-1)}, the same deals for every player.`);
  console.log('Games won, and the paired difference in percentage points, with 95% intervals.');
  for (const draw of draws) report(draw, seeds);
}
