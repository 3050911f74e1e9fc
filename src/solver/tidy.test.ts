import { describe, expect, it } from 'vitest';
import { deal } from '../engine/deal.js';
import { type Move, play } from '../engine/moves.js';
import { isColumn, pileOf, type Position } from '../engine/position.js';
import type { Rules } from '../engine/rules.js';
import { shuffle } from '../engine/shuffle.js';
import { bundled } from './testing/bundled.js';
import { PATIENT, ROUNDS } from './testing/rounds.js';

const { after, solve, wins } = bundled;

interface Line {
  seed: number;
  moves: Move[];
  /** The position before each move. */
  before: Position[];
}

function winningLines(rules: Partial<Rules>, count: number): Line[] {
  const lines: Line[] = [];
  for (let seed = 1; lines.length < count; seed++) {
    const before = [deal(shuffle(seed), rules)];
    const solution = solve(before[0], { maxPositions: 3000 });
    if (solution.verdict !== 'winnable') continue;
    for (const move of solution.moves) before.push(after(before[before.length - 1], move));
    lines.push({ seed, moves: solution.moves, before });
  }
  return lines;
}

describe.each<Partial<Rules>>([
  {},
  { draw: 1 },
  { autoPlay: 'off' },
  { autoPlay: 'off', buildOnBase: 'forbid' },
  { autoPlay: 'all' },
  { draw: 1, redeals: 2 },
])('a winning line under %j', PATIENT, (rules) => {
  const lines = winningLines(rules, ROUNDS * 6);

  it('has no move to a column that could be left out', () => {
    for (const { seed, moves, before } of lines) {
      moves.forEach((move, index) => {
        if (move.type === 'draw' || move.to === 'foundation') return;
        expect(wins(before[index], moves.slice(index + 1)), `seed ${seed}, move ${index}`).toBe(false);
      });
    }
  });

  it('moves no run twice in a row, unless the first move sets something off', () => {
    for (const { seed, moves, before } of lines) {
      const moved = moves.map((move) => move.type === 'play' && isColumn(move.to) && move.card);
      moved.forEach((card, index) => {
        if (!card || card !== moved[index + 1]) return;
        expect(play(before[index], moves[index]), `seed ${seed}`).not.toHaveProperty('steps.length', 1);
      });
    }
  });

  it('sends no card home by way of a column that it did nothing in', () => {
    for (const { seed, moves, before } of lines) {
      moves.forEach((move, index) => {
        const next = moves[index + 1];
        if (move.type === 'draw' || next?.type !== 'play' || isColumn(pileOf(before[index], move.card))) return;
        expect(next.card === move.card && wins(before[index], moves.slice(index + 1)), `seed ${seed}`).toBe(false);
      });
    }
  });

  it('never comes back to where it was, as a wasted trip through the stock would', () => {
    for (const { seed, before } of lines) {
      const keys = before.map(({ reserve, stock, waste, columns }) =>
        [reserve, stock, waste, ...columns.map(String).sort()].join('|'),
      );
      expect(new Set(keys).size, `seed ${seed}`).toBe(keys.length);
    }
  });
});
