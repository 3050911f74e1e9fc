import type { Move } from '../engine/moves.js';
import { Adviser, type Search, type Verdict } from './adviser.js';
import type { Controller } from './controller.js';
import { pause } from './slices.js';

/** The solver's help with the game on the table. One question is open at a time. */
export class Advice {
  readonly #controller: Controller;
  readonly #adviser: Adviser;
  #open?: AbortController;

  constructor(controller: Controller, search: Search) {
    this.#controller = controller;
    this.#adviser = new Adviser(search);
  }

  /** Drops the open question, which then resolves with `null`. Call it on any change that the solver did not make. */
  cancel(): void {
    this.#open?.abort();
  }

  hint(): Promise<Move | null> {
    return this.#ask((signal) => this.#adviser.hint(this.#controller.game.history.position, signal));
  }

  canBeWon(): Promise<Verdict | null> {
    return this.#ask((signal) => this.#adviser.verdict(this.#controller.game.history.position, signal));
  }

  /** Goes back to the last position known to be winnable. If there is none, gives the verdict on the deal. */
  async goBack(): Promise<Verdict | null> {
    const found = await this.#ask((signal) => this.#adviser.lastWinnable(this.#controller.game.history, signal));
    if (typeof found !== 'number') return found;
    this.#controller.goTo('player', found);
    return 'winnable';
  }

  /** Plays the known winning line, until it ends or is cancelled. */
  async playOut(pauseBefore: (move: Move) => number): Promise<void> {
    const signal = this.#begin();
    for (;;) {
      const move = this.#adviser.winningMove(this.#controller.game.history.position);
      if (move) await pause(pauseBefore(move), signal);
      if (!move || signal.aborted) return;
      this.#controller.markAssisted();
      this.#controller.play('solver', move);
    }
  }

  #begin(): AbortSignal {
    this.cancel();
    this.#open = new AbortController();
    return this.#open.signal;
  }

  async #ask<T>(question: (signal: AbortSignal) => Promise<T | undefined>): Promise<T | null> {
    if (this.#controller.game.state.status === 'won') return null;
    const signal = this.#begin();
    const answer = await question(signal).catch((error) => {
      if (!signal.aborted) throw error;
    });
    if (signal.aborted || answer === undefined) return null;
    this.#controller.markAssisted();
    return answer;
  }
}
