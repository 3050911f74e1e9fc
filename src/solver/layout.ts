// These are const enums because every bundler inlines those, and the search is much slower if it has to look them up.

/** A position packed for the search, and changed in place. */
export type Board = Int32Array;

export const enum Slot {
  // A set of cards takes two slots, one for each side.
  /** The stock and the waste together. */
  Talon = 0,
  Columns = 2,
  /** The cards that columns start with. */
  Bottoms = 4,
  Home = 6,
  /** The kinds whose cards lie on the parent of the other side. With the sets above this fixes every column. */
  Crossed = 8,
  ReserveSize,
  TalonSize,
  WasteSize,
  RedealsLeft,
  EmptyColumns,
  HomeSize,
  /**
   * Narrows the moves worth trying. With an open talon it is the card just taken from there, plus one, which the next
   * move must make use of. Otherwise it is 1 if the moves after a redeal are left to another position.
   */
  Focus,

  // No move changes the slots from here on.
  Draw,
  /** The kinds that go home by themselves. */
  Automatic,
  /** The kinds worth building on. */
  Holders,
  /** Whether uncovering a card can send it home, so that it matters which twin carries which run. */
  Strict,
  ReserveCards,
  /** The talon of the first position, in the order that its cards are turned. */
  FirstTalon = ReserveCards + 52,
  /** What was left of it at the last `listTalon`. Taking cards from the waste leaves the part below them true. */
  TalonCards = FirstTalon + 52,
  End = TalonCards + 52,
}

/** The values of `RedealsLeft` that are not counted down. */
export const enum Redeals {
  /** A line redeals at most once for each card that leaves the talon or goes home, so more would never be used. */
  Unlimited = 127,
  /** The talon is open: any of its cards can be played at any time. */
  Open,
}

/** Where a card goes. */
export const enum Place {
  /** Onto its parent of side 0, or, unless the game is strict, whichever parent is free. */
  Parent,
  /** Onto its parent of side 1. */
  OtherParent,
  Empty,
  Home,
}

/** A move is a number: some draws, then a card to its place. A step is a move without draws, or one of these. */
export const enum Step {
  Draw = 256,
  /** The move is made already, or cannot be. */
  None = 512,
}

export const encode = (card: number, to: Place, draws = 0): number => card | (to << 6) | (draws << 8);
export const cardOf = (move: number): number => move & 63;
export const placeOf = (move: number): Place => (move >> 6) & 3;
export const drawsOf = (move: number): number => move >> 8;
