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

export const enum Build {
  Alternate,
  Suit,
  Any,
}

export const enum Runs {
  Any,
  TopOrWhole,
  Whole,
}

export const enum Field {
  // A set of cards takes two fields, one for each side.
  /** The stock and the waste together. */
  Talon = 0,
  Columns = 2,
  /** The cards that columns start with. */
  Bottoms = 4,
  Home = 6,
  ReserveSize = 8,
  TalonSize,
  WasteSize,
  RedealsLeft,
  EmptyColumns,
  HomeSize,

  // With the sets above, these two fix every column. A search keeps them only where twins differ.
  /** The cards that lie on a parent of the other side. */
  Crossed,
  /** The cards that lie on a parent of their own colour. */
  Alike = Crossed + 2,

  // These two narrow the moves worth trying, and are not handed on to the next position.
  /** The card just taken from an open talon, which the next move must make use of, or `NO_CARD`. */
  Taken = Alike + 2,
  /** 1 if the moves after a redeal are left to another position. */
  LastPass,

  // These stand for the rules, which no move changes.
  DrawSize,
  /** The kinds that go home by themselves. */
  Automatic,
  /** The kinds worth building on. */
  Holders,
  /** A value of `Build`. */
  Build,
  /** A value of `Runs`. */
  Runs,
  /** 1 if a card of a column may move to an empty one. */
  SpacesTakeRuns,
  /** 1 if the reserve fills an empty column by itself. */
  Refills,
  /** 1 if auto-play can take a card that is still of use in the columns. */
  AutoPlayHurts,
  /** 1 unless a run can always move to the twin of the card beneath it and back, and set nothing off. */
  TwinsDiffer,

  // Lists of cards.
  ReserveCards,
  /** The talon of the first position, in the order that its cards are turned. */
  FirstTalon = ReserveCards + List.Length,
  /** What was left of it at the last `listTalon`. Taking cards from the waste leaves the part below them true. */
  TalonCards = FirstTalon + List.Length,
  End = TalonCards + List.Length,
}
