// A mistake's better line, and practice. Both are played on a copy, so they change no game and no record.
import type { Mistake } from '../../coach/review/mistakes.js';
import type { Judgement } from '../../coach/review/practice.js';
import { type Move, play } from '../../engine/moves.js';
import type { Pile, Step } from '../../engine/position.js';
import { formatTurn } from '../../saves/turns.js';
import { atMove, soFar, take } from '../game.js';
import { showChange } from '../play/announce.js';
import { showRefusal } from '../play/moves.js';
import { seek } from '../play/replay.js';
import { say } from '../screen.js';
import { type Dealt, type Lesson, lessonOf } from '../state.js';

type Plan = Omit<Extract<Lesson, { type: 'betterLine' }>, 'game'> | Omit<Extract<Lesson, { type: 'practice' }>, 'game'>;

export const awaitsMove = ({ lesson }: { lesson?: Lesson }): boolean => lesson?.type === 'practice' && !lesson.tried;

/** Shows the position before the mistake, with these moves made in its place. `distance` is from what is shown now. */
function branch(before: Dealt, plan: Plan, moves: Move[], distance: number): Dealt {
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
  return showChange(before, shown, { kind: distance < 0 ? 'undo' : 'move', steps: distance === 1 ? steps : [] });
}

/** Shows so many moves of the better line. With none, the table is back at the mistake. */
export function showBetterLine(state: Dealt, mistake: Mistake, made: number): Dealt {
  if (made <= 0) return seek(state, mistake.move - 1);
  const lesson = lessonOf(state);
  const madeBefore = lesson?.type === 'betterLine' && lesson.mistake === mistake ? lesson.made : 0;
  const isAtMistake = state.mode.type === 'watching' && state.mode.game.history.cursor === mistake.move - 1;
  const distance = isAtMistake && lesson?.type !== 'practice' ? made - madeBefore : 0;
  return branch(state, { type: 'betterLine', mistake, made }, mistake.instead.slice(0, made), distance);
}

export const practise = (state: Dealt, mistake: Mistake): Dealt => branch(state, { type: 'practice', mistake }, [], 0);

/** The player's move in practice. A task then judges it. */
export function tryMove(state: Dealt, move: Move, aim?: Pile): Dealt {
  const lesson = lessonOf(state);
  if (lesson?.type !== 'practice' || lesson.tried) return state;
  const result = play(lesson.game.history.position, move);
  if (!result.ok) return showRefusal(state, move, result.reason, aim);
  return branch(state, { type: 'practice', mistake: lesson.mistake, tried: move }, [move], 1);
}

export function takeJudgement(state: Dealt, judgement: Judgement): Dealt {
  const { mode } = state;
  if (mode.type !== 'watching' || mode.lesson?.type !== 'practice') return state;
  return say({ ...state, mode: { ...mode, lesson: { ...mode.lesson, judgement } } }, { type: 'judged' });
}
