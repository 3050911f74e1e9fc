import { describe, expect, it } from 'vitest';
import type { Card } from '../../engine/cards.js';
import { deal } from '../../engine/deal.js';
import type { Position } from '../../engine/position.js';
import type { Rules } from '../../engine/rules.js';
import { shuffle } from '../../engine/shuffle.js';
import { variants } from '../../engine/variants.js';
import { Landing, packMove } from './packed-move.js';
import { packCard } from './packing.js';
import type { Route } from './route.js';
import { bundled } from '../testing/bundled.js';
import { compose, PATIENT } from '../testing/positions.js';

const { pack, runToEnd, solve, tidy, unpack, wins } = bundled;

// Tidying is given routes that are written out here, so that no change to the search can alter what is tested.
describe('tidy', () => {
  const to = (landing: Landing, card: Card, draws = 0) => packMove(packCard('A', card), landing, draws);
  const home = (...cards: Card[]) => cards.map((card) => to(Landing.Home, card));
  const tidied = (start: Position, route: Route) =>
    runToEnd(unpack(start, runToEnd(tidy(pack(start), route)))).map((move) =>
      move.type === 'draw' ? 'draw' : `${move.card} ${move.to}`,
    );

  it('leaves out a move to a column that does nothing', () => {
    const start = compose({}, 'A', '| | | QS | KH | KS |');
    const line = tidied(start, [to(Landing.OtherParent, 'QS'), ...home('QS', 'KH', 'KS')]);
    expect(line).toEqual(['QS foundation', 'KH foundation', 'KS foundation']);
  });

  it('moves a card once where it was moved twice', () => {
    const start = compose({ redeals: 0 }, 'A', '| | JS QS | KH | KD | KS |');
    const detour = [to(Landing.Parent, 'QS'), to(Landing.OtherParent, 'QS')];
    const line = tidied(start, [...detour, ...home('JS', 'QS', 'KS', 'KH', 'KD')]);
    expect(line.filter((move) => move.includes('column'))).toHaveLength(1);
  });

  it('takes a card as it passes, rather than go round for it again', () => {
    const start = compose({ draw: 1 }, 'A', '| KS KH | | | | |');
    expect(tidied(start, home('KS', 'KH'))).toHaveLength(4);
  });

  it('keeps a move that the win needs', () => {
    const start = compose({ redeals: 0 }, 'A', '| | QS KS | | | |');
    const line = tidied(start, [to(Landing.EmptyColumn, 'KS'), ...home('QS', 'KS')]);
    expect(line).toEqual(['KS column-1', 'QS foundation', 'KS foundation']);
  });
});

describe('the wins of the first seeds', PATIENT, () => {
  function lengths(rules: Partial<Rules>, count: number): number[] {
    const found: number[] = [];
    for (let seed = 1; found.length < count; seed++) {
      const start = deal(shuffle(seed), rules);
      const solution = solve(start, { maxPositions: 3000 });
      if (solution.verdict !== 'winnable') continue;
      expect(wins(start, solution.moves), `seed ${seed}`).toBe(true);
      found.push(solution.moves.length);
    }
    return found;
  }

  it.each<[Partial<Rules>, number]>([
    [{ draw: 1 }, 160],
    [{ draw: 3 }, 145],
  ])('under %j average at most %i moves', (rules, most) => {
    const found = lengths(rules, 20);
    expect(found.reduce((total, length) => total + length) / found.length).toBeLessThanOrEqual(most);
  });

  it.each(['traditional', 'superior', 'rainfall', 'rainbow', 'storehouse'] as const)('are legal in %s', (name) => {
    expect(lengths(variants[name], 2)).toHaveLength(2);
  });
});
