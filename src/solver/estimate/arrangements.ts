// The ways in which the unseen cards might lie. Nothing here depends on how they do lie, so neither does the coach.

import { type Card, isCard, ORDERED_DECK } from '../../engine/cards.js';
import { isList } from '../../base/checks.js';
import { CanfieldError, quote } from '../../base/errors.js';
import { type Move, playLegal } from '../../engine/moves.js';
import type { Position } from '../../engine/position.js';
import { shuffle } from '../../engine/shuffle.js';

/** A position, and those of its cards whose places the player does not know. */
export interface View {
  position: Position;
  unseen: Card[];
}

/** Up to this many cards, every arrangement is tried. */
const FEW_CARDS = 4;

/** Gives each card once. Throws unless all of them lie face down. */
export function readUnseen({ rules, reserve, stock }: Position, unseen: unknown): Card[] {
  if (!isList(unseen)) throw new CanfieldError(`The option unseen must be a list of cards, not ${quote(unseen)}.`);
  const faceDown = [...stock, ...(rules.reserve === 'open' ? [] : reserve.slice(0, -1))];
  for (const card of unseen) {
    if (!isCard(card)) throw new CanfieldError(`${quote(card)} in unseen is not a card.`);
    if (!faceDown.includes(card)) {
      throw new CanfieldError(`${card} cannot be unseen: it is not in the stock, or face down in the reserve.`);
    }
  }
  return ORDERED_DECK.filter((card) => unseen.includes(card));
}

const factorial = (count: number): number => (count > 1 ? count * factorial(count - 1) : 1);

function nthPermutation(cards: Card[], index: number): Card[] {
  if (cards.length === 0) return [];
  const first = cards[index % cards.length];
  const others = cards.filter((card) => card !== first);
  return [first, ...nthPermutation(others, Math.floor(index / cards.length))];
}

const shuffled = (cards: Card[], seed: string | number): Card[] => shuffle(seed).filter((card) => cards.includes(card));

/** Each shuffle is cut at every place in turn, so that every card comes next equally often. */
function nthSample(cards: Card[], index: number): Card[] {
  const order = shuffled(cards, Math.floor(index / cards.length));
  const cut = index % cards.length;
  return [...order.slice(cut), ...order.slice(0, cut)];
}

/** Puts these cards in the places that they have between them, from the top of the reserve down, and then the stock. */
export function arrange(position: Position, order: Card[]): Position {
  const left = [...order];
  const fill = (pile: Card[]): Card[] =>
    [...pile]
      .reverse()
      .map((card) => (order.includes(card) ? (left.shift() ?? card) : card))
      .reverse();
  return { ...position, reserve: fill(position.reserve), stock: fill(position.stock) };
}

export const areFew = (unseen: Card[]): boolean => unseen.length <= FEW_CARDS;

/** Every order of a few cards, or else a sample of this size. Samples that start far apart are independent. */
export function ordersOf(unseen: Card[], size: number, start: number = 0): Card[][] {
  const cards = ORDERED_DECK.filter((card) => unseen.includes(card));
  if (areFew(cards)) return Array.from({ length: factorial(cards.length) }, (_, index) => nthPermutation(cards, index));
  return Array.from({ length: size }, (_, index) => nthSample(cards, start + index));
}

/**
 * The same with the places shuffled too. The cuts of one shuffle keep its cards next to each other, so they are won or
 * lost together, and a share of them strays further than its standard error says.
 */
export function scatteredOrdersOf(unseen: Card[], size: number, start: number = 0): Card[][] {
  const cards = ORDERED_DECK.filter((card) => unseen.includes(card));
  const orders = ordersOf(cards, size, start);
  if (areFew(cards)) return orders;
  return orders.map((order, index) =>
    shuffled(cards, `places ${Math.floor((start + index) / cards.length)}`).map((card) => order[cards.indexOf(card)]),
  );
}

/** Whether a card that was unseen in the view has come to light in this later position. */
export function showsUnseen({ unseen }: View, { stock, reserve }: Position): boolean {
  const faceDown = [...stock, ...reserve.slice(0, -1)];
  return unseen.some((card) => !faceDown.includes(card));
}

/** The line as far as its first move that shows an unseen card. */
export function untilShown(view: View, line: Move[]): Move[] {
  let { position } = view;
  const last = line.findIndex((move) => {
    position = playLegal(position, move).position;
    return showsUnseen(view, position);
  });
  return last < 0 ? line : line.slice(0, last + 1);
}

/** The place of a single unseen card is known. */
export const isAllKnown = ({ unseen }: View): boolean => unseen.length < 2;
