import { sum } from './measure.js';

const Z_95 = 1.96;

const points = (share: number): string => `${share < 0 ? '-' : '+'}${Math.abs(100 * share).toFixed(2)}`;

/** As in `+1.20 (+0.85 to +1.55)`: the percentage points won by a change, on the same deals, with a 95% interval. */
export function describeGain(winsBefore: boolean[], winsAfter: boolean[]): string {
  const gains = winsAfter.map((won, index) => Number(won) - Number(winsBefore[index]));
  const mean = sum(gains) / gains.length;
  const variance = sum(gains.map((gain) => (gain - mean) ** 2)) / Math.max(gains.length - 1, 1);
  const margin = Z_95 * Math.sqrt(variance / gains.length);
  return `${points(mean)} (${points(mean - margin)} to ${points(mean + margin)})`;
}
