// Players that see only what a person would, each playing a deal to its end with no undo.

import type { Card } from '../../src/engine/cards.js';
import { type Move, playLegal } from '../../src/engine/moves.js';
import { isWon, type Position } from '../../src/engine/position.js';
import { hiddenCards } from '../../src/saves/sight.js';
import { formatTurn } from '../../src/saves/turns.js';
import type { ReviewedGame } from '../../src/coach/review/review.js';
import { usefulMove } from '../../src/coach/hints/useful-moves.js';
import type { Line } from '../../src/solver/estimate/hindsight.js';
import type { Measure } from '../../src/solver/estimate/measure.js';

export type Player = (position: Position, unseen: Card[]) => Move[];

/** The game that a player makes of a deal. It ends the game by giving no moves. */
export function playOut(player: Player, start: Position): Line {
  const line: Line = [{ position: start, unseen: hiddenCards(start) }];
  for (let view = line[0]; !isWon(view.position);) {
    const moves = player(view.position, view.unseen);
    if (moves.length === 0) break;
    for (const move of moves) {
      const { position } = playLegal(view.position, move);
      view.played = move;
      view = { position, unseen: hiddenCards(position) };
      line.push(view);
    }
  }
  return line;
}

export const reviewedGameOf = (line: Line, measure: Measure): ReviewedGame => ({
  measure,
  start: line[0].position,
  codes: line.flatMap(({ played }) => (played ? formatTurn(played) : [])),
  unseenAt: [],
});

export const wins = (player: Player, start: Position): boolean =>
  playOut(player, start).some(({ position }) => isWon(position));

/** Takes the first gain in sight: from the reserve, then to a foundation, then from the waste. */
export const greedy: Player = (position) => [usefulMove(position) ?? []].flat();
