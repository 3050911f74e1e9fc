// Moves, undo, restart and giving up.
import { type Move, play, type PlayResult, type Refusal } from '../../engine/moves.js';
import type { Pile } from '../../engine/position.js';
import { isWin, replaces } from '../../journal/attempt.js';
import { FINISH, formatTurn, parseTurn, SOLVER_MARK, type Turn } from '../../saves/turns.js';
import type { EndDetail } from '../events.js';
import { atMove, counting, type Game, judge, restarted, take } from '../game.js';
import { type Change, sound, tell } from '../screen.js';
import { also, type Dealt, emit, PLAYING, stopReview, type Table, withTable } from '../state.js';
import { announce } from './announce.js';
import { puzzleOf } from './puzzle.js';
import { earlierOutcome, holdsWin, outcomeOf, recallHelp, record } from './record.js';
import { leaveReview, seek } from './replay.js';
import { offersFinish, stateOf } from './status.js';

const reply = (state: Dealt, value: PlayResult | boolean): Dealt => also(state, { type: 'reply', value });

/** A player is told why not. A script has the answer. */
const excuse = (state: Dealt, type: 'nothingToUndo' | 'nothingToRedo' | 'cannotFinish'): Dealt =>
  reply(state.now.cause === 'player' ? tell(state, { type }) : state, false);

/** A change of the game ends a look back, stops a review, and a demonstration unless it is the solver's own. */
function change(state: Dealt, game: Game, isTimed: boolean): Dealt {
  const mode = state.now.cause === 'solver' ? state.mode : PLAYING;
  return recallHelp({ ...stopReview(leaveReview(withTable(state, { game, isTimed, line: undefined }))), mode });
}

/** A game ends when it is first lost or won, and again if the player goes on to win one that was lost. */
function endingOf(table: Table, stage: 'won' | 'given up'): EndDetail['outcome'] | undefined {
  const outcome = outcomeOf(table, stage);
  if (!outcome || !replaces(outcome, earlierOutcome(table))) return undefined;
  return outcome === 'won' ? 'won' : 'lost';
}

export function giveUp(state: Dealt): Dealt {
  const outcome = endingOf(state.table, 'given up');
  const left = record(state, 'given up');
  return outcome ? emit(left, { name: 'end', detail: { outcome, state: stateOf(left) } }) : left;
}

function afterTurn(before: Dealt, game: Game, made: Pick<Change, 'kind' | 'steps'>, move?: Turn): Dealt {
  const state = change(before, game, true);
  if (judge(game).status !== 'won') return announce(before, record(state, 'started'), made, { move });
  const win = { first: (earlierOutcome(state.table) ?? 'lost') === 'lost', ending: endingOf(state.table, 'won') };
  // Time spent going back through a win is not part of it.
  const { elapsedMs } = holdsWin(state.table) ? state.table.attempt : game;
  const won = record(withTable(state, { game: { ...state.table.game, elapsedMs } }), 'won');
  return announce(before, { ...won, mode: PLAYING }, made, { move, win });
}

function takeTurn(state: Dealt, turn: Turn): Dealt {
  const code = formatTurn(turn);
  const { game, result } = take(state.table.game, state.now.cause === 'solver' ? code + SOLVER_MARK : code);
  const kind = turn === FINISH ? 'finish' : 'move';
  return afterTurn(state, game, { kind, steps: result.ok ? result.steps : [] }, parseTurn(code));
}

/** `aim` is the pile that the player put the card on. */
export function showRefusal(state: Dealt, move: Move, reason: Refusal, aim?: Pile): Dealt {
  return sound(reason === 'not-a-move' ? state : tell(state, { type: 'refusal', move, reason, aim }), 'refuse');
}

export function makeMove(state: Dealt, move: Move, aim?: Pile): Dealt {
  const { cause } = state.now;
  const { replay, paused } = state.page.asked;
  const isShut = replay || (paused && cause !== 'script');
  const result: PlayResult = isShut
    ? { ok: false, reason: 'not-a-move' }
    : play(state.table.game.history.position, move);
  if (result.ok) return reply(takeTurn(state, move), result);
  const detail = { state: stateOf(state), cause, move, reason: result.reason };
  return reply(emit(showRefusal(state, move, result.reason, aim), { name: 'refuse', detail }), result);
}

export function finish(state: Dealt): Dealt {
  const isPossible = state.now.cause === 'player' ? offersFinish(state) : stateOf(state).canFinish;
  return isPossible ? reply(takeTurn(state, FINISH), true) : excuse(state, 'cannotFinish');
}

/** Undoes or redoes until so many moves are made, if that is possible. Any way back counts as one undo. */
export function goTo(state: Dealt, moves: number): Dealt {
  const { moves: from, canUndo } = stateOf(state);
  if (moves === from) return state;
  if (moves < from && (!canUndo || moves < (puzzleOf(state)?.start ?? 0))) return excuse(state, 'nothingToUndo');
  if (moves > state.table.game.history.codes.length) return excuse(state, 'nothingToRedo');
  if (state.page.asked.replay) return reply(seek(state, moves), true);
  const { game, steps } = atMove(state.table.game, moves);
  if (moves < from) return reply(afterTurn(state, counting(game, 'undos'), { kind: 'undo', steps: [] }), true);
  return reply(afterTurn(state, game, { kind: 'redo', steps: moves === from + 1 ? steps : [] }), true);
}

export function restart(state: Dealt): Dealt {
  if (state.page.asked.replay) return seek(state, 0);
  const { game, attempt } = state.table;
  const recorded = record(
    change(state, restarted(game, puzzleOf(state)?.start ?? 0), false),
    attempt.stage === 'untouched' || isWin(attempt) ? 'untouched' : 'started',
  );
  return announce(state, recorded, { kind: 'deal' }, { heardAs: 'restart' });
}
