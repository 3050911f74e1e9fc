import { readFileSync } from 'node:fs';

export interface PinnedDay {
  date: string;
  /** The day's seed under the standard rules, by the draw. */
  seeds: Record<1 | 3, string>;
}

/** The file has a digit for each day of a month, in base 36: the place of the day's seed among its candidates. */
const seedOf = (date: string, digit: string): string => (digit === '1' ? date : `${date}-${parseInt(digit, 36)}`);

/** The daily deals from 2026-12-01 to 2036-11-30. They are a promise: never change one. */
export const PINNED_DAYS: PinnedDay[] = readFileSync(new URL('pinned-days.tsv', import.meta.url), 'utf8')
  .trim()
  .split(/\r?\n/)
  .slice(1)
  .flatMap((row) => {
    const [month, draw3, draw1] = row.split('\t');
    return Array.from(draw3, (digit, index) => {
      const date = `${month}-${String(index + 1).padStart(2, '0')}`;
      return { date, seeds: { 3: seedOf(date, digit), 1: seedOf(date, draw1[index]) } };
    });
  });
