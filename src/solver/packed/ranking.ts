import { countOverBase } from './board.js';
import { type Bitboard, DECK_SIZE, Field, UNLIMITED_REDEALS } from './fields.js';
import { mix } from './tree.js';

/** What a card costs by lying in the reserve or the talon, on top of 1 for not being home. */
const enum Cost {
  Reserve = 4,
  Talon = 2,
}

/** How far a position looks from a win, as a whole number that is 0 at the win. */
export const scoreOf = (reserveSize: number, talonSize: number, homeSize: number): number =>
  Cost.Reserve * reserveSize + Cost.Talon * talonSize + DECK_SIZE - homeSize;

/** The order in which a search takes positions. It decides how soon a win is found, and never whether one is. */
export const enum Order {
  /** By score, and among equals those whose foundations have been seen least: that keeps a search off plateaus. */
  Freshest,
  /** By score, and among equals those with the most draws to come and the fewest cards over a base card. */
  Earliest,
  /** By the draws to come, and among equals by score. It suits a single pass, in which no card comes round again. */
  Abreast,
  /** By score, and among equals those reached in the fewest moves. */
  Shortest,
  /** The same, but with turns for the best score. It finds a win where that finds none, though a longer one. */
  Hasty,
}

const enum Ranks {
  Freshest = 32,
  Other = 256,
}

const enum Sightings {
  Bits = 12,
}

/** Most wins are found within this many positions, just by following the best. */
const GREEDY_POSITIONS = 200;

/** After that, one turn in so many goes to the best. */
const enum Greed {
  Unlimited = 2,
  Limited = 8,
}

/** What a redeal is worth, in cards of the stock. */
const PASS = 34;

export function orderFor(start: Bitboard): Order {
  if (start[Field.RedealsLeft] >= UNLIMITED_REDEALS) return Order.Freshest;
  return start[Field.RedealsLeft] === 0 ? Order.Abreast : Order.Earliest;
}

const scoreOfBoard = (board: Bitboard): number =>
  scoreOf(board[Field.ReserveSize], board[Field.TalonSize], board[Field.HomeSize]);

const stockSize = (board: Bitboard): number => board[Field.TalonSize] - board[Field.WasteSize];
const cardsToDraw = (board: Bitboard): number => board[Field.RedealsLeft] * PASS + stockSize(board);

/** Cards over a base card are hard to shift where runs are not free. Elsewhere a search does not know which they are. */
const tangleOf = (board: Bitboard): number => (board[Field.TwinsDiffer] ? countOverBase(board) : 0);

/** The same for positions that have taken the same cards from the reserve and the talon, and seldom for others. */
export const stageOf = (board: Bitboard): number =>
  mix(mix(mix(0, board[Field.ReserveSize]), board[Field.Talon]), board[Field.Talon + 1]);

/** Gives each position its level and rank in a queue. */
export class Ranking {
  readonly levels: number;
  readonly ranks: number;
  readonly #order: Order;
  /** The stages of a win in a similar game, which come before all else of their level. */
  readonly #guide?: Set<number>;
  readonly #firstCardsToDraw: number;
  /** How many positions have had each state of the foundations and the reserve, by its hash. */
  readonly #sightings = new Int32Array(1 << Sightings.Bits);

  constructor(start: Bitboard, order: Order, guide?: Set<number>) {
    this.#order = order;
    // Every level of a single pass has many positions at one stage, and they would crowd out the rest.
    if (order !== Order.Abreast) this.#guide = guide;
    this.#firstCardsToDraw = cardsToDraw(start);
    // No move raises the score.
    this.levels = scoreOfBoard(start) + 1;
    this.ranks = order === Order.Freshest ? Ranks.Freshest : Ranks.Other;
  }

  /**
   * Whether this turn goes to the lowest level. An early mistake can hide behind a mass of positions that score well,
   * so the other turns sweep through the levels, which plays out fresh lines from near the start.
   */
  isGreedyTurn(turn: number): boolean {
    if (this.#order === Order.Shortest) return false;
    return (
      turn <= GREEDY_POSITIONS ||
      turn % (this.#order === Order.Freshest || this.#order === Order.Hasty ? Greed.Unlimited : Greed.Limited) === 0
    );
  }

  levelOf(board: Bitboard): number {
    return this.#order === Order.Abreast ? stockSize(board) : scoreOfBoard(board);
  }

  /** Call it once for each new position. `afterParent` is the parent's rank plus the single moves from there. */
  rankOf(board: Bitboard, afterParent: number): number {
    if (this.#guide?.has(stageOf(board))) return 0;
    return Math.max(1, Math.min(this.#plainRank(board, afterParent), this.ranks - 1));
  }

  #plainRank(board: Bitboard, afterParent: number): number {
    switch (this.#order) {
      case Order.Freshest:
        return 1 + this.#staleness(board) + 4 * tangleOf(board);
      case Order.Earliest:
        return 1 + this.#firstCardsToDraw - cardsToDraw(board) + 8 * tangleOf(board);
      case Order.Abreast:
        // A card left in the waste is now as hard to free as one in the reserve.
        return (
          scoreOfBoard(board) -
          board[Field.ReserveSize] +
          board[Field.TalonSize] +
          2 * (this.#staleness(board) + tangleOf(board))
        );
      case Order.Shortest:
      case Order.Hasty:
        return afterParent;
    }
  }

  /** Counts a sighting, and gives the number of binary digits in the count of those before it. */
  #staleness(board: Bitboard): number {
    const slot = sightingOf(board);
    const before = this.#sightings[slot];
    this.#sightings[slot] = before + 1;
    return 32 - Math.clz32(before);
  }
}

const sightingOf = (board: Bitboard): number =>
  mix(mix(board[Field.ReserveSize], board[Field.Home] << 6), board[Field.Home + 1]) >>> (32 - Sightings.Bits);
