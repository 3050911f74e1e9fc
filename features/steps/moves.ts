import type { Card, Refusal } from '../../src/engine.js';
import type { Sight } from '../drivers/driver.js';
import type { Example, StepDefinition } from './example.js';
import { readCard, readPile } from './parameters.js';
import { expectSame } from './expect.js';

type Action = (example: Example) => Promise<unknown>;

const command =
  (name: 'undo' | 'redo' | 'finish' | 'restart'): Action =>
  async (example) =>
    (await example.table())[name]();

const repeatable = (pattern: string, act: Action): StepDefinition[] => [
  { pattern, act },
  {
    pattern: `${pattern} {int} times`,
    async act(example, times: number) {
      for (let done = 0; done < times; done++) await act(example);
    },
  },
];

const fact = <Name extends keyof Sight>(pattern: string, name: Name, value: Sight[Name]): StepDefinition => ({
  pattern,
  check: (seen) => expectSame(name, seen[name], value),
  needsWholeTable: name === 'status' || name === 'canFinish',
});

/** Making moves, and what comes of them. */
export const MOVE_STEPS: StepDefinition[] = [
  {
    pattern: 'I move {card} to {destination}',
    act: (example, card: Card, to: string) => example.play({ type: 'play', card, to }),
  },
  ...repeatable('I draw', (example) => example.play({ type: 'draw' })),
  ...repeatable('I undo', command('undo')),
  ...repeatable('I redo', command('redo')),
  { pattern: 'I restart', act: command('restart') },
  { pattern: 'I auto finish', act: command('finish'), needsWholeTable: true },

  {
    pattern: 'the move is refused because {reason}',
    expectsRefusal: true,
    check({ example, position, moves, canRedo }, reason: Refusal) {
      const { refusal } = example;
      example.refusal = undefined;
      if (!refusal) throw new Error('The move was allowed.');
      expectSame('the reason', refusal.reason, reason);
      const { before } = refusal;
      expectSame('the game', [position, moves, canRedo], [before.position, before.moves, before.canRedo]);
    },
  },
  {
    pattern: 'these cards moved by themselves:',
    check: ({ example }, rows: string[][]) =>
      expectSame(
        'the automatic moves',
        example.steps
          .filter(({ cause }) => cause !== 'player')
          .map(({ cards, from, to, cause }) => [cards, from, to, cause]),
        rows.map(([card, from, to, by]) => [[readCard(card)], readPile(from), readPile(to), by]),
      ),
  },
  {
    pattern: 'nothing moved by itself',
    check: ({ example }) =>
      expectSame(
        'the causes of what moved',
        example.steps.map(({ cause }) => cause),
        ['player'],
      ),
  },
  { pattern: 'I have made {int} move(s)', check: ({ moves }, count: number) => expectSame('the moves', moves, count) },
  fact('there is nothing to undo', 'canUndo', false),
  fact('there is nothing to redo', 'canRedo', false),
  fact('auto finish is offered', 'canFinish', true),
  fact('auto finish is not offered', 'canFinish', false),
  fact('the game goes on', 'status', 'playing'),
  fact('the game is stuck', 'status', 'stuck'),
  fact('the game is won', 'status', 'won'),
  fact('the game is marked as assisted', 'assisted', true),
  fact('the game is not marked as assisted', 'assisted', false),
];
