// The manual specifies the save format. Every version ever released must stay readable.
import type { RuleName } from '../engine/rules.js';
import type { History } from './history.js';
import type { Origin } from './origin.js';

/** All that a save holds. */
export interface Save {
  origin: Origin;
  history: History;
  elapsedMs: number;
  assisted: boolean;
}

/** Version 1 lists the values of these rules in this order. Version 2, for games with any other rule, names them. */
export const VERSION_1_RULES: readonly RuleName[] = ['draw', 'redeals', 'autoPlay', 'buildOnBase'];

export const MAX_SAVE_LENGTH = 4 * 2 ** 20;
