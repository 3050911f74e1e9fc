// The entry of the element's worker, which the build bundles to a string.
import { type Job, workOn } from './jobs.js';
import { runToEnd } from '../base/slices.js';

addEventListener('message', ({ data }: MessageEvent<Job>) => postMessage(runToEnd(workOn(data))));
