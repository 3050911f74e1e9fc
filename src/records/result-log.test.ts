import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { completeRules } from '../engine/rules.js';
import { forAll } from '../engine/testing/arbitraries.js';
import { FakeStorage, useFakeTime } from '../session/testing/page.js';
import { Records } from './records.js';
import { formatTransfer, parseTransfer } from './transfer.js';

useFakeTime();

const open = (storage = new FakeStorage()) => new Records('k', { storage: () => storage, report() {} });
const sizeOf = (storage) => 2 * Object.entries(storage).flat().join('').length;

/** Game number `n`, which is the same each time. */
const resultOf = (n) => ({
  outcome: ['won', 'won', 'lost', 'won', 'solved', 'won', 'won'][(n * n + Math.floor(n / 9)) % 7],
  rules: completeRules({ draw: n % 3 ? 3 : 1 }),
  moves: 100 + ((n * 37) % 211),
  elapsedMs: 60_000 + ((n * 7919) % 100_003),
  assisted: n % 4 === 0,
});
const numbers = (from, to) => Array.from({ length: to - from }, (_, index) => from + index);
const play = (records, games) => games.forEach((n) => records.results.add(`game-${n}`, resultOf(n)));

/** The statistics worked out the plain way, from every result in its order. */
function plainly(results, draw) {
  const games = results.filter(({ rules }) => rules.draw === draw);
  const wins = games.filter(({ outcome }) => outcome === 'won');
  const bests = (some) => ({
    won: some.length,
    bestTimeMs: some.length ? Math.min(...some.map(({ elapsedMs }) => elapsedMs)) : null,
    fewestMoves: some.length ? Math.min(...some.map(({ moves }) => moves)) : null,
  });
  const streaks = games
    .map(({ outcome }) => (outcome === 'won' ? 'w' : ' '))
    .join('')
    .split(' ');
  return {
    rules: completeRules({ draw }),
    played: games.length,
    ...bests(wins),
    currentStreak: streaks.at(-1).length,
    bestStreak: Math.max(...streaks.map(({ length }) => length)),
    unassisted: bests(wins.filter(({ assisted }) => assisted === false)),
  };
}
const byDraw = (records) => records.results.statistics().sort((a, b) => a.rules.draw - b.rules.draw);
const expected = (results) => [plainly(results, 1), plainly(results, 3)];

test('totals stay exact while two tabs add results by turns, and the key stops growing', () => {
  const storage = new FakeStorage();
  const tabs = [open(storage), open(storage)];
  for (const n of numbers(0, 260)) {
    play(tabs[n % 2], [n]);
    if (n % 37 === 36) expect(byDraw(tabs[0])).toEqual(expected(numbers(0, n + 1).map(resultOf)));
  }
  expect(Object.keys(storage).length).toBeLessThan(100);
});

test('27,000 results of release 1.0 become exact totals in under 200 kB, even in full storage', () => {
  const results = numbers(0, 27_000).map((n) => ({ ...resultOf(n), assisted: undefined, endedAt: n }));
  const items = results.map((result, n) => [`canfield-game:k:result:${n}`, JSON.stringify({ version: 1, ...result })]);
  const storage = new FakeStorage(Object.fromEntries(items));
  const setItem = vi.spyOn(FakeStorage.prototype, 'setItem').mockImplementationOnce(() => {
    throw new DOMException('The quota is exceeded.', 'QuotaExceededError');
  });
  expect(byDraw(open(storage))).toEqual(expected(results));
  setItem.mockRestore();
  expect(sizeOf(storage)).toBeLessThan(200_000);
  const getItem = vi.spyOn(FakeStorage.prototype, 'getItem');
  expect(byDraw(open(storage))).toEqual(expected(results));
  expect(getItem.mock.calls.length).toBeLessThan(100);
  getItem.mockRestore();
});

test('a game in the totals does not count again, but its loss can still become a win', () => {
  const records = open();
  const [lost, won] = ['lost', 'won'].map((outcome) => ({ ...resultOf(0), outcome, rules: { redeals: 9 } }));
  records.results.add('late', lost);
  play(records, numbers(0, 100));
  expect([lost, won, won].map((result) => records.results.add('late', result))).toEqual([false, true, false]);
  play(records, numbers(100, 200));
  expect(records.results.add('late', won)).toBe(false);
  expect(records.results.statistics().find(({ rules }) => rules.redeals === 9)).toMatchObject({ played: 1, won: 1 });
});

test('a clock that was once a year ahead does not end the streak', () => {
  const records = open();
  const now = Date.now();
  const add = (id, outcome) => records.results.add(id, { ...resultOf(1), outcome });
  vi.setSystemTime(now + 365 * 86_400_000);
  add('a', 'lost');
  vi.setSystemTime(now);
  for (const id of 'bcd') add(id, 'won');
  expect(records.results.statistics()).toMatchObject([{ played: 4, currentStreak: 3 }]);
});

describe('between devices', () => {
  const send = (from, to) => to.import(parseTransfer(formatTransfer(from.export())));

  test('merging in any order, and any number of times, gives the same exact totals', () => {
    // Games 90 to 94 are played on two devices.
    const shares = [numbers(0, 95), numbers(90, 110), numbers(110, 115)];
    const storages = shares.map((games) => {
      const storage = new FakeStorage();
      play(open(storage), games);
      vi.advanceTimersByTime(1000);
      return storage;
    });
    const pair = fc.tuple(fc.nat(2), fc.nat(2));
    forAll(12, [fc.array(pair, { maxLength: 6 })], (exchanges) => {
      const devices = storages.map((storage) => open(new FakeStorage(storage)));
      const everyone = [0, 1, 2].flatMap((from) => [0, 1, 2].map((to) => [from, to]));
      for (const [from, to] of [...exchanges, ...everyone]) send(devices[from], devices[to]);
      for (const device of devices) expect(byDraw(device)).toEqual(expected(numbers(0, 115).map(resultOf)));
    });
  });

  test('an old export takes nothing away, and nothing counts twice after more play', () => {
    const [phone, desktop] = [open(), open()];
    play(phone, numbers(0, 10));
    const old = formatTransfer(phone.export());
    send(phone, desktop);
    play(phone, numbers(10, 120));
    send(phone, desktop);
    for (const device of [phone, desktop]) {
      device.import(parseTransfer(old));
      expect(byDraw(device)).toEqual(expected(numbers(0, 120).map(resultOf)));
    }
  });
});
