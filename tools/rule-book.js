import { run } from './run.js';

const INPUTS = ['drag', 'tap', 'keyboard'];

/** Plays the examples that these tags pick in Chromium, by each kind of input, side by side. */
export const playRuleBook = (tags) =>
  Promise.all(INPUTS.map((input) => run('npm', ['run', 'test:rules', '--', '--profile', input, '--tags', tags])));
