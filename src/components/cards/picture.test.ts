import { expect, it } from 'vitest';
import { RANKS, SUITS } from '../../engine/cards.js';
import { scale } from './path.js';
import { picture } from './picture.js';

const pictures = SUITS.flatMap((suit) => RANKS.map((rank) => picture(rank, suit)));

it('scales x and y separately, fractions included', () => {
  expect(scale('M1.5-2l-4 6z', -2, 0.5)).toBe('M -3 -1l 8  3z');
});

it('gives each of the 52 cards its own picture', () => {
  expect(new Set(pictures.map(String)).size).toBe(52);
});

it('uses only path commands that survive scaling, each with whole sets of numbers', () => {
  const numbersTaken: Record<string, number> = { M: 2, m: 2, l: 2, q: 4, c: 6 };
  for (const [, path] of pictures.flat()) {
    for (const [, command, numbers] of path.replaceAll('z', '').matchAll(/([a-z])([^a-z]*)/gi)) {
      expect(numbers.match(/[\d.]+/g)!.length % numbersTaken[command], command + numbers).toBe(0);
    }
  }
});

it('keeps every picture to 20 paths, so that it is cheap to paint', () => {
  expect(Math.max(...pictures.map((layers) => layers.length))).toBeLessThanOrEqual(20);
});
