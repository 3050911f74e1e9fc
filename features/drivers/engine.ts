import assert from 'node:assert/strict';
import { type Attributes, readDiagram } from '../../src/components/canfield-diagram/reading.js';
import { type Card, createSave, type Refusal, type Step } from '../../src/engine.js';
import { depthOf } from '../../src/game/play/places.js';
import { FakeDevice, Page, WORDS } from '../../src/game/testing/page.js';
import { describeDiagram } from '../../src/table/geometry/diagram.js';
import { describeMarks } from '../../src/table/geometry/marks.js';
import { describeGoal, describeMovesLeft } from '../../src/table/text/puzzle.js';
import { offersReview } from '../../src/table/text/review.js';
import { describePasted, sharedIn, shareOf, textOf } from '../../src/table/text/share.js';
import { toPractise } from '../../src/table/text/teaching.js';
import {
  type Attempt,
  type Calendar,
  type Driver,
  type GameRecord,
  type Heard,
  type Opening,
  type Review,
  settingsOf,
  type Sight,
  type Statistics,
  type Verdict,
  verdictIn,
} from './driver.js';
import type { Panels } from './panels.js';

/** Plays the game with no DOM, from the intents that the table sends to the sentences that it shows. */
export class EngineDriver implements Driver {
  hintText = '';
  #page?: Page;
  #heard: Heard[] = [];

  readonly panels: Panels = {
    choose: async (wish, isDealt) => {
      if (isDealt) return void (await this.page.deal(wish).then(() => this.look()));
      await this.#press('openPanel', { name: 'newGame' });
      await this.#press('pickNext', { picked: wish });
      await this.#press('closePanel');
    },
    pickDay: async (day) => {
      await this.page.overview();
      await this.#press('playDay', { day });
    },
    takeUp: (use, place) => this.page.takeUp(use, place),
    share: async (subject) => textOf(shareOf(WORDS, sharedIn(this.page.snapshot), subject, null)),
    paste: async (text) => {
      await this.page.paste(text);
      await this.#press('openPasted');
    },
    pasteInVain: async (text) => {
      const fault = describePasted(WORDS, await this.page.paste(text));
      await this.#press('closePanel');
      return fault;
    },
  };

  constructor(private readonly device = new FakeDevice()) {}

  get page(): Page {
    if (!this.#page) throw new Error('No game has been dealt yet.');
    return this.#page;
  }

  async open(opening: Opening): Promise<void> {
    await this.close();
    this.#page = await new Page(this.device, undefined, this.#page?.session).ask(settingsOf(opening));
    if ('position' in opening) await this.page.call('load', createSave(opening.position));
    this.#heard = [];
  }

  async openWindow(): Promise<Driver> {
    return new EngineDriver(this.device);
  }

  look(): Promise<Sight> {
    return this.page.call('getState');
  }

  async play(move: Attempt): Promise<Step[] | Refusal> {
    const result = await this.page.press('play', { move });
    if (result.ok) return result.steps;
    if (result.reason !== 'not-a-move') assert.equal(this.page.notice.text, this.page.said, 'the player is told why');
    return result.reason;
  }

  undo(): Promise<void> {
    return this.#press('undo');
  }

  redo(): Promise<void> {
    return this.#press('redo');
  }

  finish(): Promise<void> {
    return this.#press('finish');
  }

  restart(): Promise<void> {
    return this.#press('restart');
  }

  newGame(): Promise<void> {
    return this.#press('newGame');
  }

  /** Reads the hint off the table, from what is lit. */
  async hint(): Promise<Attempt | null> {
    await this.#ask('hint');
    this.hintText = this.page.notice?.text ?? '';
    return this.page.screen.hint ?? null;
  }

  async offersReview(): Promise<boolean> {
    return offersReview(this.page.snapshot);
  }

  async review(): Promise<Review | null> {
    const review = await this.page.call('review');
    await this.#press('stopLookingBack');
    return review;
  }

  async practise(move: Attempt): Promise<boolean> {
    await this.page.call('review');
    await this.#press('practise', { mistake: toPractise(this.page.snapshot.review.mistakes)[0] });
    await this.#press('play', { move });
    await this.page.runner.answerOf('practice');
    const { verdict } = this.page.snapshot.lesson.judgement;
    await this.#press('stopLookingBack');
    return verdict === 'keeps';
  }

  async tryAgain(): Promise<void> {
    const review = await this.page.call('review');
    await this.#press('seek', { moves: review!.turningPoint!.move - 1 });
    await this.#press('tryAgain');
  }

  async canBeWon(): Promise<Verdict> {
    await this.#ask('canBeWon');
    return verdictIn(this.page.notice.text);
  }

  async goBack(): Promise<void> {
    // With nowhere to go back to, the answer has no such button.
    if (this.page.notice.offers.includes('goBack')) await this.page.accept('goBack');
  }

  watch(): Promise<void> {
    return this.page.watch();
  }

  step(direction: 1 | -1): Promise<void> {
    return direction > 0 ? this.redo() : this.undo();
  }

  async tryToDraw(): Promise<void> {
    await this.play({ type: 'draw' });
  }

  async read(): Promise<string> {
    const { snapshot } = this.page;
    const { puzzle, commentary } = snapshot;
    const goal = puzzle ? [describeGoal(WORDS, puzzle), describeMovesLeft(WORDS, puzzle)] : [];
    const { text, note } = this.page.notice ?? {};
    return [...goal, commentary.comment, ...describeMarks(WORDS, commentary.marks), text, note].join(' ');
  }

  async seeReserve(): Promise<Card[]> {
    const { state, terms } = this.page.snapshot;
    return state.position.reserve.slice(-depthOf(state.position, 'reserve', terms.reveal !== undefined));
  }

  tryPuzzleAgain(): Promise<void> {
    return this.restart();
  }

  async showSolution(): Promise<void> {
    await this.#ask('solution');
    await this.page.watch();
  }

  seek(move: number): Promise<void> {
    return this.page.call('seek', move);
  }

  async showDiagram(properties: object): Promise<string> {
    const { sketch, diagram, marks } = readDiagram(properties as Attributes).picture!;
    return describeDiagram(WORDS, sketch, diagram, marks);
  }

  async balance(): Promise<number | undefined> {
    await this.look();
    return this.page.snapshot.balance;
  }

  async set(attribute: string, value: string): Promise<void> {
    await this.page.ask({ [attribute]: value });
    await this.look();
  }

  async heard(): Promise<Heard[]> {
    this.#heard.push(...this.page.events());
    return this.#heard;
  }

  save(): Promise<string> {
    return this.page.call('save');
  }

  statistics(): Promise<Statistics[]> {
    return this.page.call('getStatistics');
  }

  history(): Promise<GameRecord[]> {
    return this.page.call('getHistory');
  }

  resume(id: string): Promise<void> {
    return this.page.call('resume', id);
  }

  calendar(): Promise<Calendar> {
    return this.page.call('getCalendar');
  }

  exportRecords(): Promise<string> {
    return this.page.call('exportRecords');
  }

  importRecords(records: string): Promise<void> {
    return this.page.call('importRecords', records);
  }

  async close(): Promise<void> {
    await this.#page?.close();
  }

  async #ask(question: string): Promise<void> {
    this.page.runner.send({ type: 'ask', question }, 'player');
    await this.page.runner.answerOf('question');
  }

  async #press(type: string, details = {}): Promise<void> {
    await this.page.press(type, details);
    await this.look();
  }
}
