import type { PackedCard, Side } from './kinds.js';

/** Where a card goes. */
export const enum Landing {
  /** Onto its parent of side 0, or, unless twins differ, whichever parent is free. */
  Parent,
  /** Onto its parent of side 1. */
  OtherParent,
  EmptyColumn,
  Home,
}

/** Some draws, and then a card to its landing. A single move is `DRAW`, or a play with no draws. */
export type PackedMove = number;

/** Where each part of a move starts, from the card in its lowest bits. */
const enum MoveBits {
  Landing = 6,
  Draws = 8,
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

export const ontoParent = (side: Side): Landing => (side === 0 ? Landing.Parent : Landing.OtherParent);

/** The opposite of `ontoParent`. */
export const parentSide = (landing: Landing): Side => (landing === Landing.Parent ? 0 : 1);
