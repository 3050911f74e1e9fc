import type { Move } from '../engine/moves.js';
import type { Save } from '../saves/format.js';
import type { Hint, Hints, Verdict } from './hints.js';

/** What a player can ask the solver about the position on the table. */
export type Question =
  | { type: 'hint'; hints: 'on' | 'fair' | 'off' }
  | { type: 'canBeWon' }
  /** Where the game could last be won. */
  | { type: 'wayBack' };

/** `line` wins from the position that the answer is about. `wasWinnable` is whether the deal could be won. */
export type Answer =
  | { type: 'hint'; hint: Hint }
  /** The game is lost, and the move only gets what can be got. A stuck game has none. */
  | { type: 'lost'; move?: Move; wasWinnable: boolean }
  | { type: 'verdict'; verdict: Verdict; line: Move[]; wasWinnable: boolean }
  | { type: 'wayBack'; moves: number; line: Move[] }
  | { type: 'noWayBack'; verdict: Verdict };

export async function answer(question: Question, game: Save, hints: Hints, signal: AbortSignal): Promise<Answer> {
  const { origin, history, unseen } = game;
  const { position } = history;
  const wasWinnable = async (): Promise<boolean> =>
    history.cursor > 0 && (await hints.verdict(origin.start, signal)) === 'winnable';
  switch (question.type) {
    case 'hint': {
      const isFair = question.hints === 'fair';
      const hint = await (isFair ? hints.fairHint({ position, unseen }, signal) : hints.hint(position, signal));
      if (hint && !(hint.isLost && question.hints === 'on')) return { type: 'hint', hint };
      return { type: 'lost', move: hint?.move, wasWinnable: await wasWinnable() };
    }
    case 'canBeWon': {
      const verdict = await hints.verdict(position, signal);
      const line = hints.lineFrom(position);
      return { type: 'verdict', verdict, line, wasWinnable: verdict === 'unwinnable' && (await wasWinnable()) };
    }
    case 'wayBack': {
      const moves = await hints.lastWinnable(history, signal);
      if (typeof moves !== 'number') return { type: 'noWayBack', verdict: moves };
      return { type: 'wayBack', moves, line: hints.lineFrom(history.outcomeAt(moves).position) };
    }
  }
}
