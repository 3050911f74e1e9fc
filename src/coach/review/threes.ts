// How the stock falls in the two lines of a mistake that shifted it.

import type { Card } from '../../engine/cards.js';
import { type Move, playLegal } from '../../engine/moves.js';
import type { Position } from '../../engine/position.js';
import { playedLineOf } from './branches.js';
import type { Mistake } from './mistakes.js';

/** The draws of one pass. The last card of each lands on top, and an unseen card is `null`. */
export type Threes = (Card | null)[][];

/** The draws that turn the card for the last time in a line, from the play or redeal before them. */
function passWith(card: Card, start: Position, moves: Move[]): Card[][] {
  let [position, row, pass]: [Position, Card[][], Card[][]] = [start, [], []];
  for (const move of moves) {
    const { position: next, steps } = playLegal(position, move);
    const [{ from, cards }] = steps;
    row = from === 'stock' ? [...row, cards] : [];
    if (row.at(-1)?.includes(card)) pass = row;
    position = next;
  }
  return pass;
}

/** The card that no longer comes up, with its pass in the better line and after the played move. */
export function threesOf(mistake: Mistake): { card: Card; betterLine: Threes; playedLine: Threes } | undefined {
  const { reason, view, instead, keyMove, refutation } = mistake;
  if (reason.type !== 'shiftsStock' || !refutation || view.position.rules.draw === 1) return undefined;
  const [betterLine, playedLine] = [instead.slice(0, keyMove), playedLineOf(mistake).moves].map((moves) =>
    passWith(reason.card, view.position, moves).map((cards) =>
      cards.map((card) => (view.unseen.includes(card) ? null : card)),
    ),
  );
  return betterLine.length > 0 && playedLine.length > 0 ? { card: reason.card, betterLine, playedLine } : undefined;
}
