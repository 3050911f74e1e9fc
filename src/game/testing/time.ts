import { afterEach, beforeEach, vi } from 'vitest';

/** Stops the clocks, by default at noon, local time, on 14 March 2031. Storage runs on `setImmediate`, which is left alone. */
export function useFakeTime(now = new Date(2031, 2, 14, 12)) {
  beforeEach(() => void vi.useFakeTimers({ now, toFake: ['Date', 'performance', 'setTimeout', 'clearTimeout'] }));
  afterEach(() => void vi.useRealTimers());
}

export const passMidnight = () => vi.setSystemTime(new Date().setHours(24, 0, 0, 0));
