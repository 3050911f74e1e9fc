import { type Played, settle } from './automatic.js';
import {
  type ColumnRefusal,
  columnRefusal,
  foundationFor,
  type FoundationRefusal,
  foundationRefusal,
} from './building.js';
import { type Card, isCard } from './cards.js';
import {
  cardsIn,
  type Column,
  COLUMNS,
  isColumn,
  isFoundation,
  pileOf,
  type Position,
  runFrom,
  type Step,
  topOf,
} from './position.js';
import type { Rules } from './rules.js';

export type Destination = 'foundation' | Column;
/** A draw (a redeal when the stock is empty), or the play of a card with any that lie on it. */
export type Move = { type: 'draw' } | { type: 'play'; card: Card; to: 'foundation' | `column-${1 | 2 | 3 | 4}` };
export type Play = Extract<Move, { type: 'play' }>;

/** The rule that a refused move would break. */
export type Refusal =
  | 'not-a-move'
  | 'not-a-destination'
  | 'nothing-to-draw'
  | 'no-redeals-left'
  | 'card-face-down'
  | 'card-covered'
  | 'card-is-home'
  | 'same-column'
  | 'whole-column-only'
  | 'top-or-whole-only'
  | 'space-not-from-column'
  | ColumnRefusal
  | FoundationRefusal;

export type PlayResult = { ok: true; position: Position; steps: Step[] } | { ok: false; reason: Refusal };

const DESTINATIONS: Destination[] = ['foundation', ...COLUMNS];

/** The draw or the redeal that comes next, or why there is none. */
export function drawStep({ stock, waste, rules, redealsUsed }: Position): Step | Refusal {
  if (stock.length) return { cause: 'player', cards: stock.slice(-rules.draw).reverse(), from: 'stock', to: 'waste' };
  if (!waste.length) return 'nothing-to-draw';
  if (redealsUsed === rules.redeals) return 'no-redeals-left';
  return { cause: 'player', cards: [...waste].reverse(), from: 'waste', to: 'stock' };
}

/** Why the card cannot be picked up at all, if it cannot. */
export function liftRefusal(position: Position, card: Card): Refusal | undefined {
  const pile = pileOf(position, card);
  if (isFoundation(pile)) return 'card-is-home';
  if (pile === 'stock') return 'card-face-down';
  if (isColumn(pile) || topOf(position, pile) === card) return undefined;
  return pile === 'waste' || position.rules.reserve === 'open' ? 'card-covered' : 'card-face-down';
}

/** Why the top `size` cards of a column may not pass to another, whatever they would lie on, if they may not. */
export function runRefusal({ runs, spaces }: Rules, size: number, from: Card[], to: Card[]): Refusal | undefined {
  if (spaces === 'waste' && !to.length) return 'space-not-from-column';
  if (size === from.length) return undefined;
  if (runs === 'whole') return 'whole-column-only';
  return runs === 'top-or-whole' && size > 1 ? 'top-or-whole-only' : undefined;
}

function playStep(position: Position, { card, to }: Play): Step | Refusal {
  if (!DESTINATIONS.includes(to)) return 'not-a-destination';
  const refusal = liftRefusal(position, card);
  if (refusal) return refusal;
  const from = pileOf(position, card);
  const cards = runFrom(position, card);
  if (to === 'foundation') {
    if (cards.length > 1) return 'card-covered';
    return foundationRefusal(position, card) ?? { cause: 'player', cards, from, to: foundationFor(position, card) };
  }
  if (to === from) return 'same-column';
  const mayNotLeave = isColumn(from)
    ? runRefusal(position.rules, cards.length, cardsIn(position, from), cardsIn(position, to))
    : undefined;
  return mayNotLeave ?? columnRefusal(position, card, topOf(position, to)) ?? { cause: 'player', cards, from, to };
}

function stepFor(position: Position, move: Move): Step | Refusal {
  // Scripts can pass anything at all.
  if (move?.type === 'draw') return drawStep(position);
  return move?.type === 'play' && isCard(move.card) ? playStep(position, move) : 'not-a-move';
}

/** Makes a move and all that it sets off, or names the rule against it. The given position is left as it is. */
export function play(position: Position, move: Move): PlayResult {
  const step = stepFor(position, move);
  return typeof step === 'string' ? { ok: false, reason: step } : { ok: true, ...settle(position, step) };
}

/** For a move that is known to be legal, such as one of `legalMoves` or of a winning line. */
export function playLegal(position: Position, move: Move): Played {
  const result = play(position, move);
  if (!result.ok) throw new Error(`A move that should be legal is refused (${result.reason}).`);
  return result;
}

/** Exactly the moves that `play` accepts. */
export function legalMoves(position: Position): Move[] {
  const cards = [...position.reserve.slice(-1), ...position.columns.flat(), ...position.waste.slice(-1)];
  const moves: Move[] = cards.flatMap((card) => DESTINATIONS.map((to): Move => ({ type: 'play', card, to })));
  moves.push({ type: 'draw' });
  return moves.filter((move) => typeof stepFor(position, move) !== 'string');
}
