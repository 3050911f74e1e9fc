import { createSave, type Move, type Refusal, type Step } from '../../src/engine.js';
import { Advice } from '../../src/game/advice.js';
import { ADVICE_BUDGET } from '../../src/game/adviser.js';
import { Controller } from '../../src/game/controller.js';
import type { Settings } from '../../src/game/settings.js';
import { inSlices } from '../../src/game/slices.js';
import { search } from '../../src/solver/solve.js';
import type { Attempt, Driver, Opening, Sight, Verdict } from './driver.js';

/** Plays the game with no DOM: `src/game` over the engine. */
export class EngineDriver implements Driver {
  #controller!: Controller;
  #advice!: Advice;

  async open(opening: Opening): Promise<void> {
    const controller = new Controller({ storage: () => localStorage, show() {}, emit() {} });
    this.#controller = controller;
    this.#advice = new Advice(controller, (position, signal) => inSlices(search(position, ADVICE_BUDGET), signal));
    if ('position' in opening) return controller.run(() => controller.load(createSave(opening.position)));
    const cards = 'deck' in opening ? { deal: opening.deck } : { seed: opening.seed, winnable: opening.winnable };
    for (const [name, value] of Object.entries({ ...opening.rules, ...cards })) {
      controller.ask(name as keyof Settings, value);
    }
    await controller.run();
  }

  async look(): Promise<Sight> {
    return this.#controller.game.state;
  }

  async play(attempt: Attempt): Promise<Step[] | Refusal> {
    const result = this.#controller.play('player', attempt as Move);
    return result.ok ? result.steps : result.reason;
  }

  async undo(): Promise<void> {
    this.#controller.undo('player');
  }

  async redo(): Promise<void> {
    this.#controller.redo('player');
  }

  async finish(): Promise<void> {
    this.#controller.finish('player');
  }

  async restart(): Promise<void> {
    this.#controller.restart('player');
  }

  newGame(): Promise<void> {
    return this.#controller.newGame('player');
  }

  switchDraw(draw: 1 | 3): Promise<void> {
    return this.#controller.choose('draw', draw);
  }

  hint(): Promise<Attempt | null> {
    return this.#advice.hint();
  }

  async canBeWon(): Promise<Verdict> {
    return (await this.#advice.canBeWon()) ?? 'unknown';
  }

  async goBack(): Promise<void> {
    await this.#advice.goBack();
  }

  watch(): Promise<void> {
    return this.#advice.playOut(() => 0);
  }
}
