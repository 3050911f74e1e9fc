import { HOUSE_RULES } from '../../src/command/conform/failures/sentences.js';
import { type Position, type Rank, type Rules, variants } from '../../src/engine.js';
import { pilesOf } from '../../src/engine/position.js';
import type { Sight } from '../drivers/driver.js';
import type { Example, StepDefinition } from './example.js';
import { readCards } from './parameters.js';
import { expectSame } from './expect.js';

const dealSeed = (example: Example, seed: string): Promise<unknown> =>
  example.open({ seed, rules: example.sketch.rules, winnable: example.sketch.winnable });

/** A sentence that sets house rules. */
const ruling = (pattern: string, rules: Partial<Rules>): StepDefinition => ({
  pattern,
  arrange(sketch) {
    Object.assign(sketch.rules, rules);
  },
});

function lastTwoDeals({ deals }: Example): string[] {
  if (deals.length < 2) throw new Error('The example has not dealt twice.');
  return deals.slice(-2).map(({ position }: { position: Position }) => pilesOf(position).join('/'));
}

function expectDated({ seed }: Sight): void {
  const date = new Date().toLocaleDateString('sv');
  if (!new RegExp(`^${date}(-\\d+)?$`).test(seed ?? '')) throw new Error(`The seed is ${seed}, and today is ${date}.`);
}

/** Rules, decks and seeds. */
export const SETUP_STEPS: StepDefinition[] = [
  {
    pattern: 'the base rank is {rank}',
    arrange(sketch, rank: Rank) {
      sketch.base = rank;
    },
    check: ({ position }, rank: Rank) => expectSame('the base rank', position.base, rank),
  },
  {
    pattern: 'the game is draw {int}',
    arrange({ rules }, draw: 1 | 3) {
      rules.draw = draw;
    },
    check: ({ position }, draw: number) => expectSame('the draw', position.rules.draw, draw),
  },
  {
    pattern: '{int} redeal(s) is/are allowed',
    arrange({ rules }, count: number) {
      rules.redeals = count;
    },
  },
  ruling('auto-play is on', { autoPlay: 'base' }),
  ...HOUSE_RULES.map(([sentence, name, value]) => ruling(sentence, { [name]: value })),
  ...Object.entries(variants).map(([name, rules]) => ruling(`the variant is ${name}`, rules)),
  {
    pattern: 'only winnable deals are dealt',
    arrange(sketch) {
      sketch.winnable = true;
    },
  },
  {
    pattern: 'I have used {int} redeal(s)',
    arrange(sketch, count: number) {
      sketch.redealsUsed = count;
    },
    check: ({ position }, count: number) => expectSame('the redeals used', position.redealsUsed, count),
  },

  {
    pattern: 'the deck is in this order:',
    arrange(sketch, text: string) {
      sketch.deck = readCards(text);
    },
  },
  { pattern: 'the cards are dealt', act: (example) => example.table() },
  { pattern: 'I deal the seed {string}', act: dealSeed },
  { pattern: 'I deal the seed that is shown', act: async (example) => dealSeed(example, (await example.look()).seed!) },
  {
    pattern: 'I ask for a new game',
    async act(example) {
      const driver = await example.table();
      await driver.newGame();
      await example.noteDeal();
    },
  },
  {
    pattern: 'the page switches to draw {int}',
    async act(example, draw: 1 | 3) {
      const driver = await example.table();
      await driver.set('draw', `${draw}`);
      await example.noteDeal();
    },
  },

  { pattern: 'the seed shown is {string}', check: ({ seed }, text: string) => expectSame('the seed', seed, text) },
  {
    pattern: 'the seed shown begins with {string}',
    check: ({ seed }, text: string) => expectSame('the start of the seed', seed?.slice(0, text.length), text),
  },
  {
    pattern: "the seed shown is today's date, with or without a number",
    check: expectDated,
  },
  {
    pattern: 'the two deals are the same',
    check({ example }) {
      const [first, second] = lastTwoDeals(example);
      expectSame('the second deal', second, first);
    },
  },
  {
    pattern: 'the two deals differ',
    check: ({ example }) => expectSame('the number of different deals', new Set(lastTwoDeals(example)).size, 2),
  },
];
