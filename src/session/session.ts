import { isObject } from '../engine/checks.js';
import { CanfieldError, quote } from '../engine/errors.js';
import { type Move, play, type PlayResult } from '../engine/moves.js';
import type { Statistics } from '../records/statistics.js';
import { FINISH, formatTurn, parseTurn, SOLVER_MARK, type Turn } from '../saves/turns.js';
import { formatSave } from '../saves/write.js';
import type { Choice } from './choices.js';
import type { Clock } from './clock.js';
import { dealSeed, openSave } from './dealer.js';
import type { Cause, Change, ErrorDetail, EventDetails } from './events.js';
import { GamePicker } from './game-picker.js';
import type { Game, GameState } from './game.js';
import { HintService, type Search, type Verdict } from './hint-service.js';
import { today } from './seeds.js';
import { DEFAULT_SETTINGS, readSetting, SettingError, type SettingName, type Settings } from './settings.js';
import { pause } from './slices.js';
import type { Snapshot } from './snapshot.js';

/** What a session needs of the world outside. */
export interface Ports {
  /** May throw, as merely reading `localStorage` does in a sandboxed frame. */
  storage: () => Storage;
  search: Search;
  /** Called before any event, so that the table is ready when the page hears of a change. */
  show: (snapshot: Snapshot, change?: Change) => void;
  emit: <Name extends keyof EventDetails>(name: Name, detail: EventDetails[Name]) => void;
}

/** A refused move can be any value that a script passed; an event carries only its plain parts. */
const plainMove = (move: Move): Move =>
  Object.fromEntries(Object.entries(move ?? {}).filter(([, part]) => typeof part === 'string')) as Move;

/** Everything that can be done to the game, whoever does it, and the events that tell of it. */
export class Session {
  readonly #ports: Ports;
  readonly #picker: GamePicker;
  readonly #hints: HintService;
  #asked: Settings = DEFAULT_SETTINGS;
  #badDeal?: SettingError;
  readonly #unreported: ErrorDetail[] = [];
  #queue: Promise<unknown> = Promise.resolve();
  /** The solver has one question open at a time. Any change that it did not make ends that. */
  #question?: AbortController;
  /** The game whose clock has been started by a move since it came on the table. */
  #timed?: Game;
  #isAttended = true;
  #announcedStatus?: GameState['status'];

  constructor(ports: Ports) {
    this.#ports = ports;
    this.#picker = new GamePicker({ storage: ports.storage, report: (problem) => ports.emit('error', problem) });
    this.#hints = new HintService(ports.search);
  }

  /** What the page asks for, which the player may have overruled. */
  get asked(): Settings {
    return this.#asked;
  }

  get state(): GameState {
    return this.#game.state;
  }

  get clock(): Clock {
    return this.#game.clock;
  }

  get snapshot(): Snapshot {
    const { game, settings, inProgress, dailyIsDue } = this.#picker;
    return {
      state: game.state,
      origin: game.origin,
      settings,
      inProgress,
      playedBySolver: game.history.playedBySolver,
      dailyDue: dailyIsDue ? today() : undefined,
      badDeal: this.#badDeal,
    };
  }

