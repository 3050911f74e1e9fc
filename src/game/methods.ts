// The element's methods, with no DOM. Each reads its arguments at once, and acts in its turn.
import { isCount } from '../base/checks.js';
import { CanfieldError, quote } from '../base/errors.js';
import { inSlices } from '../base/slices.js';
import type { Verdict } from '../coach/hints/hints.js';
import type { Answer } from '../coach/hints/questions.js';
import { findingsOf, type Review } from '../coach/review/findings.js';
import type { Mistake } from '../coach/review/mistakes.js';
import type { Move, PlayResult } from '../engine/moves.js';
import { type Calendar, calendarOf } from '../journal/calendar.js';
import { attemptsById, type GameRecord, recordsOf } from '../journal/history.js';
import type { Journal } from '../journal/journal.js';
import { statisticsOf, totalsOf } from '../journal/statistics.js';
import type { Statistics } from '../journal/tally.js';
import { parseSave } from '../saves/read.js';
import { formatSave } from '../saves/write.js';
import { explainRefusal } from '../settings/pasted.js';
import { copyMove, limitIn, seedIn } from './arguments.js';
import { rulesLikeTable } from './deal/wanted.js';
import type { GameState } from './game.js';
import type { Intent } from './intents.js';
import { readPanelName } from './panels/panel.js';
import { readField } from './panels/share.js';
import { gameOf, stateOf } from './play/status.js';
import type { Runner } from './runner.js';

export class Methods {
  /** `explain` gives a mistake's reason in the element's language. */
  constructor(
    private readonly runner: Runner,
    private readonly explain: (mistake: Mistake) => string,
  ) {}

  async newGame(options?: { seed?: string | number }): Promise<void> {
    const seed = seedIn(options);
    await this.runner.inTurn('replaces', () => this.runner.send({ type: 'newGame', seed }));
  }

  async load(text: unknown): Promise<void> {
    await this.runner.inTurn('replaces', async () =>
      this.runner.send({ type: 'load', game: await inSlices(parseSave(text)) }),
    );
  }

  async open(text: unknown): Promise<void> {
    if (typeof text !== 'string') throw new CanfieldError(`open() takes text, not ${quote(text)}.`);
    // It waits even for a slow deal, since a replay or a refusal needs a table to be shown on.
    await this.runner.inTurn('changes', async () => {
      const read = await readField(text, rulesLikeTable(this.runner.state), this.runner.means());
      this.runner.send({ type: 'open', read });
      if (!read.readings.length) throw new CanfieldError(explainRefusal(read));
    });
  }

  async resume(id: unknown): Promise<void> {
    await this.runner.inTurn('replaces', async () => {
      const { journal } = this.runner;
      const listed = attemptsById(await journal.readResults()).get(id as string);
      if (!listed) throw new CanfieldError(`There is no game ${quote(id)}; getHistory() gives each game's id.`);
      const [{ attempt }] = await journal.readWhole([listed]);
      if (!attempt.save) {
        throw new CanfieldError(`The game ${quote(id)} cannot be resumed: its moves are no longer kept.`);
      }
      this.runner.send({ type: 'load', game: await inSlices(parseSave(attempt.save)), attempt });
    });
  }

  play(move: Move): Promise<PlayResult> {
    return this.#send({ type: 'play', move: copyMove(move) });
  }

  async restart(): Promise<void> {
    await this.#send({ type: 'restart' });
  }

  /** Resolves with whether it was possible. */
  step(type: 'undo' | 'redo' | 'finish'): Promise<boolean> {
    return this.#send({ type });
  }

  async seek(moves: unknown): Promise<void> {
    await this.runner.inTurn('changes', () => {
      const { page, table } = this.runner.state;
      const last = table.game.history.codes.length;
      if (!page.asked.replay) throw new CanfieldError('seek() works only in a replay. Set the replay attribute.');
      if (!isCount(moves) || moves > last) {
        throw new CanfieldError(`seek() takes a whole number from 0 to ${last}, and not ${quote(moves)}.`);
      }
      this.runner.send({ type: 'seek', moves });
    });
  }

  async hint(): Promise<Move | null> {
    const answer = await this.#ask('hint');
    if (answer?.type === 'hint') return answer.hint.move;
    return (answer?.type === 'lost' && answer.move) || null;
  }

  async canBeWon(): Promise<Verdict | null> {
    const answer = await this.#ask('canBeWon');
    return answer?.type === 'verdict' ? answer.verdict : null;
  }

  async review(): Promise<Review | null> {
    const { begun, answer } = await this.runner.inTurn('changes', () => {
      this.runner.send({ type: 'review' });
      return { begun: this.runner.state.review, answer: this.runner.answerOf('review') };
    });
    const done = await answer;
    const progress = done?.type === 'reviewed' ? done.progress : begun;
    return progress ? findingsOf(progress, this.explain) : null;
  }

  async showPanel(name: unknown): Promise<void> {
    await this.#send({ type: 'openPanel', name: readPanelName(name) });
  }

  getState(): Promise<GameState> {
    return this.runner.inTurn('reads', () => stateOf(this.runner.state));
  }

  save(): Promise<string> {
    return this.runner.inTurn('reads', () => formatSave(gameOf(this.runner.state)));
  }

  getStatistics(): Promise<Statistics[]> {
    return this.#read(async (journal) => statisticsOf(totalsOf(await journal.readResults())));
  }

  async getHistory(options?: { limit?: number }): Promise<GameRecord[]> {
    const limit = limitIn(options);
    return this.#read(async (journal) => {
      const byId = attemptsById(await journal.readResults());
      return recordsOf([...byId.keys()], await journal.readWhole([...byId.values()].slice(0, limit)));
    });
  }

  getCalendar(): Promise<Calendar> {
    return this.#read(async (journal) => calendarOf(await journal.readResults(), this.runner.state.now.today));
  }

  exportRecords(): Promise<string> {
    return this.#read((journal) => journal.export());
  }

  importRecords(text: unknown): Promise<void> {
    return this.runner.inTurn('changes', () => this.runner.journal.import(text, this.runner.state.now.today));
  }

  #send<Reply>(intent: Intent): Promise<Reply> {
    return this.runner.inTurn('changes', () => this.runner.send(intent) as Reply);
  }

  /** A question does not hold up later calls, so that they can end it. */
  async #ask(question: 'hint' | 'canBeWon'): Promise<Answer | undefined> {
    const { answer } = await this.runner.inTurn('changes', () => {
      this.runner.send({ type: 'ask', question });
      return { answer: this.runner.answerOf('question') };
    });
    const intent = await answer;
    return intent?.type === 'answered' ? intent.answer : undefined;
  }

  /** Reads the journal, with the running clock in it. */
  #read<Result>(use: (journal: Journal) => Promise<Result>): Promise<Result> {
    return this.runner.inTurn('reads', () => {
      this.runner.send({ type: 'recordClock' });
      return use(this.runner.journal);
    });
  }
}
