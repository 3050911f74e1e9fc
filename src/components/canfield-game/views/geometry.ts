import type { Box, Layout, Point } from '../../../table/geometry/layout.js';

/** Between a column's top card and a notice below it. */
export const NOTICE_GAP = 4;

export const translateTo = ({ x, y }: Point): string => `${x}px ${y}px`;

export const boxStyle = (box: Box): Record<string, string> => ({
  translate: translateTo(box),
  width: `${box.width}px`,
  height: `${box.height}px`,
});

/** The felt between a column of one card and the floor. */
export function belowColumns({ notices, piles, card, table, floor }: Layout): Record<string, string> {
  const top = piles['column-1'].y + card.height + NOTICE_GAP;
  return { inset: `${top}px auto ${table.height - floor}px ${notices.x}px`, width: `${notices.width}px` };
}

/** Just above the columns, over the foundations and if need be the status row. On a phone held sideways, the other half. */
export function besideColumns({ notices, piles, table, caption }: Layout): Record<string, string> {
  const width = `${notices.width}px`;
  if (table.bars) return { inset: `0 ${notices.x}px ${table.height - piles.stock.y + caption}px auto`, width };
  return { inset: `-44px auto ${table.height - piles['column-1'].y + NOTICE_GAP}px ${notices.x}px`, width };
}
