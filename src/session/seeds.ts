import { randomText } from '../records/random-text.js';

/** The seed that stands for today's date. */
export const DAILY = 'daily';

export const randomSeed = (): string => randomText(8);

/** The local date, as `2026-12-25`. */
export function today(): string {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}
