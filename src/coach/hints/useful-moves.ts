import type { Card } from '../../engine/cards.js';
import { type Destination, legalMoves, type Move, type Play } from '../../engine/moves.js';
import { cardsIn, isColumn, pileOf, type Position } from '../../engine/position.js';
import { movesTowardProgress } from '../../engine/progress.js';

function landingMerit(position: Position, to: Destination): number {
  if (to === 'foundation') return 3;
  return cardsIn(position, to).length ? 2 : 1;
}

/** Higher is better: clear the reserve first, then send cards home, then unpack the waste. */
function merit(position: Position, move: Move): number {
  if (move.type === 'draw') return 0;
  const from = pileOf(position, move.card);
  const emptiesColumn = isColumn(from) && cardsIn(position, from)[0] === move.card;
  // A column that only moves to another space makes no room for an open reserve.
  const makesRoom = emptiesColumn && (move.to === 'foundation' || cardsIn(position, move.to).length > 0);
  const freesReserve = from === 'reserve' || (makesRoom && position.reserve.length > 0);
  return (freesReserve ? 4 : 0) + landingMerit(position, move.to);
}

const best = <Kind extends Move>(position: Position, moves: Kind[]): Kind | undefined =>
  moves.sort((a, b) => merit(position, b) - merit(position, a))[0];

/** A good move by rule of thumb, or none if the game is stuck or won. Following these never goes in circles. */
export const usefulMove = (position: Position): Move | undefined => best(position, movesTowardProgress(position));

const playsOf = (position: Position, card: Card): Play[] =>
  legalMoves(position).filter((move): move is Play => move.type === 'play' && move.card === card);

export const destinationsOf = (position: Position, card: Card): Destination[] =>
  playsOf(position, card).map(({ to }) => to);

/** Home, or else the best column. Shifting a whole column to an empty one gains nothing, so it is not offered. */
export function bestPlayOf(position: Position, card: Card): Play | undefined {
  const isWholeColumn = position.columns.some(([first]) => first === card);
  const worthwhile = ({ to }: Play): boolean =>
    !isWholeColumn || to === 'foundation' || cardsIn(position, to).length > 0;
  return best(position, playsOf(position, card).filter(worthwhile));
}
