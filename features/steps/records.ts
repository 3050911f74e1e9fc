import { legalMoves } from '../../src/engine.js';
import type { Example, StepDefinition } from './example.js';
import { expectSame } from './expect.js';

async function bringRecords(example: Example, from: string): Promise<void> {
  const here = example.window;
  await example.turnTo(from);
  const records = await example.driver.exportRecords();
  await example.turnTo(here);
  await example.driver.importRecords(records);
}

/** A deal that has not been started is free to leave. */
async function playCardHome(example: Example): Promise<void> {
  const { position } = await example.look();
  const move = legalMoves(position).find((each) => each.type === 'play' && each.to === 'foundation');
  if (move) return example.play(move);
  await example.driver.newGame();
  return playCardHome(example);
}

async function total({ driver }: Example, name: 'played' | 'won'): Promise<number> {
  return (await driver.statistics()).reduce((sum, entry) => sum + entry[name], 0);
}

/** What is kept of a player's games, across visits, windows and devices. */
export const RECORD_STEPS: StepDefinition[] = [
  { pattern: 'I visit a page with the seed {string}', act: (example, seed: string) => example.visit(seed) },
  { pattern: 'I visit a casino', act: (example) => example.open({ properties: { variant: 'casino' } }) },
  { pattern: 'I take new deals until a card can go home, and play it', act: playCardHome },
  { pattern: 'I reload the page', act: (example) => example.visit() },
  { pattern: 'I turn to {window}', act: (example, window: string) => example.turnTo(window) },
  { pattern: 'I bring over the records from {window}', act: bringRecords },
  {
    pattern: 'I take up my game of {int} move(s)',
    async act({ driver }, moves: number) {
      const game = (await driver.history()).find((each) => each.moves === moves);
      if (!game) throw new Error(`No game has ${moves} moves.`);
      await driver.resume(game.id);
    },
  },

  {
    pattern: 'I have played {int} game(s)',
    check: async ({ example }, count: number) => expectSame('the games played', await total(example, 'played'), count),
  },
  {
    pattern: 'I have won {int} of {int} game(s)',
    async check({ example }, ...expected: number[]) {
      expectSame('the games won and played', [await total(example, 'won'), await total(example, 'played')], expected);
    },
  },
  {
    pattern: 'my games are, the last played first:',
    async check({ example }, rows: string[][]) {
      const games = (await example.driver.history()).map(({ outcome, moves }) => [outcome, `${moves}`]);
      expectSame('the games', games, rows);
    },
  },
  {
    pattern: 'my calendar shows:',
    async check({ example }, rows: string[][]) {
      const days = (await example.driver.calendar()).days.map(({ date, outcome }) => [date, outcome]);
      expectSame('the calendar', days, rows);
    },
  },
  {
    pattern: 'my balance is {int}',
    check: async ({ example }, amount: number) => expectSame('the balance', await example.driver.balance(), amount),
  },
];
