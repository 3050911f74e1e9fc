import type { Turn } from '../saves/turns.js';
import type { Change, ChangeKind, Emit } from './events.js';
import type { GameState } from './game.js';

/** A change as the page hears of it. */
export interface News {
  change: Change;
  kind: ChangeKind;
  move?: Turn;
  /** Present if the change has won the game. Opening a game that was won earlier is not winning it. */
  win?: { first: boolean };
}

/** Fires the events that tell of a change, in their order. */
export class Announcer {
  readonly #emit: Emit;
  #wasStuck = false;

  constructor(emit: Emit) {
    this.#emit = emit;
  }

  announce(state: GameState, { change, kind, move, win }: News): void {
    const { cause, steps } = change;
    const isDeal = change.kind === 'deal';
    const becomesStuck = state.status === 'stuck' && (isDeal || !this.#wasStuck);
    this.#wasStuck = state.status === 'stuck';
    if (isDeal) this.#emit('deal', { state, cause });
    if (move) this.#emit('move', { state, cause, move, steps });
    if (becomesStuck) this.#emit('stuck', { state, cause });
    if (win) this.#emit('win', { state, cause, ...win });
    this.#emit('change', { state, cause, kind });
  }
}
