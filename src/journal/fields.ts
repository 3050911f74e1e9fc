// The kinds of value in an entry, and the one way to check data against a schema.
import * as v from 'valibot';
import { DAY_MS, isDate } from '../base/dates.js';
import { OUTCOMES } from './attempt.js';

const MILLENNIUM_MS = 1000 * 365 * DAY_MS;

export const Amount = v.pipe(v.number(), v.safeInteger());
export const Count = v.pipe(Amount, v.minValue(0));
/** A device's clock may be far out, but there must be room to count on from any time. */
export const Time = v.pipe(
  Count,
  v.check((time) => time < Date.now() + MILLENNIUM_MS, 'The time is over a thousand years ahead'),
);
export const Day = v.nullable(v.custom<string>(isDate, 'It is not a date'));
export const Outcome = v.picklist(OUTCOMES);
export const Id = v.pipe(v.string(), v.regex(/^[\w-]+$/));

export const ChosenValue = v.nullable(v.union([v.string(), v.number(), v.boolean()]));

export function succeeds(work: () => unknown): boolean {
  try {
    work();
    return true;
  } catch {
    return false;
  }
}

/** Throws an error that names the first field at fault. */
export function read<Value>(schema: v.GenericSchema<unknown, Value>, data: unknown): Value {
  const parsed = v.safeParse(schema, data, { abortEarly: true });
  if (parsed.success) return parsed.output;
  const [issue] = parsed.issues;
  throw new TypeError([v.getDotPath(issue), issue.message.slice(0, 120)].filter(Boolean).join(': '));
}
