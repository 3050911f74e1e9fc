// Binds the rule book's steps without Cucumber, as features/support/cucumber.ts does with it.
import { CucumberExpression, ParameterType, ParameterTypeRegistry } from '@cucumber/cucumber-expressions';
import type { Driver, Opening } from '../../features/drivers/driver.js';
import type { Action } from '../../features/drivers/recorder.js';
import { Example, PARAMETER_TYPES, type StepDefinition, STEPS } from '../../features/steps/index.js';
import type { Line } from './content.js';

const registry = new ParameterTypeRegistry();
for (const { name, regexp, transformer } of PARAMETER_TYPES) {
  registry.defineParameterType(new ParameterType<unknown>(name, regexp, null, transformer));
}
const DEFINITIONS = STEPS.map((step) => ({ step, expression: new CucumberExpression(step.pattern, registry) }));

const definitionsOf = ({ text }: Line): typeof DEFINITIONS =>
  DEFINITIONS.filter(({ expression }) => expression.match(text));

/** The step's definition, and the values in its sentence. */
export function match(line: Line): { step: StepDefinition; values: unknown[] } {
  const matches = definitionsOf(line);
  if (matches.length !== 1) throw new Error(`${matches.length ? 'More than one' : 'No'} step is defined for this.`);
  const [{ step, expression }] = matches;
  return { step, values: expression.match(line.text)!.map((argument) => argument.getValue(null)) };
}

export async function perform(example: Example, line: Line): Promise<void> {
  const { step, values } = match(line);
  const argument = line.docString ?? line.table?.rows;
  await example.run(step, line.kind, argument === undefined ? values : [...values, argument]);
}

/** What the step has the player do at the table: one action, the same one several times, or nothing. */
export function actionsOf(line: Line): Action[] {
  if (line.kind !== 'Action' || definitionsOf(line).length !== 1) return [];
  const { step, values } = match(line);
  return step.actions?.(...(values as never[])) ?? [];
}

/** The table refuses these as the card is picked up, before it has been taken anywhere. */
const STAYS_PUT: unknown[] = ['card-covered', 'card-face-down', 'card-is-home'] satisfies Refusal[];

export const isSameAction = (one: Action, other: Action, result: Step[] | Refusal): boolean =>
  one.type === 'play' && other.type === 'play'
    ? one.card === other.card && (one.to === other.to || STAYS_PUT.includes(result))
    : one.type === other.type;

export interface Rehearsal {
  opening: Opening;
  /** The step that deals the cards, if dealing them is a step of its own. */
  dealer?: Line;
}

/** The first table that these steps lay out, found by performing them up to there. A faulty example has none. */
export function rehearse(lines: Line[]): Promise<Rehearsal | undefined> {
  return new Promise((found) => {
    let current: Line | undefined;
    const open = (opening: Opening): Promise<void> => {
      const isDealt = 'seed' in opening || current?.text === 'the cards are dealt';
      return new Promise(() => found({ opening, dealer: isDealt ? current : undefined }));
    };
    const example = new Example({ open } as Driver);
    const performAll = async (): Promise<void> => {
      for (current of lines) await perform(example, current);
      await example.table();
    };
    performAll().catch(() => found(undefined));
  });
}
