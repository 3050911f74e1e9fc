import { type Card, isRed, rankOf, RANKS, suitOf } from '../engine/cards.js';
import { type Move, play } from '../engine/moves.js';
import { COLUMNS as COLUMN_NAMES, pilesOf, type Position } from '../engine/position.js';
import {
  AUTOMATIC,
  BOARD_SIZE,
  BOTTOMS,
  type Board,
  COLUMNS,
  CROSSED,
  DRAW,
  DRAW_MOVE,
  EMPTY_COLUMNS,
  HOLDERS,
  HOME,
  HOME_SIZE,
  REDEALS_LEFT,
  RESERVE_CARDS,
  RESERVE_SIZE,
  STRICT,
  TALON,
  TALON_CARDS,
  TALON_SIZE,
  TO_EMPTY,
  TO_HOME,
  UNLIMITED,
  WASTE_SIZE,
  WASTE_TOP,
  cardOf,
  placeOf,
} from './board.js';
import { BASE_KINDS, EVERY_KIND, SECOND_KINDS, TWIN, parentOf } from './kinds.js';

function packCard({ base }: Position, card: Card): number {
  const rank = (RANKS.indexOf(rankOf(card)) - RANKS.indexOf(base) + 13) % 13;
  return rank + (rank % 2 === +isRed(card) ? 0 : 13) + (suitOf(card) > 'D' ? TWIN : 0);
}

export function pack(position: Position): Board {
  const { rules, reserve, stock, waste, foundations, columns } = position;
  const board = new Int32Array(BOARD_SIZE);
  const packAll = (cards: Card[]): number[] => cards.map((card) => packCard(position, card));
  const include = (set: number, cards: number[]): void =>
    cards.forEach((card) => (board[set + (card >> 5)] |= 1 << card));

  const talon = packAll([...waste, ...[...stock].reverse()]);
  const home = packAll(foundations.flat());
  include(TALON, talon);
  include(HOME, home);
  board.set(talon, TALON_CARDS);
  board.set(packAll(reserve), RESERVE_CARDS);
  board[RESERVE_SIZE] = reserve.length;
  board[TALON_SIZE] = talon.length;
  board[WASTE_SIZE] = waste.length;
  board[WASTE_TOP] = TALON_CARDS + waste.length - 1;
  board[HOME_SIZE] = home.length;
  board[REDEALS_LEFT] =
    rules.redeals === 'unlimited' ? UNLIMITED : Math.min(rules.redeals - position.redealsUsed, UNLIMITED);
  board[DRAW] = rules.draw;
  board[AUTOMATIC] = rules.autoPlay === 'all' ? EVERY_KIND : rules.autoPlay === 'base' ? BASE_KINDS | SECOND_KINDS : 0;
  board[HOLDERS] = board[AUTOMATIC] || rules.buildOnBase === 'forbid' ? EVERY_KIND ^ BASE_KINDS : EVERY_KIND;
  board[STRICT] = +(rules.autoPlay === 'all');

  for (const column of columns.map(packAll)) {
    include(COLUMNS, column);
    include(BOTTOMS, column.slice(0, 1));
    if (!column.length) board[EMPTY_COLUMNS]++;
    column.slice(1).forEach((card, below) => {
      if ((card ^ column[below]) & TWIN) board[CROSSED] |= 1 << card;
      // No deal leads to a covered base card under auto-play, but a composed position may have one.
      if (board[AUTOMATIC] & (1 << column[below])) board[STRICT] = 1;
    });
  }
  return board;
}

/** Turns single draws and plays into the engine's moves, which number the columns. */
export function* unpack(position: Position, line: number[]): Generator<void, Move[]> {
  const cards: Card[] = [];
  for (const card of pilesOf(position).flat()) cards[packCard(position, card)] = card;
  const moves: Move[] = [];
  for (const packed of line) {
    const card = cardOf(packed);
    const place = placeOf(packed);
    const below = place < TO_EMPTY ? cards[parentOf(card, place)] : undefined;
    const to =
      place === TO_HOME ? 'foundation' : COLUMN_NAMES[position.columns.findIndex((column) => column.at(-1) === below)];
    const move: Move = packed === DRAW_MOVE ? { type: 'draw' } : { type: 'play', card: cards[card], to };
    const result = play(position, move);
    if (!result.ok) throw new Error(`The solver broke a rule: ${result.reason}.`);
    position = result.position;
    if (moves.push(move) % 64 === 0) yield;
  }
  return moves;
}
