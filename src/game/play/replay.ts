// Stepping through a game that is being watched: the page's replay, a review, or a game from My games.
import { atMove, type Game, soFar } from '../game.js';
import { say } from '../screen.js';
import { type Dealt, isLookingBack, lessonOf, type Mode, PLAYING } from '../state.js';
import { announce, showChange } from './announce.js';
import { openingMoves } from './commentary.js';

/** Another game's review goes with the look at it. The table's own is kept. */
export const leaveReview = (state: Dealt): Dealt => (state.review?.other ? { ...state, review: undefined } : state);

/** The mode in which a game comes on the table. */
export function firstMode(state: Dealt): Mode {
  if (!state.page.asked.replay) return PLAYING;
  return { type: 'watching', game: atMove(state.table.game, openingMoves(state)).game, isPlaying: false };
}

/** Shows the position after so many moves, and leaves the game itself as it is. Only a replay's page hears of it. */
export function seek(state: Dealt, moves: number, isPlaying: boolean = false): Dealt {
  const { mode, page } = state;
  const before = mode.type === 'watching' ? mode.game : soFar(state.table.game);
  const distance = moves - before.history.cursor;
  const isPossible = moves >= 0 && moves <= before.history.codes.length;
  if (mode.type === 'watching' && (!isPossible || !distance)) {
    const same: Dealt = { ...state, mode: { ...mode, isPlaying, lesson: undefined } };
    if (mode.lesson) return showChange(state, same, { kind: 'undo' });
    return mode.isPlaying && !isPlaying ? say(same, { type: 'progress' }) : same;
  }
  if (!isPossible) return state;
  const { game, steps } = atMove(before, moves);
  const watching = mode.type === 'watching' ? mode : ({ type: 'watching' } as const);
  const shown: Dealt = { ...state, mode: { ...watching, game, isPlaying, lesson: undefined } };
  const tellOf = page.asked.replay ? announce : showChange;
  return tellOf(state, shown, {
    kind: distance < 0 ? 'undo' : 'redo',
    steps: distance === 1 && !lessonOf(state) ? steps : [],
  });
}

/** Shows a replay's next move, and plays on unless that is the last. */
export function playOn(state: Dealt, { history }: Game): Dealt {
  return seek(state, history.cursor + 1, history.cursor + 1 < history.codes.length);
}

export function togglePlaying(state: Dealt): Dealt {
  const { mode } = state;
  if (mode.type !== 'watching') return state;
  const { cursor, codes } = mode.game.history;
  if (mode.isPlaying || !codes.length) return seek(state, cursor);
  return cursor < codes.length ? playOn(state, mode.game) : seek(state, 0, true);
}

/** Closes the review too. A page's replay goes on without it. */
export function stopLookingBack(state: Dealt): Dealt {
  const { mode } = state;
  if (mode.type !== 'watching') return state;
  const next: Mode = isLookingBack(state) ? PLAYING : { ...mode, isReviewing: false, lesson: undefined };
  return { ...leaveReview(state), mode: next };
}
