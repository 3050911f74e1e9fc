import { cpus } from 'node:os';

export const machine = (): string => `${cpus()[0].model.trim()}, ${cpus().length} cores, Node ${process.version}`;

/** Times some work by the processor, which other programs disturb less than they do the clock. */
export function timed<Result>(work: () => Result): { result: Result; cpuMs: number } {
  const start = cpuMsNow();
  const result = work();
  return { result, cpuMs: cpuMsNow() - start };
}

/** The processor time that this process has used. */
export function cpuMsNow(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

export const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);

const ascending = (first: number, second: number): number => first - second;

export const percentile = (values: number[], share: number): number =>
  values.toSorted(ascending)[Math.ceil(values.length * share) - 1];

export const percent = (share: number, digits = 1): string => `${(100 * share).toFixed(digits)}%`;

export function readCount(name: string, text: string): number {
  if (!/^[1-9]\d*$/.test(text)) throw new Error(`--${name} must be a whole number from 1, not "${text}".`);
  return Number(text);
}
