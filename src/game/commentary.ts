// What the page has to say about the position that is shown: its `marks`, and the comments in its `moves`.
import { keyOf } from '../coach/hints.js';
import type { Position } from '../engine/position.js';
import { type Mark, parseMarks } from '../notation/marks.js';
import { type Game, sharedMoves } from './game.js';
import { showsPagesCards } from './puzzle.js';
import type { Dealt } from './state.js';

export interface Commentary {
  comment: string;
  /** The table keeps room for this one, so that it does not jump from move to move. */
  longestComment: string;
  marks: Mark[];
  /** The position one move earlier, so that an arrow can show the move that has just been made. */
  earlier?: Position;
}

/** How many moves are made when the page's game first shows. */
export function openingMoves({ page: { asked, given }, table }: Dealt): number {
  return asked.replay ? Math.min(asked.at, table.game.history.codes.length) : (given?.history.cursor ?? 0);
}

export function commentaryOf(state: Dealt, shown: Game): Commentary {
  const { page, markedAt } = state;
  const { history } = shown;
  const isOwn = showsPagesCards(state) && shown.origin === state.table.game.origin;
  const comments = isOwn ? [...(page.written?.comments ?? [])] : [];
  const isOnLine = isOwn && (!page.given || sharedMoves(page.given, shown) >= history.cursor);
  const [, comment] = comments.find(([moves]) => isOnLine && moves === history.cursor) ?? [];
  const isMarked = markedAt
    ? keyOf(markedAt) === keyOf(history.position)
    : isOnLine && history.cursor === openingMoves(state);
  const marks = [...(isMarked ? parseMarks(page.asked.marks ?? '') : []), ...(comment?.marks ?? [])];
  return {
    comment: comment?.text ?? '',
    longestComment: comments.reduce((longest, [, { text }]) => (text.length > longest.length ? text : longest), ''),
    marks,
    earlier: marks.length && history.cursor ? history.outcomeAt(history.cursor - 1).position : undefined,
  };
}
