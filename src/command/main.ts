// The package's bin, `canfield-game`.
import { readFileSync } from 'node:fs';
import { Command, CommanderError } from 'commander';
import { CanfieldError } from '../base/errors.js';
import { addConform } from './conform/command.js';
import { addSolve } from './solve/command.js';

/** Status 1 is a command's own "no", so a command that could not run has another. */
const COULD_NOT_RUN = 2;

const { version } = JSON.parse(readFileSync(new URL('../package.json', import.meta.url), 'utf8')) as {
  version: string;
};
const program = new Command('canfield-game').version(version).enablePositionalOptions().exitOverride();
addSolve(program);
addConform(program);

try {
  await program.parseAsync();
} catch (error) {
  // Commander has printed its own message.
  if (!(error instanceof CommanderError)) console.error(error instanceof CanfieldError ? error.message : error);
  process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? 0 : COULD_NOT_RUN;
}
