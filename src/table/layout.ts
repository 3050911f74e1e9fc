import { COLUMNS, FOUNDATIONS, type Pile } from '../engine/position.js';

export interface Point {
  x: number;
  y: number;
}

export interface Size {
  width: number;
  height: number;
}

export type Box = Point & Size;

/** Where the piles lie, in pixels from the table's top left. It depends on the table's size, never on the game. */
export interface Layout {
  table: Size;
  card: Size;
  /** The height of the caption above a pile. */
  caption: number;
  /** The top left corner of each pile's bottom card. */
  piles: Record<Pile, Point>;
  /** From one card of the waste's fan to the next. */
  fan: Point;
  /** How far down a column may reach. */
  floor: number;
  /** The stretch along the floor where messages cover the least. */
  notices: { x: number; width: number };
}

/** A place on a grid of card-sized cells. Negative rows count from the bottom. */
type Cell = [slot: number, row: number];

interface Arrangement {
  slots: number;
  stock: Cell;
  waste: Cell;
  reserve: Cell;
  foundation(index: number): Cell;
  column(index: number): Cell;
  /** Rows of cards that share the height with a column. */
  otherRows: number;
  fansDown?: boolean;
  /** How much it is liked, given the card width that it allows. */
  merit(width: number): number;
}

const CARD_RATIO = 1.4;
const TIGHTEST_PITCH = 1.1;
const WIDEST_PITCH = 1.24;
const WIDEST_CARD = 170;
/** A column of this many cards must read well. */
export const READABLE_COLUMN = 20;

/** For the right hand, whose thumb is nearest the stock. */
const ARRANGEMENTS: Arrangement[] = [
  // The table as books draw it, for a desktop.
  {
    slots: 7.7,
    stock: [6.7, 0],
    waste: [5.7, 1],
    reserve: [0, 1],
    foundation: (index) => [1.35 + index, 0],
    column: (index) => [1.35 + index, 1],
    otherRows: 1,
    merit: (width) => width * 1.15,
  },
  // A tall phone.
  {
    slots: 4,
    stock: [3, -1],
    waste: [1, -1],
    reserve: [0, -1],
    foundation: (index) => [index, 0],
    column: (index) => [index, 1],
    otherRows: 2,
    merit: (width) => width * 1.03,
  },
  // A short phone, or a tablet.
  {
    slots: 5.08,
    stock: [4.08, -1],
    waste: [4.08, -2],
    reserve: [4.08, 0],
    foundation: (index) => [index, 0],
    column: (index) => [index, 1],
    otherRows: 1,
    fansDown: true,
    merit: (width) => width,
  },
  // A phone held sideways: the columns get the whole height.
  {
    slots: 8.3,
    stock: [7.3, 1],
    waste: [6.3, 0],
    reserve: [6.3, 1],
    foundation: (index) => [index % 2, Math.floor(index / 2)],
    column: (index) => [2.15 + index, 0],
    otherRows: 0,
    // Where the desktop's cards are big enough, its familiar arrangement wins.
    merit: (width) => Math.min(width, 85),
  },
];

/** The caption's height, and the margin round the table and between rows. */
function spacing({ width, height }: Size): [caption: number, margin: number] {
  const least = Math.min(width, height);
  return [Math.round(Math.min(26, Math.max(16, least / 26))), Math.round(Math.min(14, least / 60))];
}

function cardWidth({ slots, otherRows, fansDown }: Arrangement, table: Size): number {
  const [caption, margin] = spacing(table);
  const heightFor = (rows: number): number => table.height - margin - rows * (caption + margin);
  const [height, cards, strips] = [heightFor(otherRows + 1), (otherRows + 1) * CARD_RATIO, READABLE_COLUMN - 1];
  return Math.min(
    WIDEST_CARD,
    (table.width - 2 * margin) / ((slots - 1) * TIGHTEST_PITCH + 1),
    // Each covered card shows 0.16 of a card's width, and at least 12.5 px unless the table is tiny.
    height / (cards + strips * 0.16),
    Math.max((height - strips * 12.5) / cards, height / (cards + strips * 0.22)),
    fansDown ? heightFor(3) / (3 * CARD_RATIO + 0.6) : Infinity,
  );
}

/** Chooses the arrangement that makes the most of the table. The left hand gets its mirror image. */
export function layOutTable(table: Size, hand: 'right' | 'left'): Layout {
  const meritOf = (each: Arrangement): number => each.merit(cardWidth(each, table));
  const arrangement = ARRANGEMENTS.reduce((best, each) => (meritOf(each) > meritOf(best) ? each : best));
  const { slots, otherRows, fansDown } = arrangement;
  const [caption, margin] = spacing(table);
  const width = Math.max(1, Math.floor(cardWidth(arrangement, table)));
  const height = width * CARD_RATIO;
  const pitch = Math.min(width * WIDEST_PITCH, (table.width - 2 * margin - width) / (slots - 1));
  const rowHeight = height + caption + margin;
  const fan = fansDown
    ? { x: 0, y: Math.round(width * 0.3) }
    : { x: Math.floor(Math.min(pitch / 2, width * 0.58)), y: 0 };

  const leftOf = (slot: number, span: number): number => {
    const x = (table.width - (slots - 1) * pitch - width) / 2 + slot * pitch;
    return Math.round(hand === 'left' ? table.width - x - span : x);
  };
  const place = ([slot, row]: Cell, spread: Point = { x: 0, y: 0 }): Point => ({
    x: leftOf(slot, width + 2 * spread.x),
    y: Math.round((row < 0 ? table.height - 2 * spread.y : margin) + caption + row * rowHeight),
  });
  const piles = Object.fromEntries([
    ['stock', place(arrangement.stock)],
    ['waste', place(arrangement.waste, fan)],
    ['reserve', place(arrangement.reserve)],
    ...FOUNDATIONS.map((pile, index) => [pile, place(arrangement.foundation(index))]),
    ...COLUMNS.map((pile, index) => [pile, place(arrangement.column(index))]),
  ]) as Record<Pile, Point>;
  const noticeWidth = (otherRows ? 3 : 1) * pitch + width;
  return {
    table,
    card: { width, height },
    caption,
    piles,
    fan,
    floor: table.height - margin - (otherRows > 1 ? rowHeight : 0),
    notices: { x: leftOf(arrangement.foundation(0)[0], noticeWidth), width: noticeWidth },
  };
}
