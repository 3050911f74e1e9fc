import type { Rank, Suit } from '../../engine/cards.js';
import { jack } from './jack.js';
import { king } from './king.js';
import { mirrored, scale, type Layer } from './path.js';
import { pip, pipSpots } from './pips.js';
import { queen } from './queen.js';

const COURTS: Partial<Record<Rank, typeof king>> = { J: jack, Q: queen, K: king };

const PANEL = 'M-41-51l82 0q0 3 3 3l0 96q-3 0-3 3l-82 0q0-3-3-3l0-96q3 0 3-3z';
const OGEE = 'M-39 0c0-30 33-24 39-41 6 17 39 11 39 41';
const SCROLLS = mirrored('M0-50q-4 4 0 9c-4 8-17 7-16 0 1-4 6-3 5 0M-19-34c-14 4-19-6-13-7 4 0 4 4 1 4');
const INNER_OGEE = 'M-35 0c0-26 27-22 35-35 8 13 35 9 35 35';

/** Joins an upper half to its upside-down twin. */
const doubled = (half: string): string => half + scale(half, -1);

/** The layers below the index, back to front, about the middle of the picture. */
export function picture(rank: Rank, suit: Suit): Layer[] {
  const court = COURTS[rank];
  if (court) {
    // Each suit has its own pairing of prop and facing.
    const facing = 'HC'.includes(suit) ? 1 : -1;
    const figure: Layer[] = [...court('HS'.includes(suit)), ['pip', pip(suit, 66, -76, 30)]];
    return [['ground', PANEL], ...figure.map(([paint, path]): Layer => [paint, doubled(scale(path, facing / 2, 0.5))])];
  }
  if (rank === 'A') {
    // A heart's weight is high, and a spade's or a club's low, so each is nudged to look centred.
    const y = { H: 2, D: 0, S: -2, C: -3 }[suit];
    return [
      ['ground', doubled(OGEE)],
      ['gilt', doubled(SCROLLS + INNER_OGEE)],
      ['pip', pip(suit, 0, y, 46)],
    ];
  }
  const pips = pipSpots(rank === 'T' ? 10 : Number(rank)).map((spot) => pip(suit, ...spot));
  return [['pip', pips.join('')]];
}
