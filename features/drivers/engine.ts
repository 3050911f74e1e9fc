import { type Attributes, readDiagram } from '../../src/components/canfield-diagram/reading.js';
import { createSave, type Refusal, type Step } from '../../src/engine.js';
import { FakeDevice, Page } from '../../src/game/testing/page.js';
import { Words } from '../../src/lang/words.js';
import { describeDiagram } from '../../src/table/diagram.js';
import { describeMarks } from '../../src/table/marks.js';
import { standingNotice } from '../../src/table/notices.js';
import { describeGoal, describeMovesLeft } from '../../src/table/puzzle-texts.js';
import { offersReview } from '../../src/table/review-texts.js';
import { previewOf, shareOf, textOf } from '../../src/table/share.js';
import { describeHint } from '../../src/table/speech.js';
import { inPlayOrder } from '../../src/table/teaching.js';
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
} from './driver.js';
import type { Panels } from './panels.js';

const WORDS = new Words('en');

/** Plays the game with no DOM, by the commands that the table and the element's methods send. */
export class EngineDriver implements Driver {
  hintText = '';
  #page?: Page;
  #heard: Heard[] = [];

  readonly panels: Panels = {
    choose: async (wish, isDealt) => {
      if (isDealt) await this.page.deal(wish);
      await this.look();
    },
    pickDay: (day) => this.#press('playDay', { day }),
    takeUp: (use, place) => this.page.takeUp(use, place),
    share: async (subject) => textOf(shareOf({ words: WORDS, snapshot: this.page.snapshot, baseUrl: '' }, subject)),
    paste: async (text) => {
      await this.#press('paste', { text });
      await this.page.runner.answerOf('paste');
      const { type, ...details } = previewOf(WORDS, this.page.snapshot.pasted.readings[0]).buttons[0].request;
      await this.#press(type, details);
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
    return result.ok ? result.steps : result.reason;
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

  async hint(): Promise<Attempt | null> {
    const move = await this.page.call('hint');
    const { answer } = this.page.reports.at(-1);
    if (answer?.type === 'hint') this.hintText = describeHint(WORDS, this.page.state.position, answer.hint);
    if (answer?.type === 'lost') this.hintText = WORDS.text('lostFromHere');
    return move;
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
    await this.#press('practise', { mistake: inPlayOrder(this.page.snapshot.review.mistakes)[0] });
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
    return (await this.page.call('canBeWon')) ?? 'unknown';
  }

  async goBack(): Promise<void> {
    this.page.runner.send({ type: 'ask', question: 'wayBack' }, 'player');
    await this.page.runner.answerOf('question');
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
    const { text, note } = standingNotice(WORDS, snapshot, []) ?? {};
    return [...goal, commentary.comment, ...describeMarks(WORDS, commentary.marks), text, note].join(' ');
  }

  tryPuzzleAgain(): Promise<void> {
    return this.restart();
  }

  async showSolution(): Promise<void> {
    this.page.runner.send({ type: 'ask', question: 'solution' }, 'player');
    await this.page.runner.answerOf('question');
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

  async #press(type: string, details = {}): Promise<void> {
    await this.page.press(type, details);
    await this.look();
  }
}
