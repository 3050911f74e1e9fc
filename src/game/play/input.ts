// What a tap, a drag or a key on the table does to the game.
import type { Move } from '../../engine/moves.js';
import type { Pile } from '../../engine/position.js';
import { awaitsMove, tryMove } from '../help/lessons.js';
import { say, tell, withScreen } from '../screen.js';
import { type Dealt, lessonOf, settingsOf, shownGame } from '../state.js';
import { cardDoubled, type Input, react } from './interaction.js';
import { makeMove } from './moves.js';

/** In practice the player's move is made on a copy. */
export const playMove = (state: Dealt, move: Move, aim?: Pile): Dealt =>
  (lessonOf(state) && state.now.cause === 'player' ? tryMove : makeMove)(state, move, aim);

export function takeInput(before: Dealt, input: Input): Dealt {
  const { mode, screen } = before;
  const { hint, message } = screen;
  const onlyPoints = input.type === 'point';
  const isShut = mode.type === 'dealing' || (mode.type === 'watching' && !awaitsMove(mode));
  if (isShut && !onlyPoints) return before;
  const { position } = shownGame(before).history;
  // A tap elsewhere shows that the one on the hint's target was single.
  const isElsewhere =
    input.type === 'tap' && !(input.target && cardDoubled(screen.interaction, position, input.target, input.time));
  if (screen.interaction.lastTap?.playsHint && isElsewhere) {
    return takeInput(takeInput(before, { type: 'singleTap' }), input);
  }
  const tapMoves = settingsOf(before).tap === 'move';
  const { interaction, result } = react(screen.interaction, input, position, { hint, tapMoves });
  // A hint stays while its card is picked up.
  const state = withScreen(before, { interaction, message: onlyPoints || hint ? message : undefined });
  if (result?.type === 'move') return playMove(state, result.move, result.aim);
  return result ? (result.type === 'nowhere' ? tell : say)(state, result) : state;
}
