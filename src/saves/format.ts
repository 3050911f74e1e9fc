// The manual specifies the save format. Every version ever released must stay readable.
import type { Card } from '../engine/cards.js';
import type { RuleName } from '../engine/rules.js';
import { History } from './history.js';
import type { Origin } from './origin.js';
import { hiddenCards } from './sight.js';

/** How often the player has used each of these in one game. */
export interface Counts {
  hints: number;
  undos: number;
  restarts: number;
}

export const NO_COUNTS: Counts = { hints: 0, undos: 0, restarts: 0 };

/** All that a save holds. */
export interface Save {
  origin: Origin;
  history: History;
  elapsedMs: number;
  assisted: boolean;
  counts: Counts;
  /** The cards that the player has never seen, not even in a move since undone or before a restart. */
  unseen: Card[];
}

/** A game in which the player has done nothing yet. Its history may hold moves that a page has made. */
export function startGame(origin: Origin, history: History = new History(origin.start)): Save {
  return { origin, history, elapsedMs: 0, assisted: false, counts: NO_COUNTS, unseen: hiddenCards(history.position) };
}

/** Version 1 lists the values of these rules in this order. Version 2, for games with any other rule, names them. */
export const VERSION_1_RULES: readonly RuleName[] = ['draw', 'redeals', 'autoPlay', 'buildOnBase'];

export const MAX_SAVE_LENGTH = 4 * 2 ** 20;
/** Some thirty years: where the clock stops, so that any time it shows can be saved. */
export const MAX_ELAPSED_MS = 1e12;
export const MAX_COUNT = 1e9;
