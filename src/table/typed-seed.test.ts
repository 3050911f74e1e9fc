import { expect, test } from 'vitest';
import { cleanTypedSeed } from './typed-seed.js';

test.each([
  ['4\u200b2', '42'],
  ['\u200e42\u200f', '42'],
  ['\u202a\u20662026-12-25\u2069\u202c', '2026-12-25'],
  ['\ufeff４２', '42'],
  ['ＲＥＤ\u3000ＦＯＸ', 'red fox'],
  ['red\u00a0fox', 'red fox'],
  ['de\u00admon', 'demon'],
  [' \u200b\u2060 ', ''],
])('%j gives the seed that it looks like', (typed, seed) => expect(cleanTypedSeed(typed, null)).toBe(seed));

test.each(['❤️‍🔥', '👩🏽‍🚀', 'می\u200cخواهم', 'x²'])('%s is left whole', (seed) => {
  expect(cleanTypedSeed(seed, null)).toBe(seed);
});

test('the seed on the table is not changed by being handed back', () => {
  expect(cleanTypedSeed('４２', '４２')).toBe('４２');
});
