import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import {
  After,
  AfterAll,
  Before,
  BeforeStep,
  defineParameterType,
  defineStep,
  setDefaultTimeout,
  Status,
} from '@cucumber/cucumber';
import { MIDDAY_ZONE } from '../../tests/support/midday.js';
import type { Driver } from '../drivers/driver.js';
import { EngineDriver } from '../drivers/engine.js';
import { Example, PARAMETER_TYPES, STEPS, type StepKind } from '../steps/index.js';

interface World {
  parameters: { driver?: string };
  example: Example;
  kind: StepKind;
}

/** Shared by the examples, since a browser is slow to start. */
let driver: Promise<Driver> | undefined;

/** One of our own by its name, or anyone's by the path of a module whose default export makes it. */
async function createDriver(name: string): Promise<Driver> {
  if (/\.[cm]?[jt]s$/.test(name)) {
    const { default: create } = await import(pathToFileURL(resolve(name)).href);
    if (typeof create !== 'function') throw new Error(`${name} must export by default a function that makes a driver.`);
    return create();
  }
  if (name === 'engine') return new EngineDriver();
  const { createElementDriver } = await import('../drivers/element.js');
  return createElementDriver(name);
}

async function dismissDriver(): Promise<void> {
  const dismissed = driver;
  driver = undefined;
  // One that never started has failed its example already.
  await dismissed?.then(
    (started) => started.close?.(),
    () => {},
  );
}

process.env.TZ = MIDDAY_ZONE;

// The limit only ends a hang: one step may play a whole game on a busy machine.
setDefaultTimeout(Number(process.env.STEP_TIMEOUT_MS ?? 600_000));

for (const type of PARAMETER_TYPES) defineParameterType(type);

for (const step of STEPS) {
  const run = function (this: World, ...values: unknown[]): Promise<void> {
    // Cucumber adds a callback, and wraps a table in a class of its own.
    const plain = values.slice(0, -1).map((value) => (value as { rows?(): string[][] })?.rows?.() ?? value);
    return this.example.run(step, this.kind, plain);
  };
  // Cucumber checks a step's arity against its pattern, and the arity is the pattern's to decide.
  const arity = (step.pattern.match(/{/g)?.length ?? 0) + Number(step.pattern.endsWith(':'));
  defineStep(step.pattern, Object.defineProperty(run, 'length', { value: arity }));
}

Before(async function (this: World) {
  driver ??= createDriver(this.parameters.driver ?? 'engine');
  this.example = new Example(await driver);
});

BeforeStep(function (this: World, { pickleStep }) {
  this.kind = pickleStep.type as StepKind;
});

// A step that has timed out is still running, so the next example must not share its driver.
After(async ({ result }) => {
  if (result?.status === Status.FAILED) await dismissDriver();
});

After(async function (this: World) {
  await this.example?.closeWindows();
  this.example?.end();
});

AfterAll(dismissDriver);
