import { describe, expect, it } from 'vitest';
import { deal } from '../../engine/deal.js';
import type { Position } from '../../engine/position.js';
import type { Rules } from '../../engine/rules.js';
import { shuffle } from '../../engine/shuffle.js';
import { variants } from '../../engine/variants.js';
import { DeadEnds } from './dead-ends.js';
import { pack } from './packing.js';
import { bundled } from '../testing/bundled.js';
import { compose, PATIENT, ROUNDS, seededRandom } from '../testing/positions.js';
import { seedsUntil } from '../../engine/testing/arbitraries.js';

const { after, oracleVerdict, randomPosition, solve } = bundled;

const isDeadEnd = (position: Position): boolean => new DeadEnds(pack(position)).isDeadEnd();

describe('a waste that holds up five cards with nowhere to go', () => {
  const piles = '| | 8C 9C TC JC QC KC | | | |';
  const heldUp = compose({ redeals: 0, autoPlay: 'off' }, 'A', piles);

  it('is a dead end', () => {
    expect(isDeadEnd(heldUp)).toBe(true);
    expect(oracleVerdict(heldUp, 1000)).toBe('unwinnable');
  });

  it('is none while a redeal is left', () => {
    expect(isDeadEnd(compose({ redeals: 1, autoPlay: 'off' }, 'A', piles))).toBe(false);
  });

  it('is none with one card fewer', () => {
    expect(isDeadEnd(compose({ redeals: 0, autoPlay: 'off' }, 'A', piles.replace('8C', '')))).toBe(false);
  });
});

describe('no position on the way to a win is a dead end', PATIENT, () => {
  /** Checks a win that was found with redeals to spare, so that the search for it met no dead ends. */
  function checkLastPass(start: Position): boolean {
    const solution = solve(start, { maxPositions: 1000 });
    if (solution.verdict !== 'winnable') return false;
    const positions = [start];
    for (const move of solution.moves) positions.push(after(positions.at(-1)!, move));
    const redeals = positions.at(-1)!.redealsUsed;
    const lastPass = positions.map((position) => ({ ...position, rules: { ...position.rules, redeals } }));
    expect(lastPass.filter(isDeadEnd)).toEqual([]);
    return true;
  }

  it.each<Partial<Rules>>([{}, { draw: 1, autoPlay: 'off' }, variants.superior])('under %j', (rules) => {
    const shape = { maxHome: 4, maxTalon: 16, maxColumn: 4, disorder: 12 };
    let wins = 0;
    for (const seed of seedsUntil(() => wins >= ROUNDS * 4)) {
      const random = seededRandom(seed);
      const starts = Array.from({ length: ROUNDS * 8 }, () => [
        deal(shuffle(random(2 ** 31)), rules),
        randomPosition(random, rules, shape),
      ]).flat();
      wins += starts.filter(checkLastPass).length;
    }
  });
});