  get #game(): Game {
    return this.#picker.game;
  }

  /** Notes what the page asks for, and tells whether that is news. It takes effect before the next command. */
  ask(name: SettingName, value: unknown): boolean {
    try {
      const read = readSetting(name, value);
      const mendsDeal = name === 'deal' && this.#badDeal !== undefined;
      if (read === this.#asked[name] && !mendsDeal) return false;
      if (mendsDeal) this.#badDeal = undefined;
      this.#asked = { ...this.#asked, [name]: read };
    } catch (error) {
      if (!(error instanceof SettingError)) throw error;
      if (name === 'deal') this.#badDeal = error;
      const { message, attribute, accepted } = error;
      const text = typeof value === 'string' ? value : quote(value);
      this.#unreported.push({ code: 'bad-attribute', message, attribute, value: text, accepted });
    }
    return true;
  }

  /** Runs a command after those before it, the first deal and the page's pending changes. */
  inTurn<T>(command: () => T | Promise<T>): Promise<T> {
    const result = this.#queue.then(async () => {
      for (const detail of this.#unreported.splice(0)) this.#ports.emit('error', detail);
      const cause = await this.#picker.catchUp(this.#asked);
      if (cause) this.#announceDeal(cause);
      return command();
    });
    this.#queue = result.catch(() => undefined);
    return result;
  }

  /** Takes in what the page and the calendar have changed. */
  catchUp(): Promise<void> {
    return this.inTurn(() => this.#ports.show(this.snapshot));
  }

  /** While nobody can see the table the clock rests, and nothing is left unwritten. */
  setAttended(isAttended: boolean): void {
    this.#isAttended = isAttended;
    this.#setClock();
    if (!isAttended) this.#picker.flush();
  }

  async newGame(cause: Cause, options?: { seed?: string | number }): Promise<void> {
    if (!isObject(options ?? {})) throw new CanfieldError(`newGame takes { seed }, not ${quote(options)}.`);
    this.#picker.replace(await dealSeed(options?.seed, this.#picker.settings));
    this.#announceDeal(cause);
  }

  async choose(choice: Choice): Promise<void> {
    if (await this.#picker.choose(choice)) this.#announceDeal('player');
    else this.#ports.show(this.snapshot);
  }

  async load(text: unknown): Promise<void> {
    this.#picker.load(await openSave(text));
    this.#announceDeal('restore');
  }

  save(): string {
    return formatSave(this.#game);
  }

  statistics(): Statistics[] {
    return this.#picker.statistics();
  }

  restart(cause: Cause): void {
    this.#picker.restart();
    this.#announceDeal(cause);
  }

  play(cause: Cause, move: Move): PlayResult {
    const result = play(this.state.position, move);
    if (result.ok) this.#take(cause, move);
    else this.#ports.emit('refuse', { state: this.state, cause, move: plainMove(move), reason: result.reason });
    return result;
  }

  finish(cause: Cause): boolean {
    return this.#take(cause, FINISH);
  }

  undo(cause: Cause): boolean {
    return this.#goTo(cause, this.state.moves - 1);
  }

  redo(cause: Cause): boolean {
    return this.#goTo(cause, this.state.moves + 1);
  }

  /** This and the other questions to the solver resolve with `null` if they are cancelled. */
  hint(): Promise<Move | null> {
    return this.#consult((signal) => this.#hints.hint(this.state.position, signal));
  }

  canBeWon(): Promise<Verdict | null> {
    return this.#consult((signal) => this.#hints.verdict(this.state.position, signal));
  }

  /** Goes back to the last position known to be winnable. If there is none, gives the verdict on the deal. */
  async goBack(): Promise<Verdict | null> {
    const found = await this.#consult((signal) => this.#hints.lastWinnable(this.#game.history, signal));
    if (typeof found !== 'number') return found;
    this.#goTo('player', found);
    return 'winnable';
  }

  /** Plays the known winning line, until it ends or is cancelled. */
  async playOut(pauseBefore: (move: Move) => number): Promise<void> {
    const signal = this.#openQuestion();
    const nextMove = (): Move | undefined => this.#hints.winningMove(this.state.position);
    for (let move = nextMove(); move; move = nextMove()) {
      await pause(pauseBefore(move), signal);
      if (signal.aborted) return;
      this.#markAssisted();
      this.play('solver', move);
    }
  }

  cancelQuestion(): void {
    this.#question?.abort();
  }

  #openQuestion(): AbortSignal {
    this.cancelQuestion();
    this.#question = new AbortController();
    return this.#question.signal;
  }

  async #consult<T>(question: (signal: AbortSignal) => Promise<T | undefined>): Promise<T | null> {
    if (this.state.status === 'won') return null;
    const signal = this.#openQuestion();
    const answer = await question(signal).catch((error: unknown) => {
      if (!signal.aborted) throw error;
    });
    if (signal.aborted || answer === undefined) return null;
    this.#markAssisted();
    return answer;
  }

  #markAssisted(): void {
    if (this.#game.assisted) return;
    this.#game.assisted = true;
    this.#picker.noteChange();
    this.#ports.show(this.snapshot);
    this.#ports.emit('change', { state: this.state, cause: 'solver' });
  }

  #take(cause: Cause, turn: Turn): boolean {
    const code = formatTurn(turn);
    const result = this.#game.history.take(cause === 'solver' ? code + SOLVER_MARK : code);
    if (!result.ok) return false;
    this.#announceTurn({ kind: turn === FINISH ? 'finish' : 'move', cause, steps: result.steps }, parseTurn(code));
    return true;
  }

  /** Moves the undo cursor, if the history reaches that far. */
  #goTo(cause: Cause, cursor: number): boolean {
    const { history } = this.#game;
    if (cursor < 0 || cursor > history.codes.length) return false;
    const isRedo = cursor > history.cursor;
    const { steps } = history.moveTo(cursor);
    this.#announceTurn(isRedo ? { kind: 'redo', cause, steps } : { kind: 'undo', cause, steps: [] });
    return true;
  }

  #setClock(): void {
    if (this.#timed) this.#timed.clock.running = this.#isAttended && this.#timed.state.status !== 'won';
  }

  #announceDeal(cause: Cause): void {
    this.#timed = undefined;
    this.#announcedStatus = undefined;
    this.#announce({ kind: 'deal', cause, steps: [] });
  }

  #announceTurn(change: Change, move?: Turn): void {
    this.#timed = this.#game;
    this.#setClock();
    this.#picker.noteChange();
    this.#announce(change, move);
  }

  #announce(change: Change, move?: Turn): void {
    const { emit, show } = this.#ports;
    const { kind, cause, steps } = change;
    const { snapshot } = this;
    const { state } = snapshot;
    const newStatus = state.status === this.#announcedStatus ? undefined : state.status;
    this.#announcedStatus = state.status;
    if (cause !== 'solver') this.cancelQuestion();
    show(snapshot, change);
    if (kind === 'deal') emit('deal', { state, cause });
    if (move) emit('move', { state, cause, move, steps });
    if (newStatus === 'stuck') emit('stuck', { state, cause });
    // Opening a game that was won earlier is not winning it.
    if (newStatus === 'won' && kind !== 'deal') emit('win', { state, cause });
    emit('change', { state, cause });
  }
}
