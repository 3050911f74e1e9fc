import type { Card } from '../../src/engine.js';
import { pilesOf } from '../../src/engine/position.js';
import type { Verdict } from '../drivers/driver.js';
import type { Example, StepDefinition } from './example.js';
import { expectSame } from './expect.js';

async function followHints(example: Example): Promise<void> {
  const seen = new Set<string>();
  for (let sight = await example.look(); sight.status === 'playing'; sight = await example.look()) {
    const table = pilesOf(sight.position).join('/');
    if (seen.has(table)) throw new Error('The hints went in a circle.');
    seen.add(table);
    const hint = await example.driver.hint();
    if (!hint) throw new Error('There was no hint, though the game is not stuck.');
    await example.play(hint);
  }
}

const answer = (words: string, verdict: Verdict): StepDefinition => ({
  pattern: `the answer is ${words}`,
  check: ({ example }) => expectSame('the answer', example.verdict, verdict),
});

const steps: StepDefinition[] = [
  {
    pattern: 'I ask for a hint',
    async act(example) {
      const driver = await example.table();
      example.hint = await driver.hint();
    },
  },
  { pattern: 'I follow the hints to the end', act: followHints },
  { pattern: 'the hint is to draw', check: ({ example }) => expectSame('the hint', example.hint, { type: 'draw' }) },
  {
    pattern: 'the hint is to move {card} to {destination}',
    check: ({ example }, card: Card, to: string) => expectSame('the hint', example.hint, { type: 'play', card, to }),
  },
  {
    pattern: 'the hint says {string}',
    check({ example }, words: string) {
      const said = example.driver.hintText;
      if (!said.includes(words)) throw new Error(`The hint says "${said}"`);
    },
  },
  { pattern: 'there is no hint', check: ({ example }) => expectSame('the hint', example.hint, null) },

  {
    pattern: 'I ask whether the game can still be won',
    async act(example) {
      const driver = await example.table();
      example.verdict = await driver.canBeWon();
    },
  },
  {
    pattern: 'the seed shown has no grade',
    check: ({ seed }) => expectSame('a grade', /^[emh]-/.test(`${seed}`), false),
  },
  answer('yes', 'winnable'),
  answer('no', 'unwinnable'),
  { pattern: 'I go back to where it could be won', act: (example) => example.driver.goBack() },
  { pattern: 'I watch the rest played out', act: (example) => example.driver.watch() },
];

/** Asking the solver. */
export const HELP_STEPS = steps.map((step) => ({ ...step, needsWholeTable: true }));
