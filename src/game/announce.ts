// What a page hears of a change, and in what order.
import { cardsPaidIn, scoreFor } from '../journal/attempt.js';
import type { Turn } from '../saves/turns.js';
import { isScored } from '../settings/choices.js';
import type { ChangeKind, EndDetail, GameEvent } from './events.js';
import { type Game, type GameState, hasUndoLeft, judge } from './game.js';
import { puzzleOf } from './puzzle.js';
import { also, type Change, type Dealt, report, settingsOf } from './state.js';

/** The game that the page is told of: the copy in a replay, but not the copy that a review looks back at. */
export const gameOf = ({ mode, page, table }: Dealt): Game =>
  mode.type === 'watching' && page.asked.replay ? mode.game : table.game;

export function stateOf(state: Dealt, game: Game = gameOf(state)): GameState {
  const settings = settingsOf(state);
  const { origin, history, elapsedMs, assisted, counts } = game;
  const { status, canFinish } = judge(game);
  const isCopy = game !== state.table.game;
  return {
    seed: origin.seed,
    day: state.table.attempt.day,
    position: history.position,
    status,
    moves: history.cursor,
    elapsedMs,
    canUndo: history.cursor > (puzzleOf(state, game)?.start ?? 0) && (isCopy || hasUndoLeft(game, settings.undos)),
    canRedo: history.cursor < history.codes.length,
    canFinish: canFinish && !isCopy,
    assisted,
    counts,
    score: isScored(settings, origin.start.rules) ? scoreFor(cardsPaidIn(history)) : null,
  };
}

export const emit = (state: Dealt, ...events: GameEvent[]): Dealt =>
  also(state, ...events.map((event) => ({ type: 'emit' as const, ...event })));

interface Details {
  kind: ChangeKind;
  /** The game before a turn, an undo or a redo. */
  before?: Game;
  move?: Turn;
  /** Present if the change has won the game. Opening a game that was won earlier is not winning it. */
  win?: { first: boolean; ending?: EndDetail['outcome'] };
}

export function announce(dealt: Dealt, change: Change, { kind, before, move, win }: Details): Dealt {
  const { cause, steps } = change;
  const state = stateOf(dealt);
  const events: GameEvent[] = [];
  if (!before) events.push({ name: 'deal', detail: { state, cause } });
  if (move) events.push({ name: 'move', detail: { state, cause, move, steps } });
  if (state.status === 'stuck' && (!before || judge(before).status !== 'stuck')) {
    events.push({ name: 'stuck', detail: { state, cause } });
  }
  if (win) events.push({ name: 'win', detail: { state, cause, first: win.first } });
  if (win?.ending) events.push({ name: 'end', detail: { outcome: win.ending, state } });
  const status = puzzleOf(dealt)?.status;
  if (status && status !== 'open' && (!before || puzzleOf(dealt, before)?.status === 'open')) {
    // To undo and redo the solution's last move is not to solve the puzzle.
    const by = dealt.table.game.history.playedBySolver ? 'solver' : cause;
    events.push({ name: 'goal', detail: { state, cause: by, reached: status === 'met' } });
  }
  return emit(report(dealt, { type: 'change', ...change }), ...events, {
    name: 'change',
    detail: { state, cause, kind },
  });
}
