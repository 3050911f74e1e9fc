import { COLUMNS, FOUNDATIONS, type Pile, type Position } from '../../engine/position.js';
import { type Arrangement, ARRANGEMENTS, type Cell } from './arrangements.js';

export interface Point {
  x: number;
  y: number;
}

export interface Size {
  width: number;
  height: number;
}

export type Box = Point & Size;

/** The table as it is measured. */
export interface Room extends Size {
  /** On a phone held sideways the bars lie on the stock's half of the table, and take this much of its height. */
  bars?: { top: number; bottom: number };
  /** The smallest font that the browser's settings allow. */
  leastFont?: number;
}

/** Where the piles lie, in pixels from the table's top left. It changes in play only for a very long column. */
export interface Layout {
  table: Room;
  card: Size;
  /** The height of a card's rank and suit, and of the strip of a covered card where there is room for it. */
  index: number;
  strip: number;
  /** From one pile to its neighbour. */
  pitch: number;
  /** The height of the caption above a pile. */
  caption: number;
  /** The top left corner of each pile's bottom card. */
  piles: Record<Pile, Point>;
  /** Whether the reserve is fanned face up, by the rules or by `reveal`. */
  showsReserve: boolean;
  /** From one card of the waste's fan to the next. */
  fan: Point;
  /** How far down a column may reach. */
  floor: number;
  /** The columns' stretch of the table, along whose floor a notice or a tip lies. */
  notices: { x: number; width: number };
  /** How much of that stretch's height a notice takes. The columns close up above it. */
  cover: number;
  /** Whether a column is too long for that, so that the notice lies over the foundations. */
  isNoticeAside: boolean;
  /** The least of a covered card that is easy to read. */
  leastStrip: number;
}

/** What decides a layout, besides the table's size. */
export interface Style {
  hand: 'right' | 'left';
  reserve?: 'closed' | 'open';
  cards?: keyof typeof INDEX_HEIGHTS;
}

/** In card widths. */
export const INDEX_HEIGHTS = { standard: 0.3, large: 0.48 };
export const STRIP_MARGIN = 0.03;
export const CARD_RATIO = 1.4;
const TIGHTEST_PITCH = 1.1;
const WIDEST_PITCH = 1.32;
const WIDEST_CARD = 190;
const NO_BARS = { top: 0, bottom: 0 };
/** A column of this many cards must read well. */
export const READABLE_COLUMN = 20;
/** Cards are as large as an ordinary game allows: so many fit untightened, and so many can be read. */
const ORDINARY_COLUMN = { loose: 8, tight: 13 };
/** The cards shrink, in two steps, when a column grows longer. */
const COLUMN_STEPS = [ORDINARY_COLUMN.tight, 16, READABLE_COLUMN];
/** WCAG's least size for a target, which a covered card's strip has wherever there is room. */
const TARGET_SIZE = 24;

const clamp = (least: number, value: number, most: number): number => Math.max(least, Math.min(value, most));

function spacing({ width, height, leastFont = 0 }: Room): { caption: number; margin: number } {
  const side = Math.min(width, height);
  return {
    caption: Math.round(Math.max(clamp(16, side / 26, 26), leastFont * 1.25)),
    margin: Math.round(Math.min(14, side / 60)),
  };
}

/** `index` is in card widths. */
const stripFor = (width: number, index: number): number =>
  Math.round(Math.max(width * (index + STRIP_MARGIN), Math.min(TARGET_SIZE, (width * CARD_RATIO) / 2)));

const leastStripOn = ({ height }: Room): number => clamp(11.2, height / 56, 20);

/** The length of column that the table is laid out for. */
export function columnLengthFor(position: Position): number {
  const longest = Math.max(...position.columns.map(({ length }) => length));
  return COLUMN_STEPS.find((step) => longest <= step) ?? READABLE_COLUMN;
}

function cardWidth(arrangement: Arrangement, table: Room, index: number, column: number): number {
  const { slots, otherRows, pileRows, fansDown } = arrangement;
  const { caption, margin } = spacing(table);
  const { top, bottom } = table.bars ?? NO_BARS;
  const heightFor = (rows: number): number => table.height - margin - rows * (caption + margin);
  const forColumn = otherRows ? heightFor(otherRows + 1) : table.height - 2 * margin;
  const cards = (otherRows + 1) * CARD_RATIO;
  // On a tiny table the strips shrink with the cards.
  const toRead = (length: number): number =>
    Math.max((forColumn - (length - 1) * leastStripOn(table)) / cards, forColumn / (cards + (length - 1) * 0.22));
  const strips = ORDINARY_COLUMN.loose - 1;
  const untightened = Math.min(
    forColumn / (cards + strips * (index + STRIP_MARGIN)),
    (forColumn - strips * TARGET_SIZE) / cards,
  );
  const byWidth = Math.min(WIDEST_CARD, (table.width - 2 * margin) / ((slots - 1) * TIGHTEST_PITCH + 1));
  return Math.min(
    byWidth,
    Math.max(toRead(READABLE_COLUMN), Math.min(toRead(column), untightened)),
    (heightFor(pileRows) - top - bottom - (fansDown ? 2 * stripFor(byWidth, index) : 0)) / (pileRows * CARD_RATIO),
  );
}

