/** A pip's centre, measured from the middle of the picture, and its height (negative when upside down). */
export type Spot = [x: number, y: number, height: number];

/** For 2 to 10: the rows of the two side columns and of the middle column, from the top down to the centre. */
const ROWS: [sides: number[], middle: number[]][] = [
  [[], [-34]],
  [[], [-34, 0]],
  [[-34], []],
  [[-34], [0]],
  [[-34, 0], []],
  [[-34, 0], [-17]],
  [[-34, 0], [-17]],
  [[-37.5, -12.5], [0]],
  [[-37.5, -12.5], [-25]],
];

/** Where the pips of a 2 to 10 go. */
export function pipSpots(count: number): Spot[] {
  const [sides, middle] = ROWS[count - 2];
  const height = count < 7 ? 27 : count < 9 ? 23 : 21;
  const column = (x: number, rows: number[]): Spot[] =>
    rows.flatMap((y) => (y ? [y, -y] : y)).map((y) => [x, y, y > 0 ? -height : height]);
  // The 7 is an 8 without its last pip: the one layout that is not the same upside down.
  return [...column(-24, sides), ...column(24, sides), ...column(0, middle)].slice(0, count);
}
