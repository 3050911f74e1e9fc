import type { SeedJob, Solver } from '../jobs.js';
import { BATCH_SIZE, MAX_CANDIDATES } from './daily.js';

/** The job's own answer, from batches that several workers share. Rejects if the signal aborts first. */
export async function findSeedInBatches(
  job: SeedJob,
  { runJob, workers = 1, signal }: Pick<Solver, 'runJob' | 'workers'> & { signal: AbortSignal },
): Promise<string | undefined> {
  // A grade compares its candidates with each other.
  if (job.type === 'gradedSeed') return runJob(job, signal);
  const stop = new AbortController();
  signal.throwIfAborted();
  signal.addEventListener('abort', () => stop.abort(), { signal: stop.signal });
  const answers: Promise<string | undefined>[] = [];
  let isFound = false;
  const work = async (): Promise<void> => {
    while (!isFound && !stop.signal.aborted && answers.length < MAX_CANDIDATES / BATCH_SIZE) {
      const answer = runJob({ ...job, batch: answers.length }, stop.signal);
      answers.push(answer);
      if (await answer) isFound = true;
    }
  };
  // A failure is met again below, in its turn.
  for (let worker = 0; worker < workers; worker++) work().catch(() => (isFound = true));
  try {
    // The list grows as it is read: a worker takes its next batch before this loop hears of its last.
    for (const answer of answers) if (await answer) return await answer;
    signal.throwIfAborted();
    return undefined;
  } finally {
    stop.abort();
  }
}
