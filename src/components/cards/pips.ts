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
