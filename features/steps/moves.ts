import type { Card, Refusal } from '../../src/engine.js';
import type { Sight } from '../drivers/driver.js';
import type { Action } from '../drivers/recorder.js';
import type { StepDefinition } from './example.js';
import { readCard, readPile } from './parameters.js';
import { expectSame } from './expect.js';

/** A sentence that does something at the table. */
const doing = (pattern: string, actions: (...values: never[]) => Action[]): StepDefinition => ({
  pattern,
  actions,
  async act(example, ...values) {
    for (const action of actions(...values)) {
      if (action.type === 'draw' || action.type === 'play') await example.play(action);
      else await (await example.table())[action.type]();
    }
  },
});

const repeatable = (type: 'draw' | 'undo' | 'redo'): StepDefinition[] => [
  doing(`I ${type}`, () => [{ type }]),
  doing(`I ${type} {int} times`, (times: number) => Array(times).fill({ type })),
];

const fact = <Name extends keyof Sight>(pattern: string, name: Name, value: Sight[Name]): StepDefinition => ({
  pattern,
  check: (seen) => expectSame(name, seen[name], value),
  needsWholeTable: name === 'status' || name === 'canFinish',
});

/** Making moves, and what comes of them. */
export const MOVE_STEPS: StepDefinition[] = [
  doing('I move {card} to {destination}', (card: Card, to: string) => [{ type: 'play', card, to }]),
  ...repeatable('draw'),
  ...repeatable('undo'),
  ...repeatable('redo'),
  doing('I restart', () => [{ type: 'restart' }]),
  { ...doing('I auto finish', () => [{ type: 'finish' }]), needsWholeTable: true },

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
