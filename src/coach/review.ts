import type { Card } from '../engine/cards.js';
import { CanfieldError } from '../engine/errors.js';
import { isWon, type Position } from '../engine/position.js';
import { hiddenCards } from '../saves/sight.js';
import { parseTurn, takeTurn } from '../saves/turns.js';
import type { View } from '../solver/coach/arrangements.js';
import type { Findings, Line, Review } from '../solver/coach/judge.js';
import type { JobRunner } from '../solver/jobs.js';
import { inSlices } from '../solver/slices.js';

/** A review as far as it has got. */
export interface ReviewProgress {
  stage: 'running' | 'stopped' | 'done';
  /** How many moves it covers. */
  moves: number;
  findings?: Findings;
  isWon?: boolean;
  /** The position before the turning point. */
  lastWinnable?: Position;
  /** Those known so far, from the deal on. */
  chances: Review['chances'];
}

export interface ReviewedGame {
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

/** Cuts the line wherever a card comes to light. */
export function stretchesOf(line: Line): Line[] {
  const stretches: Line[] = [];
  for (const [index, view] of line.entries()) {
    if (view.unseen.length === line[index - 1]?.unseen.length) stretches[stretches.length - 1].push(view);
    else stretches.push([view]);
  }
  return stretches;
}

/** Finds the turning point, and then the chances from the deal on. It goes on from `begun`, and reports as it goes. */
export async function reviewGame(
  game: ReviewedGame,
  begun: ReviewProgress,
  { runJob, signal, report }: { runJob: JobRunner; signal: AbortSignal; report: (progress: ReviewProgress) => void },
): Promise<ReviewProgress> {
  const line = await inSlices(lineOf(game), signal);
  const findings = begun.findings ?? (await runJob({ type: 'judge', line }, signal));
  const lastWinnable = findings.turningPoint ? line[findings.turningPoint.move - 1].position : undefined;
  let progress: ReviewProgress = { ...begun, findings, lastWinnable, isWon: isWon(line[begun.moves].position) };
  for (const stretch of stretchesOf(line.slice(progress.chances.length))) {
    report(progress);
    progress = { ...progress, chances: [...progress.chances, ...(await runJob({ type: 'chances', stretch }, signal))] };
  }
  return { ...progress, stage: 'done' };
}
