import { isList } from './checks.js';

/** Input that cannot be used. The message names the cause. */
export class CanfieldError extends Error {
  override name = 'CanfieldError';
}

const LONGEST_QUOTE = 60;

/** Shows any value in a message, briefly, however large or odd it is. */
export function quote(value: unknown): string {
  switch (typeof value) {
    case 'string':
      return JSON.stringify(value.length > LONGEST_QUOTE ? `${value.slice(0, LONGEST_QUOTE)}…` : value);
    case 'object':
    case 'function':
      if (value === null) return 'null';
      return isList(value) ? 'a list' : 'an object';
    default:
      return String(value);
  }
}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));
