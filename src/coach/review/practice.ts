// Practice runs from a mistake's position until a move loses the chance, or the play that matters is made.

import type { Card } from '../../engine/cards.js';
import { type Move, playLegal } from '../../engine/moves.js';
import { isWon, pileOf, type Position } from '../../engine/position.js';
import { isStuck } from '../../engine/progress.js';
import { hiddenCards } from '../../saves/sight.js';
import { showsUnseen, untilShown, type View } from '../../solver/estimate/arrangements.js';
import { isSameMove, positionAfter } from '../../solver/estimate/lines.js';
import { clearChange, type Measure } from '../../solver/estimate/measure.js';
import type { TryResult } from '../../solver/estimate/try-move.js';
import type { JobRunner } from '../../solver/jobs.js';
import { placeOn } from './branches.js';
import { costOf, type Mistake } from './mistakes.js';

/** `goesOn` means that nothing is lost so far, and that the play that matters is still to come. */
export type Judgement = { verdict: 'goesOn' | 'unsure' } | ({ verdict: 'keeps' | 'loses' } & TryResult);

/** The last of the moves that have been tried from a mistake's position. */
interface LastTry extends View {
  move: Move;
  after: Position;
  /** How many moves of the better line lead to the position, if any do. */
  place?: number;
}

function lastTryOf({ view, instead }: Mistake, tried: Move[]): LastTry {
  const position = positionAfter(view.position, tried.slice(0, -1));
  const unseen = view.unseen.filter((card) => hiddenCards(position).includes(card));
  const move = tried[tried.length - 1];
  const place = placeOn(view.position, instead, position);
  return { position, unseen, move, after: playLegal(position, move).position, place };
}

/** Whether more draws lead back to this position, or a look at unseen cards is all that this one does. */
function isFreeDraw({ position, move, after }: LastTry): boolean {
  const { rules, stock, waste } = position;
  const comesRound = rules.redeals === 'unlimited' && (stock.length === 0 || waste.length % rules.draw === 0);
  return move.type === 'draw' && comesRound && after.stock.length + after.waste.length === stock.length + waste.length;
}

/** The judgement of the last move, where it needs no search. */
export function judgeAtOnce(mistake: Mistake, tried: Move[]): Judgement | undefined {
  const { played, instead, keyMove, reason, chances } = mistake;
  const last = lastTryOf(mistake, tried);
  const { move, place } = last;
  if (place === 0 && isSameMove(move, played)) {
    return { verdict: 'loses', best: chances.best, chance: chances.played, reason };
  }
  if (place !== undefined && place < instead.length && isSameMove(move, instead[place])) {
    return place < keyMove ? { verdict: 'goesOn' } : { verdict: 'keeps', best: chances.best, chance: chances.best };
  }
  return isFreeDraw(last) ? { verdict: 'goesOn' } : undefined;
}

/** Another way is as good as the better line once it has played the same card, or has nothing left to decide. */
function isFarEnough({ instead, keyMove }: Mistake, last: LastTry): boolean {
  const { position, after } = last;
  const key = instead[keyMove];
  const hasMoved = (card: Card): boolean =>
    pileOf(after, card) !== pileOf(position, card) && ![...after.stock, ...after.waste].includes(card);
  return (key.type === 'play' && hasMoved(key.card)) || showsUnseen(last, after) || isWon(after) || isStuck(after);
}

/** Judges the last of some legal moves from the position before a mistake. Rejects if the signal aborts first. */
export async function judgePractice(
  mistake: Mistake,
  tried: Move[],
  { measure, runJob, signal }: { measure: Measure; runJob: JobRunner; signal?: AbortSignal },
): Promise<Judgement> {
  const known = judgeAtOnce(mistake, tried);
  if (known) return known;
  const last = lastTryOf(mistake, tried);
  const { position, unseen, move, place } = last;
  // Only the part of the better line that ends at its first unseen card has been weighed.
  const rest = place === undefined ? [] : untilShown(mistake.view, mistake.instead).slice(place);
  const isWeighed = rest.length > 0 && showsUnseen(last, positionAfter(position, rest));
  const tolerance = Math.min(clearChange(measure, mistake.chances.best), costOf(mistake) / 2);
  const better = isWeighed ? rest : undefined;
  const result = await runJob(
    { type: 'tryMove', tried: { position, unseen, move, better, tolerance }, measure },
    signal,
  );
  if (!result) return { verdict: 'unsure' };
  if (result.reason) return { verdict: 'loses', ...result };
  return isFarEnough(mistake, last) ? { verdict: 'keeps', ...result } : { verdict: 'goesOn' };
}
