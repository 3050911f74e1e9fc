import type { Rules } from '../engine/rules.js';
import { shuffle } from '../engine/shuffle.js';
import { fromSeed } from '../saves/origin.js';
import { findsWin } from '../solver/solve.js';

/** The seed that stands for today's date. */
export const DAILY = 'daily';

/** Counted in positions, not time, so that every machine picks the same daily seed. */
const PROOF_BUDGET = 2000;
/** With no redeals, fewer than one deal in a thousand can be won, so the search for one must end somewhere. */
const MAX_ATTEMPTS = 200;
/** These can be won under any rules, even with no redeals. */
export const SURE_SEEDS = [
  146802, 316330, 489688, 667373, 677687, 695631, 727310, 869790, 871227, 927303, 932222, 949521,
];
/** 32 characters, without those that are mistaken for each other when read out or copied by hand. */
const ALPHABET = '23456789abcdefghijkmnpqrstuvwxyz';

export const randomText = (length: number): string =>
  Array.from(crypto.getRandomValues(new Uint8Array(length)), (byte) => ALPHABET[byte % ALPHABET.length]).join('');

export const randomSeed = (): string => randomText(8);

/** The local date, as `2026-12-25`. */
export function today(): string {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** The seeds that stand for a date, in the order they are tried: `2026-12-25`, `2026-12-25-2`, … */
export const dailySeed = (date: string, attempt: number): string => (attempt > 1 ? `${date}-${attempt}` : date);

/** The first candidate whose deal is quickly proved winnable. Attempts count from 1. */
export function* firstWinnable(candidate: (attempt: number) => string, rules: Rules): Generator<void, string> {
  for (let attempt = 1; attempt <= MAX_ATTEMPTS; attempt++) {
    const seed = candidate(attempt);
    if (yield* findsWin(fromSeed(seed, rules).start, PROOF_BUDGET)) return seed;
    yield;
  }
  // The first candidate picks, so that a date gives everyone the same one.
  return `${SURE_SEEDS[shuffle(candidate(1)).indexOf('AS') % SURE_SEEDS.length]}`;
}
