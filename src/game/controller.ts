import { CanfieldError, quote } from '../engine/errors.js';
import { type Move, play, type PlayResult } from '../engine/moves.js';
import type { Step } from '../engine/position.js';
import type { Choosable } from './choices.js';
import { dealSeed } from './dealer.js';
import type { Cause, Change, ErrorDetail, EventDetails } from './events.js';
import { Game, type GameState } from './game.js';
import { Keeper } from './keeper.js';
import { parseSave } from './save.js';
import { readSetting, type SettingError, type Settings } from './settings.js';
import { inSlices } from './slices.js';
import type { StorePorts } from './store.js';
import { FINISH, formatTurn, parseTurn, SOLVER_MARK, type Turn } from './turns.js';

/** What the controller needs of the world outside. */
export interface Ports extends Pick<StorePorts, 'storage'> {
  /** Called first, so that the table is ready before the page hears of the change. */
  show(change: Change): void;
  emit<Name extends keyof EventDetails>(name: Name, detail: EventDetails[Name]): void;
}

/** Everything that can be done to the game, whoever does it, and the events that tell of it. */
export class Controller {
  readonly keeper: Keeper;
  /** The values that the page gave and that could not be read, until it gives others. */
  readonly unreadable: { [Name in keyof Settings]?: SettingError } = {};
  readonly #ports: Ports;
  readonly #unreported: ErrorDetail[] = [];
  #queue: Promise<unknown> = Promise.resolve();
  /** The game whose clock has been started by a move since it came on the table. */
  #timed?: Game;
  #status?: GameState['status'];
  #attended = true;

  constructor(ports: Ports) {
    this.#ports = ports;
    this.keeper = new Keeper({ storage: ports.storage, report: (problem) => ports.emit('error', problem) });
  }

  /** Absent until the first command has run. */
  get game(): Game {
    return this.keeper.entry?.game;
  }

  /** Notes what the page asks for. It takes effect, with all other changes, before the next command. */
  ask(name: keyof Settings, value: unknown): void {
    delete this.unreadable[name];
    try {
      this.keeper.asked = { ...this.keeper.asked, [name]: readSetting(name, value) };
    } catch (error) {
      const { message, attribute, accepted } = (this.unreadable[name] = error as SettingError);
      const text = typeof value === 'string' ? value : quote(value);
      this.#unreported.push({ code: 'bad-attribute', message, attribute, value: text, accepted });
    }
  }

  /** Runs a command after those before it, the first deal and the page's pending changes. */
  run<T>(command?: () => T | Promise<T>): Promise<T> {
    const result = this.#queue.then(async () => {
      for (const detail of this.#unreported.splice(0)) this.#ports.emit('error', detail);
      const cause = await this.keeper.catchUp();
      if (cause) this.#announceDeal(cause);
      return command?.() as T;
    });
    this.#queue = result.catch(() => {});
    return result;
  }

  async newGame(cause: Cause, options?: { seed?: string | number }): Promise<void> {
    if (typeof (options ?? {}) !== 'object') throw new CanfieldError(`newGame takes { seed }, not ${quote(options)}.`);
    this.keeper.replace(await dealSeed(options?.seed, this.keeper.settings));
    this.#announceDeal(cause);
  }

  async choose<Name extends Choosable>(name: Name, chosen: Settings[Name]): Promise<void> {
    if (await this.keeper.choose(name, chosen)) this.#announceDeal('player');
  }

  async load(text: unknown): Promise<void> {
    this.keeper.put({ game: await inSlices(parseSave(text)), source: 'given' }, null);
    this.#announceDeal('restore');
  }

  restart(cause: Cause): void {
    const { origin, assisted } = this.game;
    this.keeper.entry.game = Object.assign(new Game(origin), { assisted });
    this.keeper.noteChange();
    this.#announceDeal(cause);
  }

  play(cause: Cause, move: Move): PlayResult {
    const result = play(this.game.history.position, move);
    if (result.ok) this.#take(cause, move);
    else this.#ports.emit('refuse', { state: this.game.state, cause, move: plain(move), reason: result.reason });
    return result;
  }

  finish(cause: Cause): boolean {
    const { canFinish } = this.game.state;
    if (canFinish) this.#take(cause, FINISH);
    return canFinish;
  }

  undo(cause: Cause): boolean {
    return this.goTo(cause, this.game.history.cursor - 1);
  }

  redo(cause: Cause): boolean {
    return this.goTo(cause, this.game.history.cursor + 1);
  }

  /** Moves the undo cursor, if the history reaches that far. */
  goTo(cause: Cause, cursor: number): boolean {
    const { history } = this.game;
    if (cursor < 0 || cursor > history.codes.length) return false;
    const isRedo = cursor > history.cursor;
    const { steps } = history.moveTo(cursor);
    this.#announceTurn({ kind: isRedo ? 'redo' : 'undo', cause, steps: isRedo ? steps : [] });
    return true;
  }

  markAssisted(): void {
    if (this.game.assisted) return;
    this.game.assisted = true;
    this.keeper.noteChange();
    this.#ports.emit('change', { state: this.game.state, cause: 'solver' });
  }

  /** While nobody can see the table the clock rests, and nothing is left unwritten. */
  set attended(attended: boolean) {
    this.#attended = attended;
    this.#setClock(this.#timed);
    if (!attended) this.keeper.flush();
  }

  #take(cause: Cause, turn: Turn): void {
    const code = formatTurn(turn);
    const { steps } = this.game.history.take(code + (cause === 'solver' ? SOLVER_MARK : '')) as { steps: Step[] };
    this.#announceTurn({ kind: turn === FINISH ? 'finish' : 'move', cause, steps }, parseTurn(code));
  }

  #setClock(game?: Game): void {
    this.#timed = game;
    if (game) game.clock.running = this.#attended && game.state.status !== 'won';
  }

  #announceDeal(cause: Cause): void {
    this.#setClock();
    this.#status = undefined;
    this.#announce({ kind: 'deal', cause, steps: [] });
  }

  #announceTurn(change: Change, move?: Turn): void {
    this.#setClock(this.game);
    this.keeper.noteChange();
    this.#announce(change, move);
  }

  #announce(change: Change, move?: Turn): void {
    const { emit, show } = this.#ports;
    const { kind, cause, steps } = change;
    const { state } = this.game;
    const becomes = this.#status === state.status ? undefined : state.status;
    this.#status = state.status;
    show(change);
    if (kind === 'deal') emit('deal', { state, cause });
    if (move) emit('move', { state, cause, move, steps });
    if (becomes === 'stuck') emit('stuck', { state, cause });
    // Opening a game that was won earlier is not winning it.
    if (becomes === 'won' && kind !== 'deal') emit('win', { state, cause });
    emit('change', { state, cause });
  }
}

/** A refused move can be any value that a script passed; an event carries only its plain parts. */
const plain = (move: Move): Move =>
  Object.fromEntries(Object.entries(move ?? {}).filter(([, part]) => typeof part === 'string')) as Move;
