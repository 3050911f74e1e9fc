import { settle } from '../engine/automatic.js';
import type { Card } from '../engine/cards.js';
import { layOut } from '../engine/deal.js';
import { autoFinish } from '../engine/finish.js';
import { isWon, type Position } from '../engine/position.js';
import { isStuck } from '../engine/progress.js';
import type { Rules } from '../engine/rules.js';
import { shuffle } from '../engine/shuffle.js';
import { checkPosition } from '../engine/validate.js';
import { Clock } from './clock.js';
import { History } from './history.js';

/** Enough for a page to build its own toolbar. */
export interface GameState {
  /** The seed that gives this deck, or `null` for a given deal or position. */
  seed: string | null;
  position: Position;
  status: 'playing' | 'stuck' | 'won';
  /** Moves made and not undone. An auto finish counts as one. */
  moves: number;
  elapsedMs: number;
  canUndo: boolean;
  canRedo: boolean;
  canFinish: boolean;
  /** Whether the solver has helped with this game. */
  assisted: boolean;
}

/** Where a game begins. A given position has no deck. */
export interface Origin {
  seed: string | null;
  deck?: Card[];
  start: Position;
}

export const fromDeck = (deck: Card[], rules: Rules, seed: string | null = null): Origin => ({
  seed,
  deck,
  start: settle(layOut(deck, rules)).position,
});

export const fromSeed = (seed: string, rules: Rules): Origin => fromDeck(shuffle(seed), rules, seed);

/** The same cards under other rules. Throws for a given position that those rules do not allow. */
export const underRules = ({ seed, deck, start }: Origin, rules: Rules): Origin =>
  deck ? fromDeck(deck, rules, seed) : { seed, start: checkPosition(settle({ ...start, rules }).position) };

/** One game in progress. */
export class Game {
  readonly history: History;
  clock = new Clock();
  assisted = false;
  /** The searches behind `status` and `canFinish` are made once for each position. */
  #judged?: Pick<GameState, 'position' | 'status' | 'canFinish'>;

  constructor(readonly origin: Origin) {
    this.history = new History(origin.start);
  }

  get state(): GameState {
    const { position, cursor, codes } = this.history;
    if (this.#judged?.position !== position) {
      const status = isWon(position) ? 'won' : isStuck(position) ? 'stuck' : 'playing';
      this.#judged = { position, status, canFinish: !!autoFinish(position) };
    }
    return {
      seed: this.origin.seed,
      ...this.#judged,
      moves: cursor,
      elapsedMs: this.clock.elapsedMs,
      canUndo: cursor > 0,
      canRedo: cursor < codes.length,
      assisted: this.assisted,
    };
  }
}
