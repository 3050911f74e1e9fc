// A friend's game of a deal, which the player has taken on.
import { ORDERED_DECK } from '../engine/cards.js';
import type { Counts } from '../saves/format.js';
import type { Attempt } from './attempt.js';
import { type Entry, only } from './entries.js';

/** It belongs to the deal, and so to every try at it. Of two friends' games, the later is kept. */
export interface Challenge {
  kind: 'challenge';
  deck: string;
  /** The rules, as `formatRules` writes them. */
  name: string;
  status: 'playing' | 'stuck' | 'won';
  moves: number;
  elapsedMs: number;
  counts: Counts;
  assisted: boolean;
  /** The cards on the foundations, less those that the solver played there. */
  cardsPaid: number;
  save: string;
  order: number;
}

/** A deal that was loaded from a save may hold another player's moves, so it meets no challenge. */
export function challengeFor(attempt: Attempt, entries: Entry[]): Challenge | undefined {
  if (attempt.source === 'loaded' && (attempt.seed ?? attempt.cards) !== null) return undefined;
  return only('challenge', entries).find(({ deck, name }) => deck === attempt.deck && name === attempt.rules);
}

type Figures = Pick<Challenge, 'cardsPaid' | 'assisted' | 'moves' | 'elapsedMs'>;

/** Above 0 if the first did better: by the cards home, then by doing without help, and in a win by moves and time. */
export function compareGames(one: Figures, other: Figures): number {
  const isWon = one.cardsPaid === ORDERED_DECK.length;
  const seconds = ({ elapsedMs }: Figures): number => Math.floor(elapsedMs / 1000);
  const byEffort = isWon ? other.moves - one.moves || seconds(other) - seconds(one) : 0;
  return one.cardsPaid - other.cardsPaid || Number(other.assisted) - Number(one.assisted) || byEffort;
}
