import { settle } from '../engine/automatic.js';
import type { Card } from '../engine/cards.js';
import { deal } from '../engine/deal.js';
import type { Position } from '../engine/position.js';
import type { Rules } from '../engine/rules.js';
import { shuffle } from '../engine/shuffle.js';
import { validatePosition } from '../engine/validate.js';
import type { Terms } from './terms.js';

/** Where a game begins. A given position has no deck. */
export interface Origin {
  seed: string | null;
  deck?: Card[];
  start: Position;
  /** Present if a given position came as a shared puzzle. */
  terms?: Terms;
}

export const fromDeck = (deck: Card[], rules: Rules, seed: string | null = null): Origin => ({
  seed,
  deck,
  start: deal(deck, rules),
});

export const fromSeed = (seed: string, rules: Rules): Origin => fromDeck(shuffle(seed), rules, seed);

export const fromPosition = (position: unknown): Origin => ({ seed: null, start: validatePosition(position) });

/** The same cards under other rules. Throws for a given position that those rules do not allow. */
export const underRules = ({ seed, deck, start }: Origin, rules: Rules): Origin =>
  deck ? fromDeck(deck, rules, seed) : fromPosition(settle({ ...start, rules }).position);
