/** A place on a grid of card-sized cells. Negative rows count from the bottom. */
export type Cell = [slot: number, row: number];

/** One way to lay the piles out, for the right hand, whose thumb is nearest the stock. */
export interface Arrangement {
  slots: number;
  stock: Cell;
  waste: Cell;
  reserve: Cell;
  /** The first of four, which lie side by side. */
  foundations: Cell;
  columns: Cell;
  /** Rows of cards that share the height with a column. */
  otherRows: number;
  /** Rows of cards in the tallest stack of other piles. */
  pileRows: number;
  fansDown?: boolean;
  /** How much it is liked, beside another that allows cards of the same width. */
  merit: number;
}

/** The table as books draw it: the reserve on one side of the columns, the stock over the waste on the other. */
const DESKTOP: Arrangement = {
  slots: 6.6,
  stock: [5.6, 0],
  waste: [5.6, 1],
  reserve: [0, 1],
  foundations: [1.3, 0],
  columns: [1.3, 1],
  otherRows: 1,
  pileRows: 2,
  fansDown: true,
  merit: 1.1,
};

const TALL_PHONE: Arrangement = {
  slots: 4,
  stock: [3, -1],
  waste: [1, -1],
  reserve: [0, -1],
  foundations: [0, 0],
  columns: [0, 1],
  otherRows: 2,
  pileRows: 3,
  merit: 1.03,
};

/** The reserve is set lower than the foundations, or it would look like a fifth. */
const SHORT_PHONE_OR_TABLET: Arrangement = {
  slots: 5.12,
  stock: [4.12, -1],
  waste: [4.12, -2],
  reserve: [4.12, -3],
  foundations: [0, 0],
  columns: [0, 1],
  otherRows: 1,
  pileRows: 3.5,
  fansDown: true,
  merit: 1,
};

/** The columns get the whole height of one half, and all else shares the other. */
const SIDEWAYS: Arrangement = {
  slots: 8.3,
  stock: [7.3, 1],
  waste: [5.3, 1],
  reserve: [4.3, 1],
  foundations: [4.3, 0],
  columns: [0, 0],
  otherRows: 0,
  pileRows: 2,
  merit: 0.9,
};

/** An open reserve is fanned down like a fifth column, so it needs a column's room. */
const OPEN_PHONE: Arrangement = {
  ...TALL_PHONE,
  slots: 5.15,
  stock: [4.15, -1],
  waste: [2.15, -1],
  reserve: [0, 1],
  foundations: [1.15, 0],
  columns: [1.15, 1],
};

const OPEN_SIDEWAYS: Arrangement = {
  ...SIDEWAYS,
  slots: 10,
  stock: [8.6, 1],
  waste: [6.1, 1],
  reserve: [0, 0],
  foundations: [5.6, 0],
  columns: [1.05, 0],
};

/** For each kind of reserve. The last is for a phone held sideways. */
export const ARRANGEMENTS = {
  closed: [DESKTOP, TALL_PHONE, SHORT_PHONE_OR_TABLET, SIDEWAYS],
  open: [DESKTOP, OPEN_PHONE, OPEN_SIDEWAYS],
};
