import type { Move } from '../../engine/moves.js';
import type { Save } from '../../saves/format.js';
import type { View } from '../../solver/estimate/arrangements.js';
import type { Measure } from '../../solver/estimate/measure.js';
import { startWithoutAutoPlay } from './auto-play.js';
import type { Hint, Hints, Verdict } from './hints.js';
import { type Aim, findSolution, type Solution } from './solutions.js';

type HintQuestion = { type: 'hint'; hints: 'on' | 'fair' | 'off'; measure: Measure; aim?: Aim };

/** What a player can ask the solver about the position on the table. */
export type Question =
  | HintQuestion
  | { type: 'canBeWon' }
  /** Where the game could last be won. */
  | { type: 'wayBack' }
  /** How a puzzle is solved from its start. */
  | { type: 'solution'; aim: Aim };

/** Whether a lost game's deal could be won: as it is, only with auto-play off, or not as far as is known. */
export type Prospect = 'winnable' | 'needsAutoPlayOff' | 'none';

/** `line` wins from the position that the answer is about. */
export type Answer =
  | { type: 'hint'; hint: Hint }
  /** The game is lost, and the move only gets what can be got. A stuck game has none. */
  | { type: 'lost'; move?: Move; deal: Prospect }
  | { type: 'verdict'; verdict: Verdict; line: Move[]; deal: Prospect }
  | { type: 'wayBack'; moves: number; line: Move[] }
  | { type: 'noWayBack'; verdict: Verdict; deal: Prospect }
  | { type: 'solution'; solution: Solution }
  /** The hint is to press Auto finish. */
  | { type: 'finish' }
  /** The puzzle's goal cannot be met from here. */
  | { type: 'outOfReach' };

function hintFor(question: HintQuestion, view: View, hints: Hints, signal: AbortSignal): Promise<Hint | undefined> {
  if (question.hints === 'fair') return hints.fairHint(view, question.measure, signal);
  return question.measure === 'cards' ? hints.hintForCards(view.position, signal) : hints.hint(view.position, signal);
}

export async function answer(question: Question, game: Save, hints: Hints, signal: AbortSignal): Promise<Answer> {
  const { origin, history, unseen } = game;
  const { position } = history;
  const prospect = async (): Promise<Prospect> => {
    const verdict = await hints.verdict(origin.start, signal);
    const manual = verdict === 'unwinnable' && startWithoutAutoPlay(origin);
    if (manual && (await hints.verdict(manual, signal)) === 'winnable') return 'needsAutoPlayOff';
    return verdict === 'winnable' ? verdict : 'none';
  };
  switch (question.type) {
    case 'hint': {
      const solution = question.aim ? await findSolution(question.aim, hints, signal) : 'unknown';
      if (solution === 'none') return { type: 'outOfReach' };
      const [turn] = solution === 'unknown' ? [] : solution;
      if (turn) return turn.type === 'finish' ? turn : { type: 'hint', hint: { move: turn } };
      const hint = await hintFor(question, { position, unseen }, hints, signal);
      // With no move to make, all that is left is to look through the rest of the stock.
      if (question.measure === 'cards') return { type: 'hint', hint: hint ?? { move: { type: 'draw' } } };
      if (hint && !(hint.isLost && question.hints === 'on')) return { type: 'hint', hint };
      return { type: 'lost', move: hint?.move, deal: await prospect() };
    }
    case 'canBeWon': {
      const verdict = await hints.verdict(position, signal);
      const line = hints.lineFrom(position);
      return { type: 'verdict', verdict, line, deal: verdict === 'unwinnable' ? await prospect() : 'none' };
    }
    case 'solution':
      return { type: 'solution', solution: await findSolution(question.aim, hints, signal) };
    case 'wayBack': {
      const moves = await hints.lastWinnable(history, signal);
      if (typeof moves !== 'number') return { type: 'noWayBack', verdict: moves, deal: await prospect() };
      return { type: 'wayBack', moves, line: hints.lineFrom(history.outcomeAt(moves).position) };
    }
  }
}
