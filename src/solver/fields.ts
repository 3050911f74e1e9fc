/** A position packed for the search, indexed by `Field` and changed in place. */
export type Bitboard = Int32Array;

export const DECK_SIZE = 52;

/** Not counted down. A line redeals at most once for each card that leaves the talon or goes home, so it needs fewer. */
export const UNLIMITED_REDEALS = 127;
/** In place of a number of redeals: any card of the talon can be played at any time. */
export const OPEN_TALON = 128;

// The solver's enums are const because bundlers inline those, and the search is much slower if it has to look them up.
const enum List {
  /** Room for the whole deck. */
  Length = 52,
}

export const enum Field {
  // A set of cards takes two fields, one for each side.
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

  // These two narrow the moves worth trying, and are not handed on to the next position.
  /** The card just taken from an open talon, which the next move must make use of, or `NO_CARD`. */
  Taken,
  /** 1 if the moves after a redeal are left to another position. */
  LastPass,

  // These stand for the rules, which no move changes.
  DrawSize,
  /** The kinds that go home by themselves. */
  Automatic,
  /** The kinds worth building on. */
  Holders,
  /** 1 if uncovering a card can send it home, so that it matters which twin carries which run. */
  TwinsDiffer,

  // Lists of cards.
  ReserveCards,
  /** The talon of the first position, in the order that its cards are turned. */
  FirstTalon = ReserveCards + List.Length,
  /** What was left of it at the last `listTalon`. Taking cards from the waste leaves the part below them true. */
  TalonCards = FirstTalon + List.Length,
  End = TalonCards + List.Length,
}
