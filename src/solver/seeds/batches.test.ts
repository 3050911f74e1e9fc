import { expect, test } from 'vitest';
import { deal, shuffle, variants } from '../../engine.js';
import { bundled } from '../testing/bundled.js';
import { findSeedInBatches } from './batches.js';
import { BATCH_SIZE, MAX_CANDIDATES } from './daily.js';

const { runToEnd, solve, workOn } = bundled;
const { signal } = new AbortController();
const JOB = { type: 'winnableSeed', prefix: 'a', rules: variants.casino };

test.each([1, 3])('%i workers find the seed that one search would, and it can be won', async (workers) => {
  const runJob = async (job) => runToEnd(workOn(job));
  const seed = await findSeedInBatches(JOB, { runJob, workers, signal });
  expect(Number(seed.slice(2))).toBeGreaterThan(3 * BATCH_SIZE);
  expect([seed, solve(deal(shuffle(seed), JOB.rules)).verdict]).toEqual([runToEnd(workOn(JOB)), 'winnable']);
});

test('an earlier batch wins over a quicker one, and the rest are stopped', async () => {
  const jobs = [];
  const runJob = (_, stop) => new Promise((resolve) => jobs.push({ resolve, stop }));
  const found = findSeedInBatches(JOB, { runJob, workers: 3, signal });
  jobs[1].resolve('quicker');
  await new Promise((resolve) => setTimeout(resolve));
  jobs[0].resolve('earlier');
  expect([await found, jobs.length, jobs[2].stop.aborted]).toEqual(['earlier', 3, true]);
});

test('where no batch has a seed, each is tried once', async () => {
  const batches = [];
  const runJob = async ({ batch }) => void batches.push(batch);
  expect(await findSeedInBatches(JOB, { runJob, workers: 2, signal })).toBeUndefined();
  expect(batches).toEqual([...Array(MAX_CANDIDATES / BATCH_SIZE).keys()]);
});

test('a batch that fails is not passed over', async () => {
  const runJob = async ({ batch }) => (batch === 0 ? Promise.reject(new Error('Broken.')) : 'later');
  await expect(findSeedInBatches(JOB, { runJob, workers: 2, signal })).rejects.toThrow('Broken.');
});
