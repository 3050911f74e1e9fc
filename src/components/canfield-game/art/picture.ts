import type { Rank, Suit } from '../../../engine/cards.js';
import { jack, king, queen } from './courts.js';
import { mirrored, scale } from './path.js';
import { pipSpots } from './pips.js';
import { pip } from './suits.js';

/** One path of a picture. Its paint is a class in cards.css. */
export type Layer = [paint: Paint, path: string];
type Paint =
  'pip' | 'panel' | 'gilt' | 'robe' | 'trim' | 'gold' | 'white' | 'skin' | 'hair' | 'lips' | 'line' | 'dots' | 'beads';

const COURTS: Partial<Record<Rank, (suit: Suit) => Layer[]>> = { J: jack, Q: queen, K: king };

const PANEL = 'M-41-51l82 0q0 3 3 3l0 96q-3 0-3 3l-82 0q0-3-3-3l0-96q3 0 3-3z';
const FLOURISH = mirrored('M0-47q-3 4 0 8c-3 9-16 8-15 2 1-4 6-3 5 0M0-39c-6 16-38 9-38 39M0-33c-8 12-34 9-34 33');

/** The layers below the index, back to front, about the middle of the picture. */
export function picture(rank: Rank, suit: Suit): Layer[] {
  const court = COURTS[rank];
  if (court) {
    const facing = suit === 'H' || suit === 'C' ? 1 : -1;
    return [
      ['panel', PANEL],
      ...court(suit).map(([paint, path]): Layer => [
        paint,
        scale(path, facing / 2, 0.5) + scale(path, -facing / 2, -0.5),
      ]),
    ];
  }
  if (rank === 'A') {
    return [
      ['gilt', FLOURISH + scale(FLOURISH, -1)],
      ['pip', pip(suit, 0, 0, 44)],
    ];
  }
  return [
    [
      'pip',
      pipSpots(+rank || 10)
        .map((spot) => pip(suit, ...spot))
        .join(''),
    ],
  ];
}
