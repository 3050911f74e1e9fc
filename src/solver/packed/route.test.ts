import { describe, expect, it } from 'vitest';
import type { Rules } from '../../engine/rules.js';
import { Landing, packMove } from './packed-move.js';
import { pack, packCard } from './packing.js';
import { countMoves } from './route.js';
import { compose } from '../testing/positions.js';

describe('a route that only sends the last card home', () => {
  const route = [packMove(packCard('A', 'KC'), Landing.Home, 0)];
  const countUnder = (rules: Partial<Rules>, limit = Infinity) =>
    countMoves(pack(compose({ draw: 1, ...rules }, 'A', '| JC | QC KC | | | |')), route, limit);

  it('draws on into the next pass while auto-play takes the cards before it', () => {
    expect(countUnder({ autoPlay: 'all' })).toBe(4);
  });

  it('fails if that takes more moves than the limit', () => {
    expect(countUnder({ autoPlay: 'all' }, 4)).toBe(4);
    expect(countUnder({ autoPlay: 'all' }, 3)).toBe(Infinity);
  });

  it('fails without a redeal, or without auto-play', () => {
    expect(countUnder({ autoPlay: 'all', redeals: 0 })).toBe(Infinity);
    expect(countUnder({ autoPlay: 'off' })).toBe(Infinity);
  });
});
