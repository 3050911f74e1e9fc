import { render } from 'lit';
import type { Action } from '../../features/drivers/recorder.js';
import type { Refusal, Step } from '../../src/engine.js';
import type { ChangeDetail, MoveDetail, RefuseDetail } from '../../src/game/events.js';
import type { Figure } from './content.js';
import { type FigureState, figureView } from './figure-view.js';
import { Reading, type Status } from './reading.js';

/** The pause after a step of a run, in which the eye can follow the cards. */
const PACE_MS = 800;

type Heard = MoveDetail & RefuseDetail & ChangeDetail;

/** An example in the book, with its own table. The rows of an outline take turns on it. */
export class LiveFigure implements FigureState {
  readonly node = document.createElement('div');
  readonly place = Object.assign(document.createElement('div'), { className: 'place' });
  readonly readings: Reading[];
  reading: Reading;
  #queue = Promise.resolve();
  #pending = 0;
  #isSetUp = false;
  #isPausing = false;
  /** Goes up with each press of a button, which ends a run that is under way. */
  #turn = 0;

  constructor(
    readonly content: Figure,
    readonly number: string,
    private readonly onChange: () => void,
  ) {
    this.readings = content.cases.map((each) => new Reading(each, this.place));
    [this.reading] = this.readings;
    const hear = (name: string, listener: (detail: Heard) => void): void =>
      this.place.addEventListener(`canfield-${name}`, (event) => listener((event as CustomEvent<Heard>).detail));
    hear('move', ({ cause, move, steps }) => cause === 'player' && this.#follow(move, steps));
    hear('refuse', ({ cause, move, reason }) => cause === 'player' && this.#follow(move, reason));
    hear('change', ({ kind }) => {
      // Some steps press the game's buttons, so during one only a move is known to be the reader's.
      if (this.isBusy && !this.#isPausing) return;
      if (kind === 'undo' || kind === 'redo' || kind === 'restart') this.#follow({ type: kind }, []);
      else if (kind !== 'move' && kind !== 'finish') this.#stray();
    });
    render(figureView(this), this.node);
  }

  get isBusy(): boolean {
    return this.#pending > 0;
  }

  get status(): Status {
    const all = this.readings.map(({ status }) => status);
    if (all.includes('failed')) return 'failed';
    return all.includes('ready') ? 'ready' : 'passed';
  }

  /** Lays out the table, unless that has been done. */
  wake(): void {
    if (!this.#isSetUp && !this.isBusy) void this.show(this.reading);
  }

  /** Puts a case on the table, in its Given position. */
  show(reading: Reading): Promise<void> {
    return this.#inTurn(() => this.#setUp(reading));
  }

  step(): Promise<void> {
    return this.#inTurn(async () => {
      if (!this.#isSetUp) await this.#setUp(this.reading);
      if (this.reading.status === 'ready') await this.reading.step();
    });
  }

  /** Runs the case that is shown to its end, at a pace to watch. */
  run(): Promise<void> {
    return this.#inTurn(async (isWanted) => {
      const { reading } = this;
      if (!this.#isSetUp || reading.status !== 'ready') await this.#setUp(reading).then(() => this.#pause(PACE_MS));
      while (reading.status === 'ready' && isWanted()) {
        await reading.step();
        this.#render();
        if (reading.status === 'ready') await this.#pause(PACE_MS);
      }
    });
  }

  /** Runs every case without a pause, and leaves a failing one showing. */
  check(): Promise<void> {
    const runThrough = async (reading: Reading): Promise<void> => {
      await this.#setUp(reading);
      while (reading.status === 'ready') await reading.step();
    };
    // A game that is out of sight rests, and would never finish.
    this.node.closest('details')?.toggleAttribute('open', true);
    return this.#inTurn(async () => {
      for (const reading of this.readings) await runThrough(reading);
      const failed = this.readings.find(({ failure }) => failure);
      if (failed && failed !== this.reading) await runThrough(failed);
    });
  }

  async #setUp(reading: Reading): Promise<void> {
    this.#isSetUp = true;
    this.reading = reading;
    await reading.setUp();
    this.#render();
  }

  async #pause(ms: number): Promise<void> {
    this.#isPausing = true;
    await new Promise((resume) => setTimeout(resume, ms));
    this.#isPausing = false;
  }

  /** The reader has done something at the table. If it is the example's next move, the example moves on. */
  #follow(action: Action, result: Step[] | Refusal): void {
    void this.#inTurn(() => this.reading.follow(action, result));
  }

  #stray(): void {
    this.#turn++;
    this.reading.strayed = true;
    this.#render();
  }

  #inTurn(work: (isWanted: () => boolean) => Promise<void>): Promise<void> {
    const turn = ++this.#turn;
    this.#pending++;
    this.#render();
    this.#queue = this.#queue
      .then(() => work(() => turn === this.#turn && this.node.isConnected))
      .catch((error: Error) => {
        this.reading.failure = error.message;
      })
      .then(() => {
        this.#pending--;
        this.#render();
      });
    return this.#queue;
  }

  #render(): void {
    render(figureView(this), this.node);
    this.onChange();
  }
}
