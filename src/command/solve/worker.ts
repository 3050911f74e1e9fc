// The build writes this as a file of its own, beside the bin.
import { parentPort } from 'node:worker_threads';
import { answer, type Question } from './answer.js';

parentPort?.on('message', (question: Question) => parentPort?.postMessage(answer(question)));
