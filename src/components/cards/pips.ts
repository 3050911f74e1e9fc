import type { Suit } from '../../engine/cards.js';
import { scale } from './path.js';

/** A pip's centre, measured from the middle of the picture, and its height (negative when upside down). */
export type Spot = [x: number, y: number, height: number];

/** For 2 to 10: the pips' height, then the rows of the side columns and of the middle one, down to the centre. */
const ROWS: [height: number, sides: number[], middle: number[]][] = [
  [27, [], [-34]],
  [27, [], [-34, 0]],
  [27, [-34], []],
  [27, [-34], [0]],
  [27, [-34, 0], []],
  [23, [-34, 0], [-17]],
  [23, [-34, 0], [-17]],
  [21, [-37.5, -12.5], [0]],
  [21, [-37.5, -12.5], [-25]],
];

/** Where the pips of a 2 to 10 go. */
export function pipSpots(count: number): Spot[] {
  const [height, sides, middle] = ROWS[count - 2];
  const column = (x: number, rows: number[]): Spot[] =>
    rows.flatMap((y) => (y ? [y, -y] : y)).map((y) => [x, y, y > 0 ? -height : height]);
  // The 7 is an 8 without its last pip: the one layout that is not the same upside down.
  return [...column(-24, sides), ...column(24, sides), ...column(0, middle)].slice(0, count);
}

/** Each is about 40 across, and drawn relative to its centre. */
const OUTLINES: Record<Suit, string> = {
  S: 'm0-20c-5 9-17 14-17 24 0 9 11 12 16 4q-1 8-6 12l14 0q-5-4-6-12c5 8 16 5 16-4 0-10-12-15-17-24z',
  H: 'm0-10c-3-13-19-12-19 1 0 10 13 18 19 29 6-11 19-19 19-29 0-13-16-14-19-1z',
  D: 'm0-21q-7 12-17 21 10 9 17 21 7-12 17-21-10-9-17-21z',
  C: 'm0-20c-10 0-13 12-3 19-7-7-17-3-17 5 0 10 15 12 19 1q0 11-6 15l14 0q-6-4-6-15c4 11 19 9 19-1 0-8-10-12-17-5 10-7 7-19-3-19z',
};

/** Path data for one pip centred on x, y. A negative height turns it upside down. */
export const pip = (suit: Suit, x: number, y: number, height: number): string =>
  `M${x} ${y}${scale(OUTLINES[suit], height / 40)}`;
