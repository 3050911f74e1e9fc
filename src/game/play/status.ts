// How the game stands. The engine sees every card, but the table tells only what the player could know.
import { cardsPaidIn, scoreFor } from '../../journal/attempt.js';
import { isScored } from '../../settings/choices.js';
import { type Game, type GameState, hasUndoLeft, isPlainlyStuck, judge } from '../game.js';
import { type Dealt, settingsOf, shownGame, type State } from '../state.js';
import { puzzleOf } from './puzzle.js';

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

export const looksStuck = (state: Dealt): boolean => isPlainlyStuck(shownGame(state));

export const looksOver = (state: Dealt): boolean => judge(shownGame(state)).status === 'won' || looksStuck(state);

export const offersFinish = ({ mode, table: { game } }: Dealt): boolean =>
  mode.type !== 'watching' && judge(game).canFinish && game.unseen.length === 0;

/** Whether New game or Restart would end something, and so should be confirmed. */
export function isInProgress({ table: { attempt, game }, page }: Dealt): boolean {
  const hasMoves = attempt.stage === 'started' || (attempt.stage === 'untouched' && game.history.codes.length > 0);
  return hasMoves && !page.asked.replay && judge(game).status !== 'won';
}

export function isClockRunning({ table, mode, presence, screen, page }: State): boolean {
  const isPlayed = (mode.type === 'playing' || mode.type === 'demonstrating') && !page.asked.paused;
  const isInView = presence === 'shown' && !screen.panel;
  return isPlayed && isInView && table?.isTimed === true && judge(table.game).status !== 'won';
}
