// The solver as the element holds it. The build wraps this in one function, which the page calls and a worker runs.
import { runToEnd } from '../base/slices.js';
import { type Job, workOn } from './jobs.js';

export { workOn };

/** Makes this thread a worker that answers jobs. */
export function serve(): void {
  addEventListener('message', ({ data }: MessageEvent<Job>) => postMessage(runToEnd(workOn(data))));
}
