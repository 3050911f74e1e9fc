import { InvalidArgumentError } from 'commander';

const LONGEST_TIMEOUT = 86_400;

export function parseSeconds(text: string): number {
  const seconds = Number(text);
  if (seconds > 0 && seconds <= LONGEST_TIMEOUT) return seconds;
  throw new InvalidArgumentError(`It must be a number of seconds above 0, and at most ${LONGEST_TIMEOUT}.`);
}
