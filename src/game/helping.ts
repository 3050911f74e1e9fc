// The player's questions to the solver, and what its answers cost.
import type { Answer, Question } from '../coach/questions.js';
import type { Turn } from '../saves/turns.js';
import { isScored } from '../settings/choices.js';
import type { Measure } from '../solver/coach/measure.js';
import { emit, stateOf } from './announce.js';
import { counting, type Game, isPlainlyStuck, judge } from './game.js';
import { finish, goTo, play, restart, stopLookingBack } from './playing.js';
import { puzzleOf } from './puzzle.js';
import { markDeck, record } from './record.js';
import { type Dealt, type Mode, PLAYING, report, settingsOf, withTable } from './state.js';

export const stopDemonstrating = (state: Dealt): Dealt =>
  state.mode.type === 'demonstrating' ? { ...state, mode: PLAYING } : state;

export const measureOf = (state: Dealt, { origin }: Game): Measure =>
  isScored(settingsOf(state), origin.start.rules) ? 'cards' : 'win';

export function ask(before: Dealt, type: Question['type']): Dealt {
  const { game } = before.table;
  const { hints, replay } = settingsOf(before);
  const { status } = judge(game);
  const quiet = stopDemonstrating(stopLookingBack({ ...before, question: undefined }));
  const state = report(quiet, { type: 'asked', question: type });
  const puzzle = puzzleOf(state);
  if (type === 'solution') {
    if (!puzzle) return state;
    const { position } = game.history.outcomeAt(puzzle.start);
    return { ...state, question: { type, aim: { goal: puzzle.goal, position, maxMoves: puzzle.maxMoves } } };
  }
  if (replay || status === 'won') return state;
  if (type !== 'hint') return { ...state, question: { type } };
  if (isPlainlyStuck(game) || (puzzle && puzzle.status !== 'open')) return report(state, { type: 'stuck' });
  // Looking through the stock is all that a player could know to do, and needs no solver.
  const lookOn: Answer = { type: 'hint', hint: { move: { type: 'draw' } } };
  if (status === 'stuck' && hints === 'off') return report(state, { type: 'answer', answer: lookOn });
  const aim = puzzle && { goal: puzzle.goal, position: game.history.position, maxMoves: puzzle.movesLeft };
  return { ...state, question: { type, hints, measure: measureOf(state, game), aim } };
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
  return report(withTable(state, { line: 'line' in answer ? answer.line : undefined }), { type: 'answer', answer });
}

export function demonstrate(state: Dealt): Dealt {
  const { line } = state.table;
  return line?.length ? { ...state, mode: { type: 'demonstrating', line }, question: undefined } : state;
}

export function demonstrateNext(state: Dealt, [turn, ...line]: Turn[]): Dealt {
  const mode: Mode = line.length ? { type: 'demonstrating', line } : PLAYING;
  const next: Dealt = { ...state, mode, now: { ...state.now, cause: 'solver' } };
  return turn.type === 'finish' ? finish(next) : play(next, turn);
}
