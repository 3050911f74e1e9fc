import { isCount } from '../base/checks.js';
import { cleanText } from './text.js';

/** The values that a rule or a setting can take. */
export interface Option<Value = unknown> {
  /** The first is the default. */
  values: readonly Value[];
  /** Any whole number from this one will do as well. */
  countsFrom?: number;
}

export const accepts = ({ values, countsFrom = Infinity }: Option, value: unknown): boolean =>
  values.includes(value) || (isCount(value) && value >= countsFrom);

/** As in `unlimited, or a whole number from 0`. */
export const describeOption = ({ values, countsFrom }: Option): string =>
  values.join(', ') + (countsFrom === undefined ? '' : `, or a whole number from ${countsFrom}`);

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
