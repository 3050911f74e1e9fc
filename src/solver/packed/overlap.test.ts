import { expect, it } from 'vitest';
import { nextAutomaticStep } from '../../engine/automatic.js';
import { play } from '../../engine/moves.js';
import type { Position } from '../../engine/position.js';
import type { Rules } from '../../engine/rules.js';
import { Field, OPEN_TALON } from './fields.js';
import { NO_CARD } from './kinds.js';
import { easierGame } from './easier-games.js';
import { pack } from './packing.js';
import { Overlap, overlapWith } from './pruning.js';
import { compose } from '../testing/positions.js';

// A wrong overlap seldom changes a verdict, since most wins can be had in several ways. So each claim is checked here.

/** 7C is the only card of the talon that could go home. */
const cardsUnder = (rules: Partial<Rules>) =>
  compose(rules, 'A', 'JD JH JS 8C | 9C TC JC 7C QC QD QH QS | | KC | KD | KH | KS');

const talonSize = ({ stock, waste }: Position) => stock.length + waste.length;
const redealsLeft = ({ rules, redealsUsed }: Position) =>
  rules.redeals === 'unlimited' ? Infinity : rules.redeals - redealsUsed;

/** The position with every size of waste and count of redeals that it can have. */
function variants(position: Position): Position[] {
  const talon = position.stock.toReversed();
  return [0, 1, 2]
    .flatMap((redealsUsed) =>
      Array.from({ length: talon.length + 1 }, (_, size) => ({
        ...position,
        redealsUsed,
        waste: talon.slice(0, size),
        stock: talon.slice(size).reverse(),
      })),
    )
    .filter((variant) => !nextAutomaticStep(variant));
}

/** The position, and those of the same cards that draws lead to, for at least two passes. */
function drawnFrom(start: Position): Position[] {
  const positions = [start];
  while (positions.length <= 2 * (talonSize(start) + 1)) {
    const result = play(positions[positions.length - 1], { type: 'draw' });
    if (!result.ok || talonSize(result.position) < talonSize(start)) break;
    positions.push(result.position);
  }
  return positions;
}

it.each<Partial<Rules>>([
  { draw: 3, redeals: 2, autoPlay: 'off' },
  { draw: 3, redeals: 'unlimited', autoPlay: 'off' },
  { draw: 1, redeals: 2, autoPlay: 'off' },
  { draw: 3, redeals: 2, autoPlay: 'all' },
  { draw: 3, redeals: 'unlimited', autoPlay: 'all' },
])('a known position stands in only for what its draws reach, under %j', (rules) => {
  const positions = variants(cardsUnder(rules));
  let claims = 0;
  for (const known of positions) {
    const reached = drawnFrom(known);
    const reaches = (wasteSize: number, redeals: number) =>
      reached.some((drawn) => drawn.waste.length === wasteSize && redealsLeft(drawn) >= redeals);
    const knownRedeals = pack(known)[Field.RedealsLeft];
    for (const fresh of positions) {
      const overlap = overlapWith(pack(fresh), known.waste.length, knownRedeals, NO_CARD);
      const where = `waste ${known.waste.length} to ${fresh.waste.length}, used ${known.redealsUsed} to ${fresh.redealsUsed}`;
      if (overlap === Overlap.All) {
        expect(reaches(fresh.waste.length, redealsLeft(fresh)), where).toBe(true);
        claims++;
      } else if (overlap === Overlap.AfterRedeal && redealsLeft(fresh) > 0) {
        expect(reaches(0, redealsLeft(fresh) - 1), where).toBe(true);
      }
    }
  }
  expect(claims).toBeGreaterThan(positions.length);
});

it('a position that must use the card just taken stands in for none that has other moves', () => {
  const board = easierGame(pack(cardsUnder({ autoPlay: 'off' })));
  const [card, otherCard] = [3, 4];
  const overlapOf = (knownTaken: number, taken: number) => {
    board[Field.Taken] = taken;
    return overlapWith(board, 0, OPEN_TALON, knownTaken);
  };
  expect(overlapOf(card, NO_CARD)).toBe(Overlap.None);
  expect(overlapOf(card, otherCard)).toBe(Overlap.None);
  expect(overlapOf(card, card)).toBe(Overlap.All);
  expect(overlapOf(NO_CARD, card)).toBe(Overlap.All);
});
