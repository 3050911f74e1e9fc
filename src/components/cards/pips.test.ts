import { describe, expect, it } from 'vitest';
import { pipSpots } from './pips.js';

describe.each([2, 3, 4, 5, 6, 7, 8, 9, 10])('the pips of a %i', (count) => {
  const spots = pipSpots(count);

  it('number as many as the rank', () => {
    expect(spots).toHaveLength(count);
  });

  it('stay on the card and below the index', () => {
    for (const [x, y, height] of spots) {
      expect(Math.abs(x) + Math.abs(height) / 2).toBeLessThanOrEqual(44);
      expect(Math.abs(y) + Math.abs(height) / 2).toBeLessThanOrEqual(51);
    }
  });

  it('do not overlap', () => {
    spots.forEach(([x, y, height], index) => {
      for (const [otherX, otherY] of spots.slice(index + 1)) {
        expect(Math.max(Math.abs(x - otherX), Math.abs(y - otherY))).toBeGreaterThan(Math.abs(height));
      }
    });
  });

  it('are upside down below the middle only', () => {
    for (const [, y, height] of spots) expect(height < 0).toBe(y > 0);
  });
});
