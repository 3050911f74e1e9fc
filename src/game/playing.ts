// Moves, undo and restart, and stepping through a replay.
import { type Move, type PlayResult, play as tryMove } from '../engine/moves.js';
import type { Pile, Step } from '../engine/position.js';
import { isWin, replaces } from '../journal/attempt.js';
import { FINISH, formatTurn, parseTurn, SOLVER_MARK, type Turn } from '../saves/turns.js';
import { announce, emit, stateOf } from './announce.js';
import type { EndDetail } from './events.js';
import {
  atMove,
  counting,
  type Game,
  hasUndoLeft,
  judge,
  restarted,
  sharedMoves,
  soFar,
  take,
  takenOver,
} from './game.js';
import { puzzleOf } from './puzzle.js';
import { earlierOutcome, holdsWin, outcomeOf, recallHelp, record } from './record.js';
import {
  also,
  type Change,
  type Dealt,
  lessonOf,
  type Mode,
  type Other,
  PLAYING,
  report,
  settingsOf,
  type State,
  stopReview,
  type Table,
  withTable,
} from './state.js';
import { want } from './wanting.js';

const reply = (state: Dealt, value: PlayResult | boolean): Dealt => also(state, { type: 'reply', value });

/** Another game's review goes with the look at it. The table's own is kept. */
const leaveReview = (state: Dealt): Dealt => (state.review?.other ? { ...state, review: undefined } : state);

