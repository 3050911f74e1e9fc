import { isCount } from './checks.js';
import { cleanText } from './notation.js';

/** The values that a rule or a setting can take. */
export interface Option<Value = unknown> {
  /** The first is the default. */
  values: readonly Value[];
  /** Whether any whole number from 0 will do as well. */
  takesCount?: boolean;
}

export const accepts = ({ values, takesCount = false }: Option, value: unknown): boolean =>
  values.includes(value) || (takesCount && isCount(value));

/** As in `unlimited, or a whole number from 0`. */
export const describeOption = ({ values, takesCount }: Option): string =>
  values.join(', ') + (takesCount ? ', or a whole number from 0' : '');

/** The name in HTML: `autoPlay` is `auto-play`. */
export const attributeOf = (name: string): string => name.replace(/[A-Z]/g, '-$&').toLowerCase();

const YES = ['true', 'on', 'yes', '1'];
const NO = ['false', 'off', 'no', '0'];

/** Reads a value as people type it: in any case, with stray spaces, and with any usual word for yes or no. */
export function parseOption<Value>(option: Option<Value>, typed: string): Value | undefined {
  const text = cleanText(typed).toLowerCase();
  const meanings: unknown[] = [/^\d+$/.test(text) ? Number(text) : text];
  if (YES.includes(text)) meanings.push(true, 'on');
  if (NO.includes(text)) meanings.push(false, 'off');
  return meanings.find((meaning): meaning is Value => accepts(option, meaning));
}
