import type { Suit } from '../../../engine/cards.js';
import { scale } from './path.js';

/** Each is 40 high, at most 40 wide, and drawn relative to its centre. */
const OUTLINES: Record<Suit, string> = {
  S: 'm0-20c-5 9-17 14-17 24 0 9 11 12 16 4q-1 8-6 12l14 0q-5-4-6-12c5 8 16 5 16-4 0-10-12-15-17-24z',
  H: 'm0-10c-3-13-19-12-19 1 0 10 13 18 19 29 6-11 19-19 19-29 0-13-16-14-19-1z',
  D: 'm0-20q-7 11-16 20 9 9 16 20 7-11 16-20-9-9-16-20z',
  C: 'm0-20c-9 0-12 10-5 17-7-5-14 0-14 7 0 10 14 12 18 2q0 10-6 14l14 0q-6-4-6-14c4 10 18 8 18-2 0-7-7-12-14-7 7-7 4-17-5-17z',
};

/** Path data for one pip centred on x, y. A negative height turns it upside down. */
export const pip = (suit: Suit, x: number, y: number, height: number): string =>
  `M${x} ${y}${scale(OUTLINES[suit], height / 40)}`;
