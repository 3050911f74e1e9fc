// The player's questions to the solver, and what its answers cost.
import { withoutAutoPlay } from '../../coach/hints/auto-play.js';
import type { Answer, Question } from '../../coach/hints/questions.js';
import type { Move } from '../../engine/moves.js';
import { startGame } from '../../saves/format.js';
import type { Turn } from '../../saves/turns.js';
import { isScored } from '../../settings/choices.js';
import type { Measure } from '../../solver/estimate/measure.js';
import { want } from '../deal/wanted.js';
import { counting, type Game, isPlainlyStuck, judge } from '../game.js';
import { finish, goTo, makeMove, restart } from '../play/moves.js';
import { puzzleOf } from '../play/puzzle.js';
import { markDeck, record } from '../play/record.js';
import { stopLookingBack } from '../play/replay.js';
import { stateOf } from '../play/status.js';
import { clearMessage, closePanel, putDown, reopenEndings, say, tell, withScreen } from '../screen.js';
import {
  type Dealt,
  emit,
  type Mode,
  otherOf,
  PLAYING,
  settingsOf,
  shownGame,
  type State,
  withTable,
} from '../state.js';

export const stopDemonstrating = (state: Dealt): Dealt =>
  state.mode.type === 'demonstrating' ? { ...state, mode: PLAYING } : state;

export const measureOf = (state: Dealt, { origin }: Game): Measure =>
  isScored(settingsOf(state), origin.start.rules) ? 'cards' : 'win';

function showAnswer(before: Dealt, answer: Answer, movesBack?: number): Dealt {
  const state = tell(before, { type: 'answer', answer, movesBack });
  if (answer.type === 'hint') return withScreen(putDown(state), { hint: answer.hint.move });
  // The move stays lit, for a player who would rather get what can be got, or look through the rest of the stock.
  return answer.type === 'lost' ? withScreen(putDown(state), { hint: answer.move ?? { type: 'draw' } }) : state;
}

export const showHint = (state: Dealt, move?: Move): Dealt =>
  move ? showAnswer(state, { type: 'hint', hint: { move } }) : state;

export function ask(before: Dealt, type: Question['type']): Dealt {
  const { game } = before.table;
  const { hints, replay } = settingsOf(before);
  const { status } = judge(game);
  const quiet = stopDemonstrating(stopLookingBack({ ...before, question: undefined }));
  const state = withScreen(type === 'canBeWon' ? closePanel(quiet) : quiet, { message: undefined });
  const put = (question: Question): Dealt => ({ ...state, question: { ...question, about: game.history } });
  const puzzle = puzzleOf(state);
  if (type === 'solution') {
    if (!puzzle) return state;
    const { position } = game.history.outcomeAt(puzzle.start);
    return put({ type, aim: { goal: puzzle.goal, position, maxMoves: puzzle.maxMoves } });
  }
  if (replay || status === 'won') return state;
  if (type !== 'hint') return put({ type });
  const isOver = isPlainlyStuck(game) || (puzzle && puzzle.status !== 'open');
  if (isOver) return say(reopenEndings(clearMessage(state)), { type: 'standing' });
  // Looking through the stock is all that a player could know to do, and needs no solver.
  if (status === 'stuck' && hints === 'off') return showHint(state, { type: 'draw' });
  const aim = puzzle && { goal: puzzle.goal, position: game.history.position, maxMoves: puzzle.movesLeft };
  return put({ type, hints, measure: measureOf(state, game), aim });
}

/** Help starts the game, so that a deal cannot be checked and then dropped at no cost. */
export function countHint(before: Dealt): Dealt {
  const game = counting({ ...before.table.game, assisted: true }, 'hints');
  const state = record(markDeck(withTable(before, { game }), 'helped'), 'started');
  return emit(state, { name: 'change', detail: { state: stateOf(state), cause: 'solver', kind: 'hint' } });
}

export function takeAnswer(before: Dealt, answer: Answer): Dealt {
  const helped = countHint({ ...before, question: undefined });
  if (answer.type === 'solution' && Array.isArray(answer.solution)) {
    const atStart = restart({ ...helped, now: { ...helped.now, cause: 'solver' } });
    return demonstrate(withTable(atStart, { line: answer.solution }));
  }
  const state =
    answer.type === 'wayBack' ? goTo({ ...helped, now: { ...helped.now, cause: 'player' } }, answer.moves) : helped;
  const isAbout = answer.type !== 'wayBack' || state.table.game.history.cursor === answer.moves;
  if (!isAbout) return state;
  const movesBack = before.table.game.history.cursor - state.table.game.history.cursor;
  return showAnswer(withTable(state, { line: 'line' in answer ? answer.line : undefined }), answer, movesBack);
}

/** The solver finds a moment later that a stuck game has a way back, which adds a button to what has been said. */
export function takeVerdictOnDeal(before: Dealt, wasWinnable: boolean): Dealt {
  const state = withTable(before, { wasWinnable });
  const { notices } = state.screen.speech;
  return wasWinnable && notices.at(-1)?.type === 'standing' ? say(state, ...notices) : state;
}

/** The cards that are shown, from the start. They are known by now, so the new game is not played for the balance. */
export function dealWithoutAutoPlay(state: Dealt): State {
  const origin = withoutAutoPlay(shownGame(state).origin);
  const { seed, deck, start } = origin;
  const isLoaded = ['loaded', 'pasted'].includes((otherOf(state) ?? state.table.attempt).source);
  if (isLoaded || !deck) return want(state, { source: 'loaded', game: startGame(origin) });
  return want(state, { source: 'given', seed, deck }, { rules: start.rules, isNewGame: true });
}

export function demonstrate(state: Dealt): Dealt {
  const { line } = state.table;
  if (!line?.length) return state;
  return say(clearMessage({ ...state, mode: { type: 'demonstrating', line } }), { type: 'demonstrating' });
}

export function demonstrateNext(state: Dealt, [turn, ...line]: Turn[]): Dealt {
  const mode: Mode = line.length ? { type: 'demonstrating', line } : PLAYING;
  const next: Dealt = { ...state, mode, now: { ...state.now, cause: 'solver' } };
  return turn.type === 'finish' ? finish(next) : makeMove(next, turn);
}
