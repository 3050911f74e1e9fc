// The share of the unseen cards' arrangements that a player who saw all could win.

import type { Verdict } from '../contract.js';

export const countOf = (verdicts: Verdict[], wanted: Verdict): number =>
  verdicts.filter((each) => each === wanted).length;

/**
 * 1 for each win and 0 for each loss. Wins are found sooner than losses are proved, so an undecided arrangement is about
 * half as likely to be winnable as a decided one.
 */
export function worthsOf(verdicts: Verdict[]): number[] {
  const [won, lost] = [countOf(verdicts, 'winnable'), countOf(verdicts, 'unwinnable')];
  const worths = { winnable: 1, unwinnable: 0, unknown: won + lost > 0 ? won / (won + lost) / 2 : 0.5 };
  return verdicts.map((verdict) => worths[verdict]);
}

export const chanceIn = (verdicts: Verdict[]): number => meanOf(worthsOf(verdicts));

export const isMostlyUndecided = (verdicts: Verdict[]): boolean => countOf(verdicts, 'unknown') > verdicts.length / 2;

export const meanOf = (values: number[]): number => values.reduce((sum, value) => sum + value, 0) / values.length;

/** Counted among the squared deviations, so that a few values that happen to agree are not taken for certainty. */
const DOUBT = 0.5;

/** Two standard errors of the mean of a sample. */
export function marginOf(values: number[]): number {
  const mean = meanOf(values);
  const squares = values.reduce((sum, value) => sum + (value - mean) ** 2, DOUBT);
  return (2 * Math.sqrt(squares)) / values.length;
}
