// What a caller gives the solver, and what it gets back.
import { isObject } from '../base/checks.js';
import { CanfieldError, quote } from '../base/errors.js';
import type { Move } from '../engine/moves.js';

/** `unwinnable` is a proof; `unknown` means that the search reached a limit first. */
export type Solution = { verdict: 'winnable'; moves: Move[] } | { verdict: 'unwinnable' } | { verdict: 'unknown' };

export type Verdict = Solution['verdict'];

/** Throws unless the options are an object with only these limits, each a number from 0, and these others. */
export function checkOptions(options: unknown, limits: string[], others: string[] = []): void {
  if (!isObject(options)) throw new CanfieldError(`The options must be an object, not ${quote(options)}.`);
  const names = [...others, ...limits];
  for (const [name, value] of Object.entries(options)) {
    if (!names.includes(name)) {
      throw new CanfieldError(`There is no option ${quote(name)}; the options are ${names.join(', ')}.`);
    }
    if (limits.includes(name) && value !== undefined && !(typeof value === 'number' && value >= 0)) {
      throw new CanfieldError(`The option ${name} must be a number from 0, not ${quote(value)}.`);
    }
  }
}