function bestArrangement(table: Room, arrangements: Arrangement[], index: number, column: number): Arrangement {
  if (table.bars) return arrangements[arrangements.length - 1];
  // Moving the piles about in play is the last resort, for the longest columns.
  const length = column < READABLE_COLUMN ? ORDINARY_COLUMN.tight : column;
  const meritOf = (each: Arrangement): number => each.merit * cardWidth(each, table, index, length);
  return arrangements.reduce((best, each) => (meritOf(each) > meritOf(best) ? each : best));
}

/**
 * Chooses the arrangement that makes the most of the table. The left hand gets its mirror image.
 * `column` and `sizedFor` are the lengths of column that the arrangement and the cards' size must allow.
 */
export function layOutTable(
  table: Room,
  { hand, reserve = 'closed', cards = 'standard' }: Style,
  column: number = READABLE_COLUMN,
  sizedFor: number = column,
): Layout {
  const indexHeight = INDEX_HEIGHTS[cards];
  const arrangement = bestArrangement(table, ARRANGEMENTS[reserve], indexHeight, column);
  const { slots, otherRows, fansDown } = arrangement;
  const { caption, margin } = spacing(table);
  const bars = table.bars ?? NO_BARS;
  const widthFor = (length: number): number =>
    Math.max(1, Math.floor(cardWidth(arrangement, table, indexHeight, length)));
  const width = widthFor(sizedFor);
  const height = width * CARD_RATIO;
  const pitch = Math.min(widthFor(column) * WIDEST_PITCH, (table.width - 2 * margin - width) / (slots - 1));
  const rowHeight = height + caption + margin;
  const strip = stripFor(width, indexHeight);
  const fan = fansDown ? { x: 0, y: strip } : { x: Math.floor(Math.min(pitch / 2, width * 0.58)), y: 0 };
  // Between the bars, the two rows share whatever height is left over.
  const slack = table.bars ? (table.height - bars.top - bars.bottom - margin - 2 * rowHeight) / 3 : 0;

  const leftOf = (slot: number, span: number): number => {
    const x = (table.width - (slots - 1) * pitch - width) / 2 + slot * pitch;
    return Math.round(hand === 'left' ? table.width - x - span : x);
  };
  const place = ([slot, row]: Cell, spread: Point = { x: 0, y: 0 }): Point => {
    const edge = row < 0 ? table.height - 2 * spread.y : bars.top + margin + (row + 1) * slack;
    return { x: leftOf(slot, width + 2 * spread.x), y: Math.round(edge + caption + row * rowHeight) };
  };
  const inRow = ([slot, row]: Cell, index: number): Point => place([slot + index, row]);
  const columnAt = (index: number): Point => ({
    ...inRow(arrangement.columns, index),
    ...(!otherRows && { y: margin }),
  });
  const piles = Object.fromEntries([
    ['stock', place(arrangement.stock)],
    ['waste', place(arrangement.waste, fan)],
    [
      'reserve',
      {
        ...place(arrangement.reserve, { ...fan, x: 0 }),
        ...(reserve === 'open' && !otherRows && { y: margin + caption }),
      },
    ],
    ...FOUNDATIONS.map((pile, index) => [pile, inRow(arrangement.foundations, index)]),
    ...COLUMNS.map((pile, index) => [pile, columnAt(index)]),
  ]) as Record<Pile, Point>;

  const span = (COLUMNS.length - 1) * pitch + width;
  return {
    table,
    card: { width, height },
    index: width * indexHeight,
    strip,
    pitch,
    caption,
    piles,
    showsReserve: reserve === 'open',
    fan,
    floor: table.height - margin - (otherRows > 1 ? rowHeight : 0),
    notices: { x: leftOf(arrangement.columns[0], span), width: span },
    cover: 0,
    isNoticeAside: false,
    leastStrip: leastStripOn(table),
  };
}
