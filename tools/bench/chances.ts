// The plays that a beginner looks for. Only cards that lie face up are read.

import { columnRefusal, foundationRefusal } from '../../src/engine/building.js';
import type { Card } from '../../src/engine/cards.js';
import type { Destination, Play } from '../../src/engine/moves.js';
import { COLUMNS, type Position } from '../../src/engine/position.js';

/** Each takes a card home, takes one from the reserve or the waste, or joins two columns, so they must run out. */
export interface Chance {
  card: Card;
  from: 'reserve' | 'waste' | 'column';
  to: Destination;
  emptiesColumn?: boolean;
  /** The move that first takes other cards off this one. */
  uncovering?: Play;
}

export const canGoHome = (position: Position, card: Card): boolean => !foundationRefusal(position, card);

const columnToBuildOn = (position: Position, card: Card): Destination | undefined =>
  COLUMNS[position.columns.findIndex((cards) => cards.length && !columnRefusal(position, card, cards.at(-1)))];

const columnFor = (position: Position, card: Card): Destination | undefined =>
  columnToBuildOn(position, card) ?? COLUMNS[position.columns.findIndex((cards) => !cards.length)];

function chancesFromPile(position: Position, from: 'reserve' | 'waste'): Chance[] {
  const card = position[from].at(-1);
  const to = card && (canGoHome(position, card) ? 'foundation' : columnFor(position, card));
  return card && to ? [{ card, from, to }] : [];
}

function chancesFromColumn(position: Position, cards: Card[]): Chance[] {
  const chances: Chance[] = [];
  for (const [place, card] of cards.entries()) {
    if (!canGoHome(position, card)) continue;
    const chance: Chance = { card, from: 'column', to: 'foundation', emptiesColumn: place === 0 };
    const cover = cards.at(place + 1);
    const to = cover && columnFor(position, cover);
    if (!cover) chances.push(chance);
    else if (to) chances.push({ ...chance, uncovering: { type: 'play', card: cover, to } });
  }
  const to = cards.length > 0 && columnToBuildOn(position, cards[0]);
  if (to) chances.push({ card: cards[0], from: 'column', to, emptiesColumn: true });
  return chances;
}

export const chancesInWaste = (position: Position): Chance[] => chancesFromPile(position, 'waste');

export const chancesOnTable = (position: Position): Chance[] => [
  ...chancesFromPile(position, 'reserve'),
  ...position.columns.flatMap((cards) => chancesFromColumn(position, cards)),
];
