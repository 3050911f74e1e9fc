import type { Card } from '../engine/cards.js';
import { autoFinish } from '../engine/finish.js';
import { type Move, play, type PlayResult } from '../engine/moves.js';
import { COLUMNS, type Position } from '../engine/position.js';

/** One step for undo: a move, or a whole auto finish. */
export type Turn = Move | { type: 'finish' };

export const FINISH: Turn = { type: 'finish' };
/** Follows the code of a turn that the solver played. */
export const SOLVER_MARK = '!';
/** Finds the codes in a row of them; a stray character comes out alone, and `parseTurn` makes a refused move of it. */
export const TURN_CODES = /(?:[2-9TJQKA][CDHS][0-4]|.)!?/g;

const TARGETS = ['foundation', ...COLUMNS] as const;

/** `d` is a draw, `f` an auto finish, `7H0` takes the 7 of hearts home and `7H2` takes it to column 2. */
export function formatTurn(turn: Turn): string {
  if (turn.type === 'draw') return 'd';
  if (turn.type === 'finish') return 'f';
  return `${turn.card}${TARGETS.indexOf(turn.to)}`;
}

export function parseTurn(code: string): Turn {
  if (code.startsWith('d')) return { type: 'draw' };
  if (code.startsWith('f')) return FINISH;
  return { type: 'play', card: code.slice(0, 2) as Card, to: TARGETS[Number(code[2])] };
}

export function takeTurn(position: Position, turn: Turn): PlayResult {
  if (turn.type !== 'finish') return play(position, turn);
  const outcome = autoFinish(position);
  return outcome ? { ok: true, ...outcome } : { ok: false, reason: 'not-a-move' };
}
