import type { Card } from '../../engine/cards.js';
import { CanfieldError } from '../../base/errors.js';
import { countHome, isWon, type Position } from '../../engine/position.js';
import { hiddenCards } from '../../saves/sight.js';
import { parseTurn, takeTurn } from '../../saves/turns.js';
import type { View } from '../../solver/estimate/arrangements.js';
import type { Hindsight, Line } from '../../solver/estimate/hindsight.js';
import type { Measure } from '../../solver/estimate/measure.js';
import type { Solver } from '../../solver/jobs.js';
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
  /** How many cards are on the foundations at the end. */
  cardsHome?: number;
  /** The position that `hindsight.win` starts from. */
  lastWinnable?: Position;
  /** The work done, from which a stopped review goes on. */
  assessments: Assessments;
}

export interface ReviewedGame {
  measure: Measure;
  start: Position;
  /** The start of the same cards with auto-play off, if it is on. */
  manualStart?: Position;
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

interface Means extends Pick<Solver, 'runJob' | 'workers'> {
  signal: AbortSignal;
  report: (progress: ReviewProgress) => void;
}

/** For the deal with auto-play off. */
const MANUAL_POSITIONS = 600_000;

/** Goes on from `begun`, and reports each finding as it is made. No job depends on another, so their order changes none. */
export async function reviewGame(
  game: ReviewedGame,
  begun: ReviewProgress,
  { runJob, workers = 1, signal, report }: Means,
): Promise<ReviewProgress> {
  const { measure } = game;
  const line = await inSlices(lineOf(game), signal);
  const starts = stretchStartsOf(line);
  const end = line[begun.moves].position;
  const waiting = [...starts];
  let progress: ReviewProgress = { ...begun, isWon: isWon(end), cardsHome: countHome(end) };
  const add = (findings: Partial<ReviewProgress>): void => {
    signal.throwIfAborted();
    progress = { ...progress, ...findings };
    report(progress);
  };

  async function lookBack(): Promise<void> {
    if (progress.hindsight) return;
    const hindsight = await runJob({ type: 'hindsight', line }, signal);
    const { deal, loss } = hindsight;
    const position = deal === 'unwinnable' && game.manualStart;
    const manual = position && (await runJob({ type: 'search', position, maxPositions: MANUAL_POSITIONS }, signal));
    if (manual && manual.verdict === 'winnable') hindsight.needsAutoPlayOff = true;
    add({ hindsight, lastWinnable: loss ? line[loss.move - 1].position : end });
    // The move that lost the game is the likeliest mistake, so it comes next.
    const likeliest = starts.findLast((start) => loss && start < loss.move);
    waiting.sort((one, other) => Number(other === likeliest) - Number(one === likeliest));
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

  async function work(worker: number): Promise<void> {
    if (worker === 0) await lookBack();
    for (let start = waiting.shift(); start !== undefined; start = waiting.shift()) await assessFrom(start);
  }

  await Promise.all(Array.from({ length: workers }, (_, worker) => work(worker)));
  return { ...progress, stage: 'done' };
}
