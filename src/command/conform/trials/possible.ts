import { CanfieldError } from '../../../base/errors.js';
import type { Position } from '../../../engine/position.js';
import { pickRules, type Rules } from '../../../engine/rules.js';
import { validatePosition } from '../../../engine/validate.js';
import { buildPosition } from '../../../notation/builder.js';
import type { Sketch } from '../../../notation/sketch.js';

export const RESERVE_SIZE = 13;

function unlessInvalid(make: () => Position): Position | undefined {
  try {
    return make();
  } catch (error) {
    if (error instanceof CanfieldError) return undefined;
    throw error;
  }
}

/** Whether it is fair to ask about the position: it is lawful, and has the foundations that every deal starts. */
export function isPossible(position: Position): boolean {
  const { rules, base, foundations, reserve } = position;
  const started = foundations.filter(({ length }) => length).length;
  const isDealt = pickRules(rules).start === 'twos' ? base === '2' && started === foundations.length : started > 0;
  const hasNoGap = foundations.slice(0, started).every(({ length }) => length);
  return (
    isDealt && hasNoGap && reserve.length <= RESERVE_SIZE && Boolean(unlessInvalid(() => validatePosition(position)))
  );
}

/** The position that the rule book would make of the sketch, if it is possible. */
export function possiblePosition(sketch: Sketch, rules: Rules): Position | undefined {
  const position = unlessInvalid(() => buildPosition(sketch, rules));
  return position && isPossible(position) ? position : undefined;
}
