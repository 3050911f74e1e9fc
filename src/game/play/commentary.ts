// What the page has to say about the position that is shown: its `marks`, and the comments in its `moves`.
import { keyOf } from '../../coach/hints/hints.js';
import { type Card, isCard } from '../../engine/cards.js';
import { liftRefusal } from '../../engine/moves.js';
import type { Position } from '../../engine/position.js';
import { type Mark, parseMarks, type Spot } from '../../notation/marks.js';
import { SettingError } from '../../settings/settings.js';
import { sharedMoves } from '../game.js';
import { showsPagesCards, termsOf } from './puzzle.js';
import { type Dealt, shownGame } from '../state.js';

export interface Commentary {
  comment: string;
  /** The table keeps room for this one, so that it does not jump from move to move. */
  longestComment: string;
  marks: Mark[];
  /** A mark on a face-down card is a slip, and would give the card away. None is drawn then. */
  fault?: SettingError;
  /** The position one move earlier, so that an arrow can show the move that has just been made. */
  earlier?: Position;
}

/** How many moves are made when the page's game first shows. */
export function openingMoves({ page: { asked, given }, table }: Dealt): number {
  return asked.replay ? Math.min(asked.at, table.game.history.codes.length) : (given?.history.cursor ?? 0);
}

function faceDownIn(marks: Mark[], position: Position, revealed: Card[]): Spot | undefined {
  const isFaceDown = (spot?: Spot): boolean =>
    isCard(spot) && !revealed.includes(spot) && liftRefusal(position, spot) === 'card-face-down';
  return marks.flatMap(({ from, to }) => [from, to]).find(isFaceDown);
}

export function commentaryOf(state: Dealt): Commentary {
  const { page, markedAt } = state;
  const shown = shownGame(state);
  const { history } = shown;
  const isOwn = showsPagesCards(state) && shown.origin === state.table.game.origin;
  const comments = isOwn ? [...(page.written?.comments ?? [])] : [];
  const isOnLine = isOwn && (!page.given || sharedMoves(page.given, shown) >= history.cursor);
  const [, comment] = comments.find(([moves]) => isOnLine && moves === history.cursor) ?? [];
  const isMarked = markedAt
    ? keyOf(markedAt) === keyOf(history.position)
    : isOnLine && history.cursor === openingMoves(state);
  const written = { marks: isMarked ? parseMarks(page.asked.marks ?? '') : [], moves: comment?.marks ?? [] };
  const revealed = termsOf(state, shown).reveal ? history.position.reserve : [];
  const [fault] = (['marks', 'moves'] as const).flatMap((name) => {
    const card = faceDownIn(written[name], history.position, revealed);
    return card ? new SettingError(name, page.asked[name], `${card} is face down, so it cannot be marked.`) : [];
  });
  const marks = fault ? [] : [...written.marks, ...written.moves];
  return {
    comment: comment?.text ?? '',
    longestComment: comments.reduce((longest, [, { text }]) => (text.length > longest.length ? text : longest), ''),
    marks,
    fault,
    earlier: marks.length && history.cursor ? history.outcomeAt(history.cursor - 1).position : undefined,
  };
}
