import { createSave, type Move, type Refusal, type Step } from '../../src/engine.js';
import { Words } from '../../src/lang/words.js';
import { Session } from '../../src/session/session.js';
import type { SettingName } from '../../src/settings/settings.js';
import { inSlices } from '../../src/solver/slices.js';
import { workOn } from '../../src/solver/jobs.js';
import { offersReview } from '../../src/table/review-texts.js';
import { describeHint } from '../../src/table/speech.js';
import {
  type Attempt,
  type Driver,
  type Heard,
  type Opening,
  type Review,
  settingsOf,
  type Sight,
  type Verdict,
} from './driver.js';

const WORDS = new Words('en');

/** Plays the game with no DOM: a session over the engine. */
export class EngineDriver implements Driver {
  hintText = '';
  #session!: Session;
  #heard: Heard[] = [];

  async open(opening: Opening): Promise<void> {
    const session = new Session({
      storage: () => localStorage,
      runJob: (job, signal) => inSlices(workOn(job), signal),
      show() {},
      emit: (name, detail) => this.#heard.push({ name, ...detail }),
    });
    this.#session = session;
    this.#heard = [];
    if ('position' in opening) return session.inTurn(() => session.load(createSave(opening.position)));
    for (const [name, value] of Object.entries(settingsOf(opening))) session.ask(name as SettingName, value);
    await session.catchUp();
  }

  async look(): Promise<Sight> {
    return this.#session.state;
  }

  async play(attempt: Attempt): Promise<Step[] | Refusal> {
    const result = this.#session.play('player', attempt as Move);
    return result.ok ? result.steps : result.reason;
  }

  async undo(): Promise<void> {
    this.#session.undo('player');
  }

  async redo(): Promise<void> {
    this.#session.redo('player');
  }

  async finish(): Promise<void> {
    this.#session.finish('player');
  }

  async restart(): Promise<void> {
    this.#session.restart('player');
  }

  newGame(): Promise<void> {
    return this.#session.newGame('player');
  }

  switchDraw(draw: 1 | 3): Promise<void> {
    return this.#session.choose({ name: 'draw', value: draw });
  }

  async hint(): Promise<Attempt | null> {
    const { coach, state } = this.#session;
    const hint = await coach.hint();
    if (hint) this.hintText = hint.isLost ? WORDS.text('lostFromHere') : describeHint(WORDS, state.position, hint);
    return hint?.move ?? null;
  }

  async offersReview(): Promise<boolean> {
    return offersReview(this.#session.snapshot);
  }

  review(): Promise<Review | null> {
    return this.#session.coach.review();
  }

  async tryAgain(): Promise<void> {
    const review = await this.review();
    this.#session.seek(review!.turningPoint!.move - 1);
    this.#session.tryAgain();
  }

  async canBeWon(): Promise<Verdict> {
    return (await this.#session.coach.canBeWon()) ?? 'unknown';
  }

  async goBack(): Promise<void> {
    await this.#session.goBack();
  }

  watch(): Promise<void> {
    return this.#session.playOut(() => 0);
  }

  step(direction: 1 | -1): Promise<void> {
    return direction > 0 ? this.redo() : this.undo();
  }

  async tryToDraw(): Promise<void> {
    await this.play({ type: 'draw' });
  }

  set(attribute: string, value: string): Promise<void> {
    this.#session.ask(attribute as SettingName, value);
    return this.#session.catchUp();
  }

  async heard(): Promise<Heard[]> {
    return this.#heard;
  }

  async save(): Promise<string> {
    return this.#session.save();
  }

  async statistics(): Promise<{ played: number }[]> {
    return this.#session.statistics();
  }

  async exportRecords(): Promise<string> {
    return this.#session.exportRecords();
  }

  importRecords(records: string): Promise<void> {
    return this.#session.importRecords(records);
  }
}
