// A review's lines, and practice. Both are played on a copy, so they change no game and no record.
import { type Branch, isSameBranch, placeOn } from '../../coach/review/branches.js';
import { keyOf } from '../../coach/hints/hints.js';
import type { Mistake } from '../../coach/review/mistakes.js';
import { judgeAtOnce, type Judgement } from '../../coach/review/practice.js';
import { type Move, play } from '../../engine/moves.js';
import type { Pile, Step } from '../../engine/position.js';
import { formatTurn } from '../../saves/turns.js';
import { atMove, soFar, take } from '../game.js';
import { showChange } from '../play/announce.js';
import { showRefusal } from '../play/moves.js';
import { seek } from '../play/replay.js';
import { say } from '../screen.js';
import { type Dealt, type Lesson, lessonOf, type Practice } from '../state.js';

type Plan = Omit<Extract<Lesson, { type: 'branch' }>, 'game'> | Omit<Practice, 'game'>;

export const awaitsMove = ({ lesson }: { lesson?: Lesson }): boolean =>
  lesson?.type === 'practice' && lesson.judgement?.verdict === 'goesOn';

/** Shows the position where the plan leaves the game, with these moves made. `distance` is from what is shown now. */
function branchOff(before: Dealt, plan: Plan, moves: Move[], distance: number): Dealt {
  if (before.mode.type !== 'watching' || !before.mode.isReviewing) return before;
  // The page of a replay hears where it is.
  const state = seek(before, plan.at);
  if (state.mode.type !== 'watching') return before;
  let game = soFar(atMove(state.mode.game, plan.at).game);
  let steps: Step[] = [];
  for (const move of moves) {
    const taken = take(game, formatTurn(move));
    [game, steps] = [taken.game, taken.result.ok ? taken.result.steps : []];
  }
  const shown = { ...state, mode: { ...state.mode, lesson: { ...plan, game } } };
  return showChange(before, shown, { kind: distance < 0 ? 'undo' : 'move', steps: distance === 1 ? steps : [] });
}

/** Shows so many moves of a line. With none, the table is back in the game. */
export function showBranch(state: Dealt, branch: Branch, made: number): Dealt {
  const { at, moves } = branch;
  if (made <= 0) return seek(state, at);
  const lesson = lessonOf(state);
  const isAtStart = !lesson && state.mode.type === 'watching' && state.mode.game.history.cursor === at;
  const isOnBranch = lesson?.type === 'branch' && isSameBranch(lesson.branch, branch);
  const distance = isOnBranch ? made - lesson.made : Number(isAtStart) * made;
  return branchOff(state, { type: 'branch', at, branch, made }, moves.slice(0, made), distance);
}

export const practise = (state: Dealt, mistake: Mistake): Dealt =>
  branchOff(
    state,
    { type: 'practice', at: mistake.move - 1, mistake, tried: [], judgement: { verdict: 'goesOn' } },
    [],
    0,
  );

/** The player's move in practice. A task judges it if that takes a search. */
export function tryMove(state: Dealt, move: Move, aim?: Pile): Dealt {
  const lesson = lessonOf(state);
  if (lesson?.type !== 'practice' || !awaitsMove({ lesson })) return state;
  const result = play(lesson.game.history.position, move);
  if (!result.ok) return showRefusal(state, move, result.reason, aim);
  const tried = [...lesson.tried, move];
  return branchOff(state, { ...lesson, tried, judgement: judgeAtOnce(lesson.mistake, tried) }, tried, 1);
}

export function takeJudgement(state: Dealt, judgement: Judgement): Dealt {
  const { mode } = state;
  if (mode.type !== 'watching' || mode.lesson?.type !== 'practice') return state;
  return say({ ...state, mode: { ...mode, lesson: { ...mode.lesson, judgement } } }, { type: 'judged' });
}

/** A line in view during play. `made` is how far along it the table is, and is absent if the player has left it. */
export interface Guide {
  branch: Branch;
  made?: number;
}

/** The line stays until it is played to its end, or the game goes back before its start. */
export function guideOf({ guide: branch, mode, table }: Dealt): Guide | undefined {
  const { history } = table.game;
  if (!branch || mode.type !== 'playing' || history.cursor < branch.at) return undefined;
  const { at, start, moves } = branch;
  if (keyOf(history.outcomeAt(at).position) !== keyOf(start)) return undefined;
  const made = placeOn(start, moves, history.position);
  const isOver = made === undefined ? history.cursor - at > moves.length : made === moves.length;
  return isOver ? undefined : { branch, made };
}
