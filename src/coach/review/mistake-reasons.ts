// Why a move was a mistake: the first thing that the better line does and that the move got in the way of.

import { columnRefusal } from '../../engine/building.js';
import type { Card } from '../../engine/cards.js';
import { type Destination, type Move, playLegal } from '../../engine/moves.js';
import { isColumn } from '../../engine/position.js';
import type { View } from '../../solver/estimate/arrangements.js';
import { passesAfter } from './passes.js';
import { type Placing, placingsOf } from '../placings.js';

/** Each is a claim about the position and the two lines. `draws` counts the better line's draws and redeals up to then. */
export type MistakeReason =
  /** The move was a draw, which took this card off the top of the waste. The better line plays it before it draws. */
  | { type: 'drewPast'; card: Card; to: Destination }
  /** The better line makes the same move, but only after this card has gone there. */
  | { type: 'playFirst'; card: Card; to: Destination; draws: number }
  /** The move took the place on `onto`, or the empty column if that is `null`, where the better line puts this card. */
  | { type: 'takesPlace'; card: Card; onto: Card | null; draws: number }
  /** The move covered this card, which the better line sends home. */
  | { type: 'buries'; card: Card; draws: number }
  /** The move sent `holder` home, and the better line builds this card on it. */
  | { type: 'neededInColumn'; card: Card; holder: Card; draws: number }
  /** The better line draws to this card and plays it. After the move, draws alone never turn it up. */
  | { type: 'shiftsStock'; card: Card; draws: number }
  /**
   * The better line only draws, with so many cards of the stock unseen. `rivals` are the unseen cards that the move took
   * a place from: they fit on the card that it covered, or on the column's card that it sent home.
   */
  | { type: 'tooSoon'; card: Card; unseen: number; rivals: Card[] }
  /** The better line gets `frees` out of the reserve and does not move the played card first. The move covered `covered`. */
  | { type: 'needless'; card: Card; covered: Card | null; frees: Card; draws: number }
  /** None of those holds. The better line plays this card there: the played card if it goes elsewhere, or else its first. */
  | { type: 'betterPlay'; card: Card; to: Destination; draws: number };

export interface Explanation {
  reason: MistakeReason;
  /** The index in the better line of the move that the reason speaks of. */
  keyMove: number;
}

const naming = (type: 'playFirst' | 'betterPlay', { card, to, draws, index }: Placing): Explanation => ({
  reason: { type, card, to, draws },
  keyMove: index,
});

function explainDraw({ position }: View, better: Move[], placings: Placing[]): Explanation {
  const passed = placings.find(({ card, draws }) => draws === 0 && card === position.waste.at(-1));
  if (passed) return { reason: { type: 'drewPast', card: passed.card, to: passed.to }, keyMove: passed.index };
  return naming(better.some(({ type }) => type === 'draw') ? 'playFirst' : 'betterPlay', placings[0]);
}

function conflictOf(
  played: Placing,
  { card, from, to, onto, draws }: Placing,
  isLost: (card: Card) => boolean,
): MistakeReason | undefined {
  if (card === played.card) return undefined;
  if (played.to === 'foundation' && onto === played.card) return { type: 'neededInColumn', card, holder: onto, draws };
  if (isColumn(to) && to === played.to && onto === played.onto) {
    return { type: 'takesPlace', card, onto: onto ?? null, draws };
  }
  if (card === played.onto && to === 'foundation') return { type: 'buries', card, draws };
  return from === 'waste' && draws > 0 && isLost(card) ? { type: 'shiftsStock', card, draws } : undefined;
}

function tooSoon({ position, unseen }: View, { card, from, to, onto }: Placing): MistakeReason {
  const holder = to === 'foundation' && isColumn(from) ? card : onto;
  const rivals = holder ? unseen.filter((rival) => !columnRefusal(position, rival, holder)).sort() : [];
  return { type: 'tooSoon', card, unseen: position.stock.filter((each) => unseen.includes(each)).length, rivals };
}

function needless({ position, unseen }: View, { card, onto }: Placing, better: Move[]): Explanation | undefined {
  const frees = position.reserve.at(-1);
  let now = position;
  let draws = 0;
  for (const [keyMove, move] of better.entries()) {
    if (move.type === 'draw') draws++;
    const { position: next, steps } = playLegal(now, move);
    // What follows an unseen card of the stock depends on that card.
    for (const { cards, from, to } of steps) {
      const isTurned = from === 'stock' || to === 'stock';
      if (isTurned ? cards.some((each) => unseen.includes(each)) : cards.includes(card)) return undefined;
      if (frees && from === 'reserve') {
        return { reason: { type: 'needless', card, covered: onto ?? null, frees, draws }, keyMove };
      }
    }
    now = next;
  }
  return undefined;
}

function explainPlay(view: View, move: Move, better: Move[], placings: Placing[]): Explanation {
  const [played] = placingsOf(view, [move]);
  if (placings.length === 0) return { reason: tooSoon(view, played), keyMove: better.length - 1 };

  const isSame = ({ card, to, onto }: Placing): boolean =>
    card === played.card && to === played.to && onto === played.onto;
  const later = placings.findIndex(isSame);
  // The move was only early: one play, or draws that send cards home, had to come before it.
  const isEarly =
    later === 1 || (later > 0 && better.findIndex(({ type }) => type === 'play') === placings[later].index);
  if (isEarly) return naming('playFirst', placings[0]);

  const comeUp = played.from === 'waste' ? passesAfter(view, [move])?.flat() : undefined;
  const isLost = (card: Card): boolean => comeUp?.includes(card) === false;
  for (const placing of later < 0 ? placings : placings.slice(0, later)) {
    const reason = conflictOf(played, placing, isLost);
    if (reason) return { reason, keyMove: placing.index };
  }
  if (later > 0) return naming('playFirst', placings[0]);
  const elsewhere = placings.find(({ card, to }) => card === played.card && to !== played.to);
  return needless(view, played, better) ?? naming('betterPlay', elsewhere ?? placings[0]);
}

/** The better line starts with another move than the played one. */
export function explainMistake(view: View, played: Move, better: Move[]): Explanation {
  const placings = placingsOf(view, better);
  return played.type === 'draw' ? explainDraw(view, better, placings) : explainPlay(view, played, better, placings);
}
