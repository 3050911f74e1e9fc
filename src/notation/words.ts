// What the three notations share: how typed text is cut into words, and the names of piles.
import { CanfieldError } from '../base/errors.js';
import { COLUMNS, type Column } from '../engine/position.js';
import { cleanText } from '../engine/text.js';

export function checkLength(text: unknown, what: string, most: number): asserts text is string {
  if (typeof text !== 'string') throw new CanfieldError(`${what} must be text.`);
  if (text.length > most) {
    throw new CanfieldError(`${what} may be at most ${most} characters long, not ${text.length}.`);
  }
}

/** Text with one kind of dash and one kind of space, and without what only parts its words. */
export const plainText = (text: string): string =>
  cleanText(text)
    .replace(/&(amp;)?gt;/gi, '>')
    .replace(/\p{Dash}+/gu, '-')
    .replace(/[\s,;、،؛"'“”„‘’]+/g, ' ');

/** `>`, and what editors make of `>`, `->` and `=>`. */
const ARROW = / ?[-=]?[>›»〉⟩\u2190-\u21ff\u2794-\u27bf\u27f5-\u27ff\u2b00-\u2b0d\u2b95]+ ?| ?- ?/g;

/** Cuts moves or marks into items, each with `>` for its arrow, as in `7H>2`. */
export const itemsOf = (text: string): string[] =>
  plainText(text)
    .replace(/column[ -]?(?=\d)/gi, '')
    .replace(ARROW, '>')
    .match(/\S+/g) ?? [];

/** Reads `home` or a column's number. */
export function parseDestination(word: string): Column | 'foundation' | undefined {
  if (/^(home|foundations?)$/i.test(word)) return 'foundation';
  return /^[1-4]$/.test(word) ? COLUMNS[Number(word) - 1] : undefined;
}
