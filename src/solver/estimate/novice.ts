// A model of a player who knows the rules and little more. The grade of a deal is how far it gets with it.

import type { Position } from '../../engine/position.js';
import { copyCards, has, isAllHome } from '../packed/board.js';
import { Expander, type Frontier } from '../packed/expand.js';
import { type Bitboard, DECK_SIZE, Field } from '../packed/fields.js';
import { mix } from '../packed/tree.js';
import { cardOf, goesHome, type PackedMove } from '../packed/packed-move.js';
import { pack } from '../packed/packing.js';

const GAMES = 32;
const MAX_PLAYS = 160;

/** How likely each kind of play is to be taken when it comes up. */
const enum Appeal {
  FreesReserve = 0.95,
  Home = 0.8,
  FromWaste = 0.6,
  Shuffle = 0.1,
}

/** Takes or passes over each play as it comes up, by its kind alone, and so never by a card that is still hidden. */
class Novice implements Frontier {
  readonly #board: Bitboard;
  readonly #next: Bitboard;
  readonly #expander: Expander;
  #hasChosen = false;
  #hasOptions = false;
  #luck = 1;

  constructor(start: Bitboard) {
    this.#board = start.slice();
    this.#next = start.slice();
    this.#expander = new Expander(this.#board, this);
  }

  /** Plays one game, and gives the share of the cards that got home. */
  play(start: Bitboard): number {
    const [board, next] = [this.#board, this.#next];
    copyCards(start, next);
    for (let plays = 0; plays < MAX_PLAYS && !isAllHome(next); plays++) {
      copyCards(next, board);
      this.#hasChosen = false;
      this.#hasOptions = false;
      this.#expander.expand();
      if (!this.#hasOptions) break;
    }
    return next[Field.HomeSize] / DECK_SIZE;
  }

  add(board: Bitboard, move: PackedMove): void {
    this.#hasOptions = true;
    if (this.#hasChosen) return;
    this.#luck = mix(this.#luck, 1);
    if ((this.#luck >>> 0) / 2 ** 32 >= this.#appealOf(move)) return;
    this.#hasChosen = true;
    copyCards(board, this.#next);
  }

  #appealOf(move: PackedMove): number {
    const board = this.#board;
    const card = cardOf(move);
    if (has(board, Field.Talon, card)) return goesHome(move) ? Appeal.Home : Appeal.FromWaste;
    if (!has(board, Field.Columns, card) || has(board, Field.Bottoms, card)) return Appeal.FreesReserve;
    return goesHome(move) ? Appeal.Home : Appeal.Shuffle;
  }
}

/** From 0 to 1: the share of the cards that the novice gets home, over some games of this deal. */
export function* easeOf(position: Position): Generator<void, number> {
  const start = pack(position);
  const novice = new Novice(start);
  let total = 0;
  for (let game = 0; game < GAMES; game++) {
    total += novice.play(start);
    yield;
  }
  return total / GAMES;
}
