import { type Card, isRed, rankOf, RANKS, suitOf } from '../engine/cards.js';
import { type Move, play } from '../engine/moves.js';
import { COLUMNS, isWon, pilesOf, type Position } from '../engine/position.js';
import { listTalon } from './board.js';
import { Kinds, parentOf, Ring } from './kinds.js';
import { type Board, cardOf, Place, placeOf, Redeals, Slot, Step } from './layout.js';

const MOVES_PER_SLICE = 64;

function packCard({ base }: Position, card: Card): number {
  const rank = (RANKS.indexOf(rankOf(card)) - RANKS.indexOf(base) + 13) % 13;
  // Adding 13 keeps the rank and changes the colour.
  return rank + (rank % 2 === +isRed(card) ? 0 : 13) + (suitOf(card) > 'D' ? Ring.Twin : 0);
}

export function pack(position: Position): Board {
  const { rules, reserve, stock, waste, foundations, columns } = position;
  const board = new Int32Array(Slot.End);
  const packAll = (cards: Card[]): number[] => cards.map((card) => packCard(position, card));
  const include = (set: number, cards: number[]): void =>
    cards.forEach((card) => (board[set + (card >> 5)] |= 1 << card));

  const talon = packAll([...waste, ...[...stock].reverse()]);
  const home = packAll(foundations.flat());
  include(Slot.Talon, talon);
  include(Slot.Home, home);
  board.set(talon, Slot.FirstTalon);
  board.set(packAll(reserve), Slot.ReserveCards);
  board[Slot.ReserveSize] = reserve.length;
  board[Slot.TalonSize] = talon.length;
  board[Slot.WasteSize] = waste.length;
  board[Slot.HomeSize] = home.length;
  board[Slot.RedealsLeft] =
    rules.redeals === 'unlimited'
      ? Redeals.Unlimited
      : Math.min(rules.redeals - position.redealsUsed, Redeals.Unlimited);
  board[Slot.Draw] = rules.draw;
  board[Slot.Automatic] = rules.autoPlay === 'all' ? Kinds.Every : rules.autoPlay === 'base' ? Kinds.FirstTwo : 0;
  board[Slot.Holders] =
    board[Slot.Automatic] || rules.buildOnBase === 'forbid' ? Kinds.Every ^ Kinds.Base : Kinds.Every;
  board[Slot.Strict] = +(rules.autoPlay === 'all');

  for (const column of columns.map(packAll)) {
    include(Slot.Columns, column);
    include(Slot.Bottoms, column.slice(0, 1));
    if (!column.length) board[Slot.EmptyColumns]++;
    column.slice(1).forEach((card, below) => {
      if ((card ^ column[below]) & Ring.Twin) board[Slot.Crossed] |= 1 << card;
      // No deal leads to a covered base card under auto-play, but a composed position may have one.
      if (board[Slot.Automatic] && Kinds.Base & (1 << column[below])) {
        board[Slot.Strict] = 1;
        board[Slot.Holders] = Kinds.Every;
      }
    });
  }
  listTalon(board);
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
    const below = place < Place.Empty ? cards[parentOf(card, place)] : undefined;
    const to =
      place === Place.Home ? 'foundation' : COLUMNS[position.columns.findIndex((column) => column.at(-1) === below)];
    const move: Move = packed === Step.Draw ? { type: 'draw' } : { type: 'play', card: cards[card], to };
    const result = play(position, move);
    if (!result.ok) throw new Error(`The solver went wrong: ${result.reason}.`);
    position = result.position;
    if (moves.push(move) % MOVES_PER_SLICE === 0) yield;
  }
  if (!isWon(position)) throw new Error('The solver went wrong: no-win.');
  return moves;
}
