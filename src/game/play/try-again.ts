// Try from here: playing on from a position that is being looked at.
import { adviceAt } from '../../coach/review/branches.js';
import { want } from '../deal/wanted.js';
import { counting, type Game, hasUndoLeft, sharedMoves, soFar, takenOver } from '../game.js';
import { say } from '../screen.js';
import { type Dealt, isLookingBack, type Other, settingsOf, type State } from '../state.js';
import { goTo } from './moves.js';
import { stopLookingBack } from './replay.js';
import { stateOf } from './status.js';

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
export function tryAgain(before: Dealt): State {
  const { mode, review } = before;
  if (mode.type !== 'watching' || !mayTryAgain(before)) return before;
  const state = {
    ...before,
    guide: review && mode.isReviewing ? adviceAt(review, mode.game.history.cursor) : undefined,
  };
  if (mode.other) return branchOff(state, soFar(mode.game), mode.other);
  return say(stopLookingBack(goTo(state, mode.game.history.cursor)), { type: 'triedAgain' });
}
