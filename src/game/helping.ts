// The player's questions to the solver, and what its answers cost.
import type { Answer, Question } from '../coach/questions.js';
import { checkReviewable } from '../coach/review.js';
import type { Move } from '../engine/moves.js';
import { isWon } from '../engine/position.js';
import { deckOf } from '../journal/attempt.js';
import { emit, stateOf } from './announce.js';
import { counting, type Game, isPlainlyStuck, judge, soFar } from './game.js';
import { goTo, play, stopLookingBack } from './playing.js';
import { markDeck, record } from './record.js';
import { type Dealt, otherOf, PLAYING, report, settingsOf, store, withTable } from './state.js';

export const stopDemonstrating = (state: Dealt): Dealt =>
  state.mode.type === 'demonstrating' ? { ...state, mode: PLAYING } : state;

export function ask(before: Dealt, type: Question['type']): Dealt {
  const { game } = before.table;
  const { hints, replay } = settingsOf(before);
  const { status } = judge(game);
  const quiet = stopDemonstrating(stopLookingBack({ ...before, question: undefined }));
  const state = report(quiet, { type: 'asked', question: type });
  if (replay || status === 'won') return state;
  if (type !== 'hint') return { ...state, question: { type } };
  if (isPlainlyStuck(game)) return report(state, { type: 'stuck' });
  // Looking through the stock is all that a player could know to do, and needs no solver.
  const lookOn: Answer = { type: 'hint', hint: { move: { type: 'draw' } } };
  if (status === 'stuck' && hints === 'off') return report(state, { type: 'answer', answer: lookOn });
  return { ...state, question: { type, hints } };
}

/** Help starts the game, so that a deal cannot be checked and then dropped at no cost. */
function countHint(before: Dealt): Dealt {
  const game = counting({ ...before.table.game, assisted: true }, 'hints');
  const state = record(markDeck(withTable(before, { game }), 'helped'), 'started');
  return emit(state, { name: 'change', detail: { state: stateOf(state), cause: 'solver', kind: 'hint' } });
}

export function takeAnswer(before: Dealt, answer: Answer): Dealt {
  const helped = countHint({ ...before, question: undefined });
  const state =
    answer.type === 'wayBack' ? goTo({ ...helped, now: { ...helped.now, cause: 'player' } }, answer.moves) : helped;
  const isAbout = answer.type !== 'wayBack' || state.table.game.history.cursor === answer.moves;
  if (!isAbout) return state;
  return report(withTable(state, { line: 'line' in answer ? answer.line : undefined }), { type: 'answer', answer });
}

export function demonstrate(state: Dealt): Dealt {
  const { line } = state.table;
  return line?.length ? { ...state, mode: { type: 'demonstrating', line }, question: undefined } : state;
}

export const demonstrateNext = (state: Dealt, [move, ...line]: Move[]): Dealt =>
  play(
    { ...state, mode: line.length ? { type: 'demonstrating', line } : PLAYING, now: { ...state.now, cause: 'solver' } },
    move,
  );

/** A won game's review is free. That of a lost or only watched one is help for whoever plays its deck afterwards. */
function chargeForReview(state: Dealt, game: Game): Dealt {
  if (isWon(game.history.end)) return state;
  if (otherOf(state)) return store(state, [{ kind: 'mark', deck: deckOf(game.origin), name: 'helped' }]);
  return state.page.asked.replay || isPlainlyStuck(game) ? markDeck(state, 'helped') : countHint(state);
}

/** Reviews the moves made so far, or the whole of a replay. One that was stopped goes on from where it was. */
export function review(asked: Dealt): Dealt {
  // A page knows only of the table's own game.
  const before = asked.now.cause !== 'player' && otherOf(asked) ? stopLookingBack(asked) : asked;
  const { mode, review: begun } = before;
  const still = stopDemonstrating({
    ...before,
    question: undefined,
    mode: mode.type === 'watching' ? { ...mode, isPlaying: false } : mode,
  });
  const state = report(still, { type: 'asked', question: 'review' });
  if (begun) return begun.stage === 'stopped' ? { ...state, review: { ...begun, stage: 'running' } } : state;
  const reviewed = mode.type === 'watching' ? mode.game : soFar(state.table.game);
  const { origin, history, unseen, unseenAt = [] } = reviewed;
  const { codes } = history;
  checkReviewable(codes.length);
  const game = { start: origin.start, codes, unseenAt: [...codes.map((_, index) => unseenAt[index]), unseen] };
  return { ...chargeForReview(state, reviewed), review: { stage: 'running', moves: codes.length, chances: [], game } };
}

export const stopReview = (state: Dealt): Dealt =>
  state.review?.stage === 'running' ? { ...state, review: { ...state.review, stage: 'stopped' } } : state;
