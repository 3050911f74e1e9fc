// Opening a review, and what it costs. Its findings stay until another game comes on the table.
import { startWithoutAutoPlay } from '../../coach/hints/auto-play.js';
import { beginReview, checkReviewable, type ReviewProgress } from '../../coach/review/review.js';
import { isWon } from '../../engine/position.js';
import { dealOf, deckOf } from '../../journal/attempt.js';
import { type Game, isPlainlyStuck, sharedMoves, soFar } from '../game.js';
import { markDeck } from '../play/record.js';
import { stopLookingBack } from '../play/replay.js';
import { clearMessage, closePanel, putDown, say } from '../screen.js';
import { type Dealt, type KeptReview, otherOf, stopReview, store } from '../state.js';
import { countHint, measureOf } from './questions.js';

const isSameLine = (one: Game, other: Game): boolean =>
  [one, other].every(({ history }) => history.codes.length === sharedMoves(one, other)) &&
  one.origin.start === other.origin.start;

/** A won game's review is free. That of a lost or only watched one is help for whoever plays its deck afterwards. */
function chargeFor(state: Dealt, game: Game): Dealt {
  if (isWon(game.history.end)) return state;
  if (otherOf(state)) return store(state, [{ kind: 'mark', deck: deckOf(game.origin), name: 'helped' }]);
  return state.page.asked.replay || isPlainlyStuck(state.table.game) ? markDeck(state, 'helped') : countHint(state);
}

/** Shows the review beside its game. One that was stopped goes on from where it was. */
function show(state: Dealt, kept: KeptReview): Dealt {
  const { mode } = state;
  const watched = mode.type === 'watching' && isSameLine(mode.game, kept.subject) ? mode : undefined;
  const shown: Dealt = {
    ...state,
    mode: {
      type: 'watching',
      game: watched?.game ?? kept.subject,
      isPlaying: false,
      other: kept.other,
      isReviewing: true,
    },
    review: kept.stage === 'stopped' ? { ...kept, stage: 'running' } : kept,
  };
  const cleared = closePanel(clearMessage(putDown(shown)));
  return kept.stage === 'done' && !watched?.isReviewing ? say(cleared, { type: 'reviewed' }) : cleared;
}

export function takeFindings(before: Dealt, progress: ReviewProgress): Dealt {
  const state = { ...before, review: before.review && { ...before.review, ...progress } };
  const isShown = state.mode.type === 'watching' && state.mode.isReviewing;
  return isShown && progress.stage === 'done' ? say(state, { type: 'reviewed' }) : state;
}

/** Reviews the moves made so far, or the whole of the game that is being watched. */
export function review(asked: Dealt): Dealt {
  // A page knows only of the table's own game.
  const isWatched = asked.page.asked.replay || asked.now.cause === 'player';
  const state = isWatched || !otherOf(asked) ? asked : stopLookingBack(asked);
  const { mode, review: kept } = state;
  const subject = isWatched && mode.type === 'watching' ? mode.game : soFar(state.table.game);
  const measure = measureOf(state, subject);
  if (kept?.measure === measure && isSameLine(kept.subject, subject)) return show(state, kept);
  const { origin, history, unseen, unseenAt = [] } = subject;
  const { codes } = history;
  checkReviewable(codes.length);
  const game = {
    measure,
    start: origin.start,
    manualStart: startWithoutAutoPlay(origin),
    codes,
    unseenAt: [...codes.map((_, index) => unseenAt[index]), unseen],
  };
  return show(chargeFor(state, subject), { ...beginReview(game), game, subject, other: otherOf(state) });
}

export const reopenReview = (state: Dealt): Dealt => (state.review ? show(state, state.review) : state);

/** Another tab's copy of the same game has taken its place, and so inherits its findings. */
export function carryReview(before: Dealt, state: Dealt): Dealt {
  const kept = before.review;
  if (!kept || kept.other || dealOf(before.table.attempt) !== dealOf(state.table.attempt)) return state;
  return stopReview({ ...state, review: { ...kept, subject: { ...kept.subject, origin: state.table.game.origin } } });
}

/** Whether the game has been played on, or taken back, since its review. */
export const hasEarlierReview = ({ review: kept, table }: Dealt): boolean =>
  kept !== undefined && !isSameLine(kept.subject, soFar(table.game));
