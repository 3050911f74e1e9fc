import { wilson, Z_95 } from '../../src/base/wilson.js';
import { percent, sum } from './measure.js';

/** The verdicts of one round of searches. Each round after the first is a sample of what the last left undecided. */
export interface Round {
  winnable: number;
  unwinnable: number;
  unknown: number;
}

interface Estimate {
  share: number;
  /** What sampling the undecided, rather than searching them all, adds to the share's variance. */
  addedVariance: number;
}

export const sizeOf = ({ winnable, unwinnable, unknown }: Round): number => winnable + unwinnable + unknown;

/** The winnable share, if this share of the deals that the last round left undecided can be won. */
function estimate([round, ...later]: Round[], undecidedShare: number): Estimate {
  const size = sizeOf(round);
  if (later.length === 0) return { share: (round.winnable + round.unknown * undecidedShare) / size, addedVariance: 0 };
  const { share, addedVariance } = estimate(later, undecidedShare);
  const sample = sizeOf(later[0]);
  // Two wins and two losses are added, after Agresti and Coull, or a small sample with no win would pass for certainty.
  const tempered = (share * sample + 2) / (sample + 4);
  const sampling = tempered * (1 - tempered) * (1 / sample - 1 / round.unknown);
  return {
    share: (round.winnable + round.unknown * share) / size,
    addedVariance: (round.unknown / size) ** 2 * (sampling + addedVariance),
  };
}

/** One end of Wilson's interval, for the number of deals that would tell as much if all were searched alike. */
function endOf({ share, addedVariance }: Estimate, deals: number, sign: -1 | 1): number {
  const spread = share * (1 - share);
  const size = spread > 0 ? spread / (spread / deals + addedVariance) : deals;
  return wilson(share, size, sign);
}

/** The shares of all deals, and a 95% interval that counts the undecided as lost at one end and as won at the other. */
export function sharesOf(rounds: Round[]): { winnable: number; undecided: number; interval: [number, number] } {
  const least = estimate(rounds, 0);
  const most = estimate(rounds, 1);
  const deals = sizeOf(rounds[0]);
  return {
    winnable: least.share,
    undecided: most.share - least.share,
    interval: [endOf(least, deals, -1), endOf(most, deals, 1)],
  };
}

const points = (share: number): string => `${share < 0 ? '-' : '+'}${Math.abs(100 * share).toFixed(2)}`;

/** As in `+1.20 (+0.85 to +1.55)`: the percentage points won by a change, on the same deals, with a 95% interval. */
export function describeGain(winsBefore: boolean[], winsAfter: boolean[]): string {
  const gains = winsAfter.map((won, index) => Number(won) - Number(winsBefore[index]));
  const mean = sum(gains) / gains.length;
  const variance = sum(gains.map((gain) => (gain - mean) ** 2)) / Math.max(gains.length - 1, 1);
  const margin = Z_95 * Math.sqrt(variance / gains.length);
  return `${points(mean)} (${points(mean - margin)} to ${points(mean + margin)})`;
}

/** As in `56.0% (53.8% to 58.2%)`, with Wilson's 95% interval. */
export function describeShare(count: number, total: number): string {
  const { interval } = sharesOf([{ winnable: count, unwinnable: total - count, unknown: 0 }]);
  return `${percent(count / total)} (${interval.map((end) => percent(end)).join(' to ')})`;
}
