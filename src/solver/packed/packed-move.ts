import { cardAfter, type PackedCard, Ring, type Side } from './kinds.js';

/** Where a card goes. The first four are its parents, the cards one rank higher, with the parent's side in bit 0. */
export const enum Landing {
  /** Onto the other colour's parent of side 0, or, unless twins differ, whichever of the two is free. */
  Parent,
  /** Onto the other colour's parent of side 1. */
  OtherParent,
  /** Onto its own colour's parent of side 0. */
  AlikeParent,
  OtherAlikeParent,
  EmptyColumn,
  Home,
}

/** How many of the landings are parents. */
export const PARENTS: number = Landing.EmptyColumn;

/** Some draws, and then a card to its landing. A single move is `DRAW`, or a play with no draws. */
export type PackedMove = number;

/** Where each part of a move starts, from the card in its lowest bits. */
const enum MoveBits {
  Landing = 6,
  Draws = 9,
  CardMask = (1 << Landing) - 1,
  LandingMask = (1 << (Draws - Landing)) - 1,
}

export const DRAW: PackedMove = -1;
/** In place of a single move: it is made already, or cannot be. */
export const NO_MOVE: PackedMove = -2;

export const packMove = (card: PackedCard, landing: Landing, draws: number): PackedMove =>
  card | (landing << MoveBits.Landing) | (draws << MoveBits.Draws);

export const cardOf = (move: PackedMove): PackedCard => move & MoveBits.CardMask;
export const landingOf = (move: PackedMove): Landing => (move >> MoveBits.Landing) & MoveBits.LandingMask;
export const drawsOf = (move: PackedMove): number => move >> MoveBits.Draws;
export const goesHome = (move: PackedMove): boolean => landingOf(move) === Landing.Home;

/** What is left of a move after one draw. */
export const afterDraw = (move: PackedMove): PackedMove => (drawsOf(move) > 0 ? move - (1 << MoveBits.Draws) : move);

export const ontoParent = (side: Side, isAlike: boolean): Landing =>
  (isAlike ? Landing.AlikeParent : Landing.Parent) + side;

// These take only a landing that is a parent.
export const parentSide = (landing: Landing): Side => landing & 1;
export const isAlike = (landing: Landing): boolean => landing >= Landing.AlikeParent;

/** The landing on the same parent's twin. */
export const twinLanding = (landing: Landing): Landing => landing ^ 1;

/** How far round the ring of kinds the parent is. */
export const stepsTo = (landing: Landing): number => (isAlike(landing) ? Ring.NextInSuit : 1);

export const parentAt = (card: PackedCard, landing: Landing): PackedCard =>
  cardAfter(card, stepsTo(landing), parentSide(landing));
