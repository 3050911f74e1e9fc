// Binds the rule book's steps in a page, as features/support/cucumber.ts does for Cucumber.
import { CucumberExpression, ParameterType, ParameterTypeRegistry } from '@cucumber/cucumber-expressions';
import type { Driver, Opening } from '../../features/drivers/driver.js';
import { Example, PARAMETER_TYPES, STEPS } from '../../features/steps/index.js';
import type { Line } from './content.js';

const registry = new ParameterTypeRegistry();
for (const { name, regexp, transformer } of PARAMETER_TYPES) {
  registry.defineParameterType(new ParameterType<unknown>(name, regexp, null, transformer));
}
const DEFINITIONS = STEPS.map((step) => ({ step, expression: new CucumberExpression(step.pattern, registry) }));

export async function perform(example: Example, { text, kind, docString, table }: Line): Promise<void> {
  const matches = DEFINITIONS.filter(({ expression }) => expression.match(text));
  if (matches.length !== 1) throw new Error(`${matches.length ? 'More than one' : 'No'} step is defined for this.`);
  const [{ step, expression }] = matches;
  const values = expression.match(text)!.map((argument) => argument.getValue(null));
  const argument = docString ?? table?.rows;
  await example.run(step, kind, argument === undefined ? values : [...values, argument]);
}

/** The first table that these steps lay out, found by rehearsing them up to there. A faulty example has none. */
export function firstOpening(lines: Line[]): Promise<Opening | undefined> {
  return new Promise((found) => {
    const rehearsal = new Example({ open: (opening) => new Promise(() => found(opening)) } as Driver);
    const rehearse = async (): Promise<void> => {
      for (const line of lines) await perform(rehearsal, line);
      await rehearsal.table();
    };
    rehearse().catch(() => found(undefined));
  });
}
