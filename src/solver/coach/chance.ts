// The share of the unseen cards' arrangements that a player who saw all could win.

import type { Verdict } from '../solution.js';
import { meanOf } from './averages.js';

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
