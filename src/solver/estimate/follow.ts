// Follows a line from a position other than its own, until one of its plays can no longer be made.

import type { Card } from '../../engine/cards.js';
import { legalMoves, type Move, type Play, play } from '../../engine/moves.js';
import { cardsIn, isColumn, isFoundation, pileOf, type Position, runFrom, topOf } from '../../engine/position.js';
import type { View } from './arrangements.js';
import { DRAW, positionAfter } from './lines.js';
import { type Placing, placingsOf } from './placings.js';

/** Why a card cannot be played as the better line plays it. Each is a claim about the position where following stops. */
export type Obstacle =
  /** The card was in the waste, and the mistake was to draw. */
  | { type: 'drewPast'; card: Card }
  /** No number of draws brings the card to the top of the waste. */
  | { type: 'shiftsStock'; card: Card }
  /** The card that it would lie on is covered, or is on its foundation. No other column takes it. */
  | { type: 'takesPlace' | 'neededInColumn'; card: Card; onto: Card }
  /** No column is empty, and none takes the card. */
  | { type: 'takesSpace'; card: Card }
  /** Other cards lie on it in its column. */
  | { type: 'buries'; card: Card };

export interface Block {
  /** From the position after the mistake to the one that refuses the play. */
  moves: Move[];
  /** The index in the better line of the play that is refused. */
  index: number;
  obstacle?: Obstacle;
  /** True if no play is refused, and the harm is a card that would have gone home by itself at `index`. */
  isAutomatic?: boolean;
}

const isInTalon = ({ stock, waste }: Position, card: Card): boolean => stock.includes(card) || waste.includes(card);

/** The draws until the test is passed. A whole pass in which no card goes home by itself shows that it never will be. */
function drawsUntil(start: Position, passes: (position: Position) => boolean): Move[] | undefined {
  const draws: Move[] = [];
  let sizeAtRedeal: number | undefined;
  for (let position = start; !passes(position); draws.push(DRAW)) {
    const result = play(position, DRAW);
    if (!result.ok) return undefined;
    if (position.stock.length === 0) {
      if (position.waste.length === sizeAtRedeal) return undefined;
      sizeAtRedeal = position.waste.length;
    }
    ({ position } = result);
  }
  return draws;
}

const drawsTo = (start: Position, card: Card): Move[] | undefined =>
  drawsUntil(start, (position) => !isInTalon(position, card) || position.waste.at(-1) === card);

/** The draws that bring the card up, unless they use more of a limited number of redeals than its line does. */
function drawsInTime(start: Position, { card, redealsUsed }: Placing): Move[] | undefined {
  const draws = drawsTo(start, card);
  const isLimited = start.rules.redeals !== 'unlimited';
  const isLate = isLimited && draws?.length && positionAfter(start, draws).redealsUsed > redealsUsed;
  return isLate ? undefined : draws;
}

function seenPlays({ position, unseen }: View): Play[] {
  const isSeen = (card?: Card): boolean => !card || !unseen.includes(card);
  return legalMoves(position).filter(
    (move): move is Play =>
      move.type === 'play' && isSeen(move.card) && (move.to === 'foundation' || isSeen(topOf(position, move.to))),
  );
}

/** Any column will do for a play to a column, and the one with the same top card is best. */
function playsLike(view: View, { card, from, to, onto }: Placing): Move[] | undefined {
  const { position } = view;
  const pile = pileOf(position, card);
  const beneath = cardsIn(position, pile).at(-1 - runFrom(position, card).length);
  const isPlaced = to !== 'foundation' && isColumn(pile) && (!isColumn(from) || beneath === onto);
  if (isPlaced || isFoundation(pile)) return [];
  const plays = seenPlays(view).filter((move) => move.card === card && isColumn(move.to) === isColumn(to));
  const best = plays.find((move) => isColumn(move.to) && topOf(position, move.to) === onto) ?? plays.at(0);
  return best && [best];
}

/** The moves that do here what a line's play did. A card that is in the way is no obstacle if it can simply move aside. */
export function movesFor({ position: start, unseen }: View, placing: Placing): Move[] | undefined {
  const draws = drawsInTime(start, placing);
  if (!draws) return undefined;
  const position = positionAfter(start, draws);
  const asides = seenPlays({ position, unseen }).filter(({ card }) => isColumn(pileOf(position, card)));
  for (const first of [[], ...asides.map((move) => [move])]) {
    const plays = playsLike({ position: positionAfter(position, first), unseen }, placing);
    if (plays) return [...draws, ...first, ...plays];
  }
  return undefined;
}

function obstacleTo(position: Position, { card, to, onto }: Placing): Obstacle | undefined {
  const isCovered = (each: Card): boolean => isColumn(pileOf(position, each)) && runFrom(position, each).length > 1;
  if (to !== 'foundation') {
    if (!onto && position.columns.every(({ length }) => length > 0)) return { type: 'takesSpace', card };
    if (onto && isFoundation(pileOf(position, onto))) return { type: 'neededInColumn', card, onto };
    if (onto && isCovered(onto)) return { type: 'takesPlace', card, onto };
  }
  return isCovered(card) ? { type: 'buries', card } : undefined;
}

/** The draws that show the card going by, in the pass in which its line gets it. */
function drawsPast(start: Position, card: Card, redeals: number): Move[] {
  const least = start.redealsUsed + Math.max(redeals, Number(start.waste.includes(card)));
  return drawsUntil(start, ({ waste, redealsUsed }) => waste.includes(card) && redealsUsed >= least) ?? [];
}

/** Makes the played move, and then the better line's plays in their order. Gives nothing if all can be made. */
export function follow({ position: start, unseen }: View, played: Move, better: Move[]): Block | undefined {
  let position = positionAfter(start, [played]);
  let moves: Move[] = [];
  let { redealsUsed } = start;
  /** Waste cards that go home by themselves in the better line, and did not come up here. */
  const missed: Placing[] = [];
  const isGone = ({ card }: Placing): boolean => !drawsTo(position, card);
  const shift = (placing?: Placing): Obstacle | undefined => placing && { type: 'shiftsStock', card: placing.card };
  for (const placing of placingsOf({ position: start, unseen: [] }, better)) {
    const { card, from, index, draws } = placing;
    const move = better[index];
    const isAutomatic = move.type === 'draw' || move.card !== card;
    if (isAutomatic && (from !== 'waste' || unseen.includes(card))) continue;
    const made = movesFor({ position, unseen }, placing);
    if (made) {
      ({ redealsUsed } = placing);
      position = positionAfter(position, made);
      moves = [...moves, ...made];
      continue;
    }
    if (isAutomatic) {
      missed.push(placing);
      continue;
    }
    const reaching = drawsInTime(position, placing);
    if (reaching) {
      const obstacle = obstacleTo(positionAfter(position, reaching), placing) ?? shift(missed.find(isGone));
      return { moves: [...moves, ...reaching], index, obstacle };
    }
    if (played.type === 'draw' && draws === 0) return { moves, index, obstacle: { type: 'drewPast', card } };
    const passing = drawsPast(position, card, placing.redealsUsed - redealsUsed);
    return { moves: [...moves, ...passing], index, obstacle: shift([placing].find(isGone)) };
  }
  const gone = missed.find(isGone);
  return gone && { moves, index: gone.index, obstacle: shift(gone), isAutomatic: true };
}
