import type { Card } from '../engine/cards.js';
import { type Move, play, type Play, playLegal } from '../engine/moves.js';
import { isWon, pileOf, type Position } from '../engine/position.js';
import { positionAfter } from '../solver/coach/position-after.js';

/** Why a fair hint is given. None tells anything of an unseen card. */
export type Reason =
  | {
      type: 'showsStock' | 'freesReserve' | 'changesPass' | 'leadsToWin' | 'nearsReserve' | 'nearsUnseen' | 'noWinSeen';
    }
  | { type: 'bringsUp' | 'makesWay'; card: Card };

const isPlay = (move?: Move): move is Play => move?.type === 'play';

/** In draw 3, a card taken from the waste moves up all that come after it. */
function shiftsNextPass(position: Position, { card }: Play): boolean {
  const { rules, redealsUsed, stock } = position;
  return rules.draw > 1 && redealsUsed !== rules.redeals && stock.length > 1 && pileOf(position, card) === 'waste';
}

/** What the first move of a plan does by itself, or for the play that follows it. */
function nearReason(position: Position, unseen: Card[], [move, ...rest]: Move[]): Reason | undefined {
  const { position: after, steps } = playLegal(position, move);
  if (move.type === 'draw' && steps[0].cards.some((card) => unseen.includes(card))) return { type: 'showsStock' };
  if (after.reserve.length < position.reserve.length) return { type: 'freesReserve' };
  if (move.type === 'draw') {
    const card = rest.find(isPlay)?.card;
    const isOnItsWay = card && [...position.stock, ...position.waste].includes(card);
    return isOnItsWay ? { type: 'bringsUp', card } : undefined;
  }
  const [next] = rest;
  if (isPlay(next) && next.card !== move.card && !play(position, next).ok) return { type: 'makesWay', card: next.card };
  return shiftsNextPass(position, move) ? { type: 'changesPass' } : undefined;
}

/** Why to make the first move of a plan that runs to the next unseen card, or to the win. */
export function reasonFor(position: Position, unseen: Card[], plan: Move[]): Reason {
  const near = nearReason(position, unseen, plan);
  if (near) return near;
  const beforeLast = positionAfter(position, plan.slice(0, -1));
  const last = plan[plan.length - 1];
  const end = playLegal(beforeLast, last).position;
  if (unseen.length === 0 && isWon(end)) return { type: 'leadsToWin' };
  // What a draw sets off depends on the cards that it shows.
  const reserveLeft = (isPlay(last) ? end : beforeLast).reserve.length;
  return { type: reserveLeft < position.reserve.length ? 'nearsReserve' : 'nearsUnseen' };
}
