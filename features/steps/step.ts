import type { Sight } from '../drivers/driver.js';
import type { Example } from './example.js';
import type { Sketch } from './sketch.js';

/** Gherkin's names for Given, When and Then. */
export type StepKind = 'Context' | 'Action' | 'Outcome';

/**
 * One sentence of the rule book. Many serve twice: under Given they `arrange` the table, under Then they `check` it.
 * A pattern that ends in a colon is followed by a doc string, or by a table, passed as its rows without the heading.
 */
export interface StepDefinition {
  pattern: string;
  arrange?(sketch: Sketch, ...values: never[]): void;
  act?(example: Example, ...values: never[]): Promise<unknown>;
  check?(seen: Sight & { example: Example }, ...values: never[]): void | Promise<void>;
  /** The step looks at the whole table, so the example must name every card. */
  needsWholeTable?: boolean;
  /** The step is the one that must follow a refused move. */
  expectsRefusal?: boolean;
}

const isRecord = (value: unknown): value is object =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

const withSortedKeys = (_: string, value: unknown): unknown =>
  isRecord(value) ? Object.fromEntries(Object.entries(value).sort()) : value;

const show = (value: unknown): string =>
  Array.isArray(value) && !value.length ? 'nothing' : JSON.stringify(value, withSortedKeys);

export function expectSame(what: string, actual: unknown, expected: unknown): void {
  if (show(actual) !== show(expected))
    throw new Error(`Expected ${what} to be ${show(expected)}, not ${show(actual)}.`);
}
