/** Half a frame, so that input and painting get their turn. */
const SLICE_MS = 8;
const ITEMS_PER_STEP = 100;

/** Resolves after the delay, or as soon as the signal aborts; no timer outlives the signal. */
export const pause = (ms: number, signal?: AbortSignal): Promise<void> =>
  new Promise((resolve) => {
    const finish = (): void => {
      clearTimeout(timer);
      signal?.removeEventListener('abort', finish);
      resolve();
    };
    const timer = setTimeout(finish, ms);
    signal?.addEventListener('abort', finish);
  });

/** Runs pausable work without holding up the page. Rejects if the signal aborts first. */
export async function inSlices<T>(work: Generator<void, T>, signal?: AbortSignal): Promise<T> {
  for (;;) {
    signal?.throwIfAborted();
    const until = performance.now() + SLICE_MS;
    do {
      const step = work.next();
      if (step.done) return step.value;
    } while (performance.now() < until);
    await pause(0, signal);
  }
}

export function runToEnd<T>(work: Generator<void, T>): T {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}

/** Runs at least one step, and then more until the work is done. Gives nothing if the deadline passes first. */
export function runUntil<T>(deadline: number, work: Generator<void, T>): T | undefined {
  do {
    const step = work.next();
    if (step.done) return step.value;
  } while (performance.now() < deadline);
  return undefined;
}

/** Like `map`, for a list so long that it must not be done in one go. */
export function* mapSlowly<Item, Result>(
  items: Iterable<Item>,
  change: (item: Item) => Result,
): Generator<void, Result[]> {
  const results: Result[] = [];
  for (const item of items) {
    if (results.push(change(item)) % ITEMS_PER_STEP === 0) yield;
  }
  return results;
}
