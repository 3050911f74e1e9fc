export const Z_95 = 1.96;

/** One end of Wilson's 95% interval for a share that was seen in a sample of this size. */
export function wilson(share: number, size: number, sign: -1 | 1): number {
  const margin = Z_95 * Math.sqrt(size * share * (1 - share) + Z_95 ** 2 / 4);
  return (size * share + Z_95 ** 2 / 2 + sign * margin) / (size + Z_95 ** 2);
}
