import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { ORDERED_DECK } from './cards.js';
import { CanfieldError } from '../base/errors.js';
import { normaliseSeed, shuffle } from './shuffle.js';
import { anyValue, forAll, readsOrRefuses } from './testing/arbitraries.js';

// These must never change: people have shared their seeds.
const GOLDEN = {
  42: '2D AD 8H TS 3H 9C 6C 6H AC KC 2C 4C 4D 9H JC 8D JS 3C 3S 5C 2H 2S KD QS 5S JD KH 7D 3D 7S 4S TC AS QH KS QD 9S 7H TH 5D 4H JH 5H 8S 7C QC TD 9D 6S 6D AH 8C',
  '': '8C 5H 7D TS 6C 4C 3H TD AD 9H TH QD 2C KS 2S 5C JH 2H JD 3S 4S 8D 9C QC 3D TC JC 9S 4D JS 3C QH 5D KC AS AH 4H 6H 6S 9D 7S 7C 2D KH QS AC KD 5S 6D 8S 7H 8H',
  '2026-12-25':
    'QD QS 8S KC 4C AS 9C 7H 5S 2H 7D 3C TD 8D 7S QH 5D TC 8H 3H 4H 2S 6S 4D 5H 3D 9S TS JS 9H 6D 9D 6H 7C KS 2C TH AC 2D QC 3S 5C KD JD KH AD 6C JC 8C 4S AH JH',
  'café 🂡':
    'AD QS 8D TC 8H AH JS 3H 9D 8S 2D TS 9S 2S JC QH TD 6S 7H KS 6H 3S KH JH 3C QD TH AC JD 7D 4H KC 2C 5C 6C KD 7S 4C 6D 5D 7C 8C QC AS 9C 2H 4S 4D 9H 5S 5H 3D',
};

test.each(Object.entries(GOLDEN))('the seed "%s" gives its golden deck', (seed, deck) => {
  expect(shuffle(seed).join(' ')).toBe(deck);
});

/** docs/seeds-and-saves.md, step by step, in whole numbers that cannot overflow. */
function shuffleAsDocumented(seed, onRejection = () => {}) {
  const WORD = 2n ** 32n;
  let [a, b, c, n] = [0x9e3779b9n, 0x243f6a88n, 0xb7e15162n, 1n];
  const next = () => {
    const t = (a + b + n) % WORD;
    [n, a, b, c] = [n + 1n, b ^ (b >> 9n), (9n * c) % WORD, (((c << 21n) | (c >> 11n)) + t) % WORD];
    return t;
  };
  const discardTwelve = () => Array.from({ length: 12 }, next);
  for (const byte of Buffer.from(seed.trim().normalize('NFC').toLowerCase().normalize('NFC'))) {
    a ^= BigInt(byte);
    discardTwelve();
  }
  discardTwelve();
  const deck = [...'CDHS'].flatMap((suit) => [...'A23456789TJQK'].map((rank) => rank + suit));
  for (let size = 52n; size >= 2n; size--) {
    let t = next();
    for (; t >= WORD - (WORD % size); t = next()) onRejection();
    [deck[size - 1n], deck[t % size]] = [deck[t % size], deck[size - 1n]];
  }
  return deck;
}

test('the documented steps give the same decks', () => {
  forAll(150, [fc.oneof(fc.string({ unit: 'binary' }), fc.string({ unit: 'grapheme' }))], (seed) => {
    expect(shuffle(seed)).toEqual(shuffleAsDocumented(seed));
  });
});

test('so they do for a rare seed at which an output is rejected', () => {
  let rejections = 0;
  expect(shuffle('8543756')).toEqual(shuffleAsDocumented('8543756', () => rejections++));
  expect(rejections).toBe(1);
});

describe('seeds', () => {
  test.each([
    [42, '42'],
    [' \tDemon\n', 'demon'],
    ['CAFE\u0301', 'café'],
    ['\ud800', '\ufffd'],
  ])('%j is the seed %j', (given, seed) => {
    expect(normaliseSeed(given)).toBe(seed);
    expect(shuffle(given)).toEqual(shuffle(seed));
  });

  test.each(['x', '🂡', 'e\u0301', 'İ'])('have at most 256 characters, such as %s', (character) => {
    expect(shuffle(normaliseSeed(character.repeat(256)))).toHaveLength(52);
    expect(() => shuffle(character.repeat(257))).toThrow(/at most 256/);
  });

  test('keep their spelling once normalised, or are refused with a CanfieldError', () => {
    forAll(500, [anyValue], (value) => {
      const seed = readsOrRefuses(() => normaliseSeed(value));
      if (seed !== undefined) expect(normaliseSeed(seed)).toBe(seed);
    });
    for (const value of [undefined, null, NaN, {}]) expect(() => shuffle(value)).toThrow(CanfieldError);
  });
});

describe.each([
  ['sequential numbers', (index) => index],
  ['sequential dates', (index) => new Date(index * 86_400_000).toISOString().slice(0, 10)],
  ['scattered text', (index) => (Math.imul(index, 0x9e3779b1) >>> 0).toString(36)],
])('uniformity over %s', (_, seedOf) => {
  const places = new Map(ORDERED_DECK.map((card, index) => [card, index]));
  const decks = Array.from({ length: 15_000 }, (_, index) => shuffle(seedOf(index)).map((card) => places.get(card)));

  /** Pearson's statistic, in standard deviations from the mean that equally likely cells would give. */
  function chiSquare(counts, mean = counts.length - 1) {
    const expected = counts.reduce((sum, count) => sum + count) / counts.length;
    const statistic = counts.reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0);
    return Math.abs(statistic - mean) / Math.sqrt(2 * mean);
  }
  function tally(pairsOf) {
    const counts = Array(52 * 52).fill(0);
    decks.forEach((deck, index) => pairsOf(deck, index).forEach(([row, column]) => counts[row * 52 + column]++));
    return counts;
  }

  test('every card is as likely in every place', () => {
    // Each of the 52 places has 51 degrees of freedom.
    expect(
      chiSquare(
        tally((deck) => [...deck.entries()]),
        52 * 51,
      ),
    ).toBeLessThan(4);
  });

  test('every pair of cards is as likely at the top of the reserve and on the foundation', () => {
    const counts = tally((deck) => [[deck[12], deck[13]]]);
    expect(chiSquare(counts.filter((_, cell) => cell % 53))).toBeLessThan(4);
  });

  test('a deck says nothing of the next seed’s', () => {
    // The last card is the first to be chosen, so it would show a weakly stirred seed the most.
    expect(chiSquare(tally((deck, index) => [[deck[51], decks.at(index - 1)[51]]]))).toBeLessThan(4);
    expect(new Set(decks.map(String)).size).toBe(decks.length);
  });
});
