// The lines of a review that a player can step through.

import { type Move, playLegal } from '../../engine/moves.js';
import type { Position } from '../../engine/position.js';
import { keyOf } from '../hints/hints.js';
import type { Mistake } from './mistakes.js';
import type { ReviewProgress } from './review.js';

/** A line that leaves the game after `at` of its moves. Each `kind` is the key of its label. */
export interface Branch {
  kind: 'betterLine' | 'playedLine' | 'winningLine';
  at: number;
  start: Position;
  moves: Move[];
  /** The play that the line's last position refuses. */
  blocked?: Move;
}

export const isSameBranch = (one: Branch, other: Branch): boolean => one.kind === other.kind && one.at === other.at;

export const betterLineOf = ({ move, view, instead }: Mistake): Branch => ({
  kind: 'betterLine',
  at: move - 1,
  start: view.position,
  moves: instead,
});

/** The mistake, and what follows until the better line's play is refused. */
export const playedLineOf = ({ move, view, played, refutation }: Mistake): Branch => ({
  kind: 'playedLine',
  at: move - 1,
  start: view.position,
  moves: [played, ...(refutation?.moves ?? [])],
  blocked: refutation?.blocked,
});

/** Hindsight's win: from before the move that lost the game, or from the end of a game that is not lost. */
export function winningLineOf({ hindsight, lastWinnable, moves, measure }: ReviewProgress): Branch | undefined {
  if (!hindsight?.win?.length || !lastWinnable || measure !== 'win') return undefined;
  const at = hindsight.loss ? hindsight.loss.move - 1 : moves;
  return { kind: 'winningLine', at, start: lastWinnable, moves: hindsight.win };
}

/** The line to play instead, after so many moves of the game. A fair one comes before hindsight's. */
export function adviceAt(review: ReviewProgress, at: number): Branch | undefined {
  const mistake = review.mistakes.find(({ move }) => move === at + 1);
  const advice = mistake ? betterLineOf(mistake) : winningLineOf(review);
  return advice?.at === at ? advice : undefined;
}

/** How many of the moves lead from the start to this position, if any do. Going round the stock rejoins a line. */
export function placeOn(start: Position, moves: Move[], position: Position): number | undefined {
  let reached = start;
  const later = moves.map((move) => keyOf((reached = playLegal(reached, move).position)));
  const place = [keyOf(start), ...later].lastIndexOf(keyOf(position));
  return place < 0 ? undefined : place;
}
