import type { Card } from '../../engine/cards.js';
import { CanfieldError } from '../../base/errors.js';
import { isWon, type Position } from '../../engine/position.js';
import { hiddenCards } from '../../saves/sight.js';
import { parseTurn, takeTurn } from '../../saves/turns.js';
import type { View } from '../../solver/estimate/arrangements.js';
import type { Hindsight, Line } from '../../solver/estimate/hindsight.js';
import type { Measure } from '../../solver/estimate/measure.js';
import type { JobRunner } from '../../solver/jobs.js';
import { inSlices } from '../../base/slices.js';
import { type Assessments, type Course, courseOf } from './course.js';
import { costOf, type Mistake, mistakesIn } from './mistakes.js';

/** A review as far as it has got. Its course fills in from the deal on. */
export interface ReviewProgress extends Course {
  stage: 'running' | 'stopped' | 'done';
  /** How many moves it covers. */
  moves: number;
  measure: Measure;
  /** Those found so far, worst first. The graph may not have got to them yet. */
  mistakes: Mistake[];
  hindsight?: Hindsight;
  isWon?: boolean;
  /** The position before the move of `hindsight.loss`. */
  lastWinnable?: Position;
  /** The work done, from which a stopped review goes on. */
  assessments: Assessments;
}

export interface ReviewedGame {
  measure: Measure;
  start: Position;
  codes: string[];
  /** What was unseen at each position, where that is known. Undone moves may have shown more than these do. */
  unseenAt: (Card[] | undefined)[];
}

/** Every position of the game is held at once. */
export const MAX_REVIEWED_MOVES = 10_000;

export function checkReviewable(moves: number): void {
  if (moves <= MAX_REVIEWED_MOVES) return;
  throw new CanfieldError(`A game of ${moves} moves is too long to review; the limit is ${MAX_REVIEWED_MOVES}.`);
}

function viewOf(position: Position, unseen?: Card[]): View {
  return { position, unseen: hiddenCards(position).filter((card) => unseen?.includes(card) ?? true) };
}

function* lineOf({ start, codes, unseenAt }: ReviewedGame): Generator<void, Line> {
  const line: Line = [viewOf(start, unseenAt[0])];
  for (const code of codes) {
    const view = line[line.length - 1];
    const turn = parseTurn(code);
    const result = takeTurn(view.position, turn);
    if (!result.ok) throw new Error(`The turn ${code} of the history is refused (${result.reason}).`);
    if (turn.type !== 'finish') view.played = turn;
    line.push(viewOf(result.position, unseenAt[line.length] ?? view.unseen));
    yield;
  }
  return line;
}

export const beginReview = ({ codes, measure }: ReviewedGame): ReviewProgress => ({
  stage: 'running',
  moves: codes.length,
  measure,
  chances: [],
  decided: [],
  luck: [],
  costs: { decisions: 0, luck: 0 },
  mistakes: [],
  assessments: {},
});

/** A stretch starts at the deal, wherever a card has come to light, and after an auto finish. */
const stretchStartsOf = (line: Line): number[] =>
  [...line.keys()].filter(
    (index) => !line[index - 1]?.played || line[index].unseen.length < line[index - 1].unseen.length,
  );

/** Goes on from `begun`, and reports each finding as it is made. */
export async function reviewGame(
  game: ReviewedGame,
  begun: ReviewProgress,
  { runJob, signal, report }: { runJob: JobRunner; signal: AbortSignal; report: (progress: ReviewProgress) => void },
): Promise<ReviewProgress> {
  const { measure } = game;
  const line = await inSlices(lineOf(game), signal);
  const starts = stretchStartsOf(line);
  let progress: ReviewProgress = { ...begun, isWon: isWon(line[begun.moves].position) };
  const add = (findings: Partial<ReviewProgress>): void => {
    signal.throwIfAborted();
    progress = { ...progress, ...findings };
    report(progress);
  };

  async function lookBack(): Promise<void> {
    if (progress.hindsight) return;
    const hindsight = await runJob({ type: 'hindsight', line }, signal);
    add({ hindsight, lastWinnable: hindsight.loss ? line[hindsight.loss.move - 1].position : undefined });
  }

  async function assessFrom(start: number): Promise<void> {
    if (progress.assessments[start]) return;
    const { position, unseen } = line[start];
    const moves = line.slice(start, starts[starts.indexOf(start) + 1]).flatMap(({ played }) => played ?? []);
    const assessment = await runJob({ type: 'assess', stretch: { position, unseen, moves }, measure }, signal);
    const assessments = { ...progress.assessments, [start]: assessment };
    const mistakes = [...progress.mistakes, ...mistakesIn(line, start, assessment)];
    mistakes.sort((one, other) => costOf(other) - costOf(one) || one.move - other.move);
    add({ assessments, mistakes, ...courseOf(line, starts, assessments, measure) });
  }

  // The move that lost the game is the likeliest mistake, so it comes first. Where cards pay, a win is an afterthought.
  if (measure === 'win') await lookBack();
  const loss = progress.hindsight?.loss;
  if (loss) await assessFrom(starts.findLast((start) => start < loss.move) ?? 0);
  for (const start of starts) await assessFrom(start);
  await lookBack();
  return { ...progress, stage: 'done' };
}
