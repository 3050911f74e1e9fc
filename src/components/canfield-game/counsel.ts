import type { Move } from '../../engine/moves.js';
import { Advice } from '../../game/advice.js';
import type { Search } from '../../game/adviser.js';
import { describeHint } from '../../table/speech.js';
import type { Message, Presenter } from './presenter.js';

/** The pause before each move of a game that is played out. */
const PACE_MS = { draw: 380, play: 620 };

/** Puts the player's questions to the solver, and its answers on the table. */
export class Counsel {
  readonly #presenter: Presenter;
  readonly #advice: Advice;

  constructor(presenter: Presenter, search: Search) {
    this.#presenter = presenter;
    this.#advice = new Advice(presenter.controller, search);
  }

  cancel(): void {
    this.#advice.cancel();
  }

  async hint(): Promise<Move | null> {
    const presenter = this.#presenter;
    const { status, position } = presenter.state;
    const move = status === 'playing' ? await this.think(this.#advice.hint()) : null;
    // A known line answers at once, yet a command that was queued behind this one can still get in first.
    if (presenter.position !== position) return null;
    if (move) {
      presenter.putDown();
      presenter.tell(describeHint(presenter.words, position, move));
      presenter.hint = move;
    } else if (status === 'stuck') {
      presenter.dismissed.delete('stuck');
      presenter.say(presenter.words.text('stuck'));
    }
    return move;
  }

  async canBeWon(): Promise<void> {
    const verdict = await this.think(this.#advice.canBeWon());
    const { words, state } = this.#presenter;
    const wayBack = verdict === 'unwinnable' && state.canUndo ? 'goBack' : undefined;
    if (verdict) this.#presenter.tell(words.text(verdict), verdict === 'winnable' ? 'watch' : wayBack);
  }

  async goBack(): Promise<void> {
    const { words } = this.#presenter;
    const verdict = await this.think(this.#advice.goBack());
    const answers = { winnable: 'wentBack', unwinnable: 'neverWinnable', unknown: 'unknown' } as const;
    if (verdict) this.#presenter.tell(words.text(answers[verdict]));
  }

  async watch(): Promise<void> {
    const presenter = this.#presenter;
    presenter.tell(presenter.words.text('watching'), 'stop');
    await this.#withdrawAfter(
      presenter.message!,
      this.#advice.playOut(({ type }) => PACE_MS[type]),
    );
  }

  /** Tells whether there was a game being played out. */
  stopPlayOut(): boolean {
    const isPlaying = this.#presenter.message?.offer === 'stop';
    if (isPlaying) this.cancel();
    return isPlaying;
  }

  /** Says that the solver is at work, until it is done. */
  think<T>(answer: Promise<T>): Promise<T> {
    const presenter = this.#presenter;
    // It is not spoken, and fades in late, because most answers come at once.
    presenter.message = { text: presenter.words.text('thinking'), isWaiting: true };
    presenter.refresh();
    return this.#withdrawAfter(presenter.message, answer);
  }

  #withdrawAfter<T>(message: Message, work: Promise<T>): Promise<T> {
    return work.finally(() => {
      if (this.#presenter.message === message) this.#presenter.message = undefined;
      this.#presenter.refresh();
    });
  }
}
