import type { Card } from '../../engine/cards.js';
import { type Move, play, type Play, playLegal } from '../../engine/moves.js';
import { cardsIn, isWon, pileOf, type Position } from '../../engine/position.js';
import type { View } from '../../solver/estimate/arrangements.js';
import { positionAfter } from '../../solver/estimate/lines.js';
import { passesAfter } from './passes.js';
import { placingsOf } from '../../solver/estimate/placings.js';

/** Why a fair hint is given. Each is a claim about the position, and none tells anything of an unseen card. */
export type Reason =
  /** The draw turns an unseen card. */
  | { type: 'showsStock' }
  /** Draws alone, of which this is the first, get to an unseen card. */
  | { type: 'nearsUnseen' }
  /** So many draws, counting this one and any redeal, turn up a card that the plan then plays or sends home. */
  | { type: 'bringsUp'; card: Card; draws: number }
  /** A card leaves the reserve. */
  | { type: 'freesReserve' }
  /** The plan's next move is of this card, and is not allowed until this one is made. */
  | { type: 'makesWay'; card: Card }
  /** The card goes to a foundation. */
  | { type: 'goesHome' }
  /** No card is unseen, and the plan wins. */
  | { type: 'leadsToWin' }
  /** The plan takes a card from the reserve, and the rest of it cannot be played without this move. */
  | { type: 'nearsReserve' }
  /** A card comes up in the next pass that would not have otherwise. */
  | { type: 'changesPass' }
  /** The move takes the waste's top card, which the next draw would cover. */
  | { type: 'beforeCovered' }
  /** This card lies directly beneath, in a column or the waste. */
  | { type: 'uncovers'; card: Card }
  /** None of those holds: the move starts the plan that did best. */
  | { type: 'bestTried' }
  /** There is no plan, for a win or for more cards home, and the move is only a useful one. */
  | { type: 'noWinSeen' | 'noGainSeen' };

function reasonToDraw(view: View, plan: Move[]): Reason | undefined {
  const { position, unseen } = view;
  const [{ cards, to }] = playLegal(position, plan[0]).steps;
  if (to === 'waste' && cards.some((card) => unseen.includes(card))) return { type: 'showsStock' };
  const first = placingsOf(view, plan).at(0);
  if (first?.from === 'waste') return { type: 'bringsUp', card: first.card, draws: first.draws };
  return !first && position.stock.some((card) => unseen.includes(card)) ? { type: 'nearsUnseen' } : undefined;
}

function canPlayAll(start: Position, line: Move[]): boolean {
  let position = start;
  return line.every((move) => {
    const result = play(position, move);
    if (result.ok) position = result.position;
    return result.ok;
  });
}

function leadsToReserve({ position }: View, plan: Move[]): boolean {
  // What a last draw sets off depends on the cards that it shows.
  const known = plan[plan.length - 1].type === 'draw' ? plan.slice(0, -1) : plan;
  return (
    positionAfter(position, known).reserve.length < position.reserve.length && !canPlayAll(position, known.slice(1))
  );
}

function changesNextPass(view: View, move: Play): boolean {
  const [otherwise, nextPass] = [[], [move]].map((moves) => passesAfter(view, moves)?.at(1));
  return (nextPass ?? []).some((card) => otherwise?.includes(card) === false);
}

function reasonToPlay(view: View, move: Play, plan: Move[]): Reason | undefined {
  const { position, unseen } = view;
  const next = plan.at(1);
  if (playLegal(position, move).position.reserve.length < position.reserve.length) return { type: 'freesReserve' };
  if (next?.type === 'play' && next.card !== move.card && !play(position, next).ok) {
    return { type: 'makesWay', card: next.card };
  }
  if (move.to === 'foundation') return { type: 'goesHome' };
  if (unseen.length === 0 && isWon(positionAfter(position, plan))) return { type: 'leadsToWin' };
  if (leadsToReserve(view, plan)) return { type: 'nearsReserve' };
  if (changesNextPass(view, move)) return { type: 'changesPass' };
  const from = pileOf(position, move.card);
  if (from === 'waste' && position.stock.length > 0) return { type: 'beforeCovered' };
  const pile = cardsIn(position, from);
  const beneath: Card | undefined = pile[pile.indexOf(move.card) - 1];
  return beneath && { type: 'uncovers', card: beneath };
}

/** Why to make the first move of a plan, which runs no further than the next unseen card. */
export function reasonFor(view: View, plan: Move[]): Reason {
  const [move] = plan;
  return (move.type === 'draw' ? reasonToDraw(view, plan) : reasonToPlay(view, move, plan)) ?? { type: 'bestTried' };
}
