// A mistake's better line, and practice. Both are played on a copy, so they change no game and no record.
import type { Mistake } from '../coach/mistakes.js';
import type { Judgement } from '../coach/practice.js';
import { type Move, play } from '../engine/moves.js';
import type { Pile, Step } from '../engine/position.js';
import { formatTurn } from '../saves/turns.js';
import { atMove, soFar, take } from './game.js';
import { seek } from './playing.js';
import { type Dealt, type Lesson, lessonOf, report } from './state.js';

type Plan = Omit<Extract<Lesson, { type: 'betterLine' }>, 'game'> | Omit<Extract<Lesson, { type: 'practice' }>, 'game'>;

/** Shows the position before the mistake, with these moves made in its place. */
function branch(before: Dealt, plan: Plan, moves: Move[], isOneMoveOn: boolean): Dealt {
  if (before.mode.type !== 'watching' || !before.mode.isReviewing) return before;
  const at = plan.mistake.move - 1;
  // The page of a replay hears where it is.
  const state = seek(before, at);
  if (state.mode.type !== 'watching') return before;
  let game = soFar(atMove(state.mode.game, at).game);
  let steps: Step[] = [];
  for (const move of moves) {
    const taken = take(game, formatTurn(move));
    [game, steps] = [taken.game, taken.result.ok ? taken.result.steps : []];
  }
  const shown = { ...state, mode: { ...state.mode, lesson: { ...plan, game } } };
  return report(shown, { type: 'change', kind: 'move', cause: 'player', steps: isOneMoveOn ? steps : [] });
}

/** Shows so many moves of the better line. With none, the table is back at the mistake. */
export function showBetterLine(state: Dealt, mistake: Mistake, made: number): Dealt {
  if (made <= 0) return seek(state, mistake.move - 1);
  const lesson = lessonOf(state);
  const madeBefore = lesson?.type === 'betterLine' && lesson.mistake === mistake ? lesson.made : 0;
  const isAtMistake = state.mode.type === 'watching' && state.mode.game.history.cursor === mistake.move - 1;
  const isOneMoveOn = isAtMistake && lesson?.type !== 'practice' && made === madeBefore + 1;
  return branch(state, { type: 'betterLine', mistake, made }, mistake.instead.slice(0, made), isOneMoveOn);
}

export const practise = (state: Dealt, mistake: Mistake): Dealt =>
  branch(state, { type: 'practice', mistake }, [], false);

/** The player's move in practice. A task then judges it. */
export function tryMove(state: Dealt, move: Move, aim?: Pile): Dealt {
  const lesson = lessonOf(state);
  if (lesson?.type !== 'practice' || lesson.tried) return state;
  const result = play(lesson.game.history.position, move);
  if (!result.ok) return report(state, { type: 'refusal', move, reason: result.reason, aim });
  return branch(state, { type: 'practice', mistake: lesson.mistake, tried: move }, [move], true);
}

export function takeJudgement(state: Dealt, judgement: Judgement): Dealt {
  const { mode } = state;
  if (mode.type !== 'watching' || mode.lesson?.type !== 'practice') return state;
  return { ...state, mode: { ...mode, lesson: { ...mode.lesson, judgement } } };
}