/** A change of the game ends any question or look back, stops a review, and a demonstration unless it is the solver's own. */
function change(state: Dealt, game: Game, isTimed: boolean): Dealt {
  const mode = state.now.cause === 'solver' ? state.mode : PLAYING;
  const changed = withTable(state, { game, isTimed, line: undefined });
  return recallHelp({ ...stopReview(leaveReview(changed)), mode, question: undefined });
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

function afterTurn(
  before: Dealt,
  game: Game,
  kind: 'move' | 'finish' | 'undo' | 'redo',
  steps: Step[],
  move?: Turn,
): Dealt {
  const made = { kind, cause: before.now.cause, steps };
  const details = { kind, before: before.table.game, move };
  const state = change(before, game, true);
  if (judge(game).status !== 'won') return announce(record(state, 'started'), made, details);
  const win = { first: (earlierOutcome(state.table) ?? 'lost') === 'lost', ending: endingOf(state.table, 'won') };
  // Time spent going back through a win is not part of it.
  const { elapsedMs } = holdsWin(state.table) ? state.table.attempt : game;
  const won = record(withTable(state, { game: { ...state.table.game, elapsedMs } }), 'won');
  return announce({ ...won, mode: PLAYING, unsummed: won.unsummed + 1 }, made, { ...details, win });
}

function takeTurn(state: Dealt, turn: Turn): Dealt {
  const code = formatTurn(turn);
  const { game, result } = take(state.table.game, state.now.cause === 'solver' ? code + SOLVER_MARK : code);
  return afterTurn(state, game, turn === FINISH ? 'finish' : 'move', result.ok ? result.steps : [], parseTurn(code));
}

export function play(state: Dealt, move: Move, aim?: Pile): Dealt {
  const { cause } = state.now;
  const { replay, paused } = state.page.asked;
  const isShut = replay || (paused && cause !== 'script');
  const result: PlayResult = isShut
    ? { ok: false, reason: 'not-a-move' }
    : tryMove(state.table.game.history.position, move);
  if (result.ok) return reply(takeTurn(state, move), result);
  const { reason } = result;
  const refused = report(state, { type: 'refusal', move, reason, aim });
  return reply(emit(refused, { name: 'refuse', detail: { state: stateOf(state), cause, move, reason } }), result);
}

export const finish = (state: Dealt): Dealt =>
  stateOf(state).canFinish ? reply(takeTurn(state, FINISH), true) : reply(state, false);

/** Shows the position after so many moves, and leaves the game itself as it is. Only a replay's page hears of it. */
export function seek(state: Dealt, moves: number, isPlaying: boolean = false): Dealt {
  const { mode, now, page } = state;
  const before = mode.type === 'watching' ? mode.game : soFar(state.table.game);
  const distance = moves - before.history.cursor;
  const isPossible = moves >= 0 && moves <= before.history.codes.length;
  if (mode.type === 'watching' && (!isPossible || !distance)) {
    const same: Dealt = { ...state, mode: { ...mode, isPlaying, lesson: undefined } };
    return mode.lesson ? report(same, { type: 'change', kind: 'undo', cause: now.cause, steps: [] }) : same;
  }
  if (!isPossible) return state;
  const { game, steps } = atMove(before, moves);
  const kind = distance < 0 ? 'undo' : 'redo';
  const made: Change = { kind, cause: now.cause, steps: distance === 1 && !lessonOf(state) ? steps : [] };
  const watching = mode.type === 'watching' ? mode : ({ type: 'watching' } as const);
  const shown: Dealt = { ...state, mode: { ...watching, game, isPlaying, lesson: undefined }, question: undefined };
  return page.asked.replay ? announce(shown, made, { kind, before }) : report(shown, { type: 'change', ...made });
}

/** Undoes or redoes until so many moves are made, if that is possible. Any way back counts as one undo. */
export function goTo(state: Dealt, moves: number): Dealt {
  const { moves: from, canUndo } = stateOf(state);
  const mayGoBack = canUndo && moves >= (puzzleOf(state)?.start ?? 0);
  const isPossible = moves < from ? mayGoBack : moves > from && moves <= state.table.game.history.codes.length;
  if (!isPossible) return reply(state, false);
  if (state.page.asked.replay) return reply(seek(state, moves), true);
  const { game, steps } = atMove(state.table.game, moves);
  if (moves < from) return reply(afterTurn(state, counting(game, 'undos'), 'undo', []), true);
  return reply(afterTurn(state, game, 'redo', moves === from + 1 ? steps : []), true);
}

export function restart(state: Dealt): Dealt {
  if (state.page.asked.replay) return seek(state, 0);
  const { game, attempt } = state.table;
  const recorded = record(
    change(state, restarted(game, puzzleOf(state)?.start ?? 0), false),
    attempt.stage === 'untouched' || isWin(attempt) ? 'untouched' : 'started',
  );
  return announce(recorded, { kind: 'deal', cause: state.now.cause, steps: [] }, { kind: 'restart' });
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

export const isLookingBack = ({ mode, page }: Dealt): boolean => mode.type === 'watching' && !page.asked.replay;

/** Closes the review too. A page's replay goes on without it. */
export function stopLookingBack(state: Dealt): Dealt {
  const { mode } = state;
  if (mode.type !== 'watching') return state;
  const next: Mode = isLookingBack(state) ? PLAYING : { ...mode, isReviewing: false, lesson: undefined };
  return { ...leaveReview(state), mode: next };
}

/** Whether play can go on from the position that is being looked at. */
export function mayTryAgain(state: Dealt): boolean {
  const { mode, table } = state;
  if (mode.type !== 'watching' || mode.lesson || !isLookingBack(state)) return false;
  const { cursor, codes } = mode.game.history;
  if (mode.other) {
    const settings = settingsOf(state);
    const mayGoBack = ['loaded', 'pasted'].includes(mode.other.source) || hasUndoLeft(mode.game, settings.undos);
    return cursor < codes.length && settings.controls === 'full' && mayGoBack;
  }
  const isBack = cursor < table.game.history.cursor;
  return cursor < codes.length && cursor <= sharedMoves(mode.game, table.game) && (!isBack || stateOf(state).canUndo);
}

/** Another try at a game that is not the table's. It counts if that game did. */
function branchOff(state: Dealt, game: Game, { source, day, isPractice }: Other): State {
  const { seed, deck, start } = game.origin;
  if (source === 'pasted') return want(state, { source: 'loaded', game: takenOver(game) });
  if (source === 'loaded' || !deck) return want(state, { source: 'loaded', game });
  const cards = { source: 'given', seed, deck, day, begun: counting(game, 'undos') } as const;
  return want(state, cards, { rules: start.rules, isNewGame: true, isShuffled: !isPractice });
}

/** Takes the game back to the position that is being looked at, which counts as an undo. */
export function tryAgain(state: Dealt): State {
  const { mode } = state;
  if (mode.type !== 'watching' || !mayTryAgain(state)) return state;
  if (mode.other) return branchOff(state, soFar(mode.game), mode.other);
  return report(stopLookingBack(goTo(state, mode.game.history.cursor)), { type: 'triedAgain' });
}
