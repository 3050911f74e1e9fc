// Holds the state, carries out its effects and runs its tasks. It decides nothing about the game.
import { localDay } from '../base/dates.js';
import { Hints } from '../coach/hints/hints.js';
import { Journal, type JournalEvent } from '../journal/journal.js';
import type { Device } from '../journal/storage/device.js';
import { formatSave } from '../saves/write.js';
import { PageSettings } from '../settings/page.js';
import type { SettingName, Settings } from '../settings/settings.js';
import type { Solver } from '../solver/jobs.js';
import type { Means } from './deal/find.js';
import { movesIn } from './deal/stored.js';
import type { Cause, GameEvent } from './events.js';
import type { Game } from './game.js';
import type { Intent } from './intents.js';
import { firstState } from './page.js';
import type { Screen, SoundName } from './screen.js';
import { type Snapshot, snapshotOf } from './snapshot.js';
import { type Dealt, type Effect, isDealt, type Moment, type State } from './state.js';
import { type Task, type TaskName, tasksOf } from './tasks.js';
import { atMoment, update } from './update.js';

/** What a game needs of the world outside. */
export interface Ports extends Solver {
  device: Device;
  /** Called before any event, so that the table is ready when the page hears of a change. No snapshot means no game yet. */
  show: (screen: Screen, snapshot?: Snapshot) => void;
  playSound: (name: SoundName) => void;
  emit: (event: GameEvent) => void;
}

/** A call of the page's. One that `replaces` the game need not wait for a slow deal, if only `reads` stand before it. */
interface Call {
  kind: 'reads' | 'changes' | 'replaces';
  run: () => unknown;
}

/** 32 characters, without those that are mistaken for each other when read out or copied by hand. */
export const ALPHABET = '23456789abcdefghijkmnpqrstuvwxyz';

const randomText = (): string =>
  Array.from(crypto.getRandomValues(new Uint8Array(10)), (byte) => ALPHABET[byte % ALPHABET.length]).join('');

function momentFor(cause: Cause): Moment {
  const date = new Date();
  const [time, stopwatch] = [Math.max(0, date.getTime()), Math.round(performance.now())];
  return { cause, time, stopwatch, today: localDay(date), random: randomText(), writer: randomText() };
}

/** Calls wait for these, so that each finds the table complete. */
const AWAITED: TaskName[] = ['open', 'deal', 'follow', 'sum', 'list', 'fetch'];
/** These carry on what the player began. */
const PLAYERS_TASKS: TaskName[] = ['wait', 'tap', 'fetch', 'paste'];

export class Runner {
  readonly #ports: Ports;
  readonly #hints: Hints;
  readonly #page = new PageSettings();
  /** Those without storage must keep their games while another key is in use. */
  readonly #journals = new Map<string | null, Journal>();
  readonly #tasks = new Map<
    TaskName,
    { id: unknown; stop: AbortController; answer: Promise<Intent | undefined>; isOver: boolean }
  >();
  readonly #calls: Call[] = [];
  /** A listener may send an intent while the effects of another are still being handed out. */
  readonly #outbox: (() => void)[] = [];
  #state = firstState(momentFor('script'));
  #isWorking = false;
  #isInPage = false;

  constructor(ports: Ports) {
    this.#ports = ports;
    this.#hints = new Hints(ports.runJob);
  }

  /** What the page asks for, which the player may have overruled. */
  get asked(): Settings {
    return this.#page.asked;
  }

  /** The state as of now. A call in its turn always has one. */
  get state(): Dealt {
    const state = atMoment(this.#state, momentFor('script'));
    if (!isDealt(state)) throw new Error('No game has been dealt yet.');
    return state;
  }

  get journal(): Journal {
    const key = this.#state.page.asked.storageKey;
    const hear = (event: JournalEvent): void => {
      if (journal === this.journal) this.send(event);
    };
    const journal: Journal = this.#journals.get(key) ?? new Journal(key, this.#ports.device, hear);
    this.#journals.set(key, journal);
    return journal;
  }

  /** Notes a setting. All that the running script sets takes effect together, and before any later call. */
  set(name: SettingName, value: unknown): void {
    if (this.#page.set(name, value)) this.#configureSoon();
  }

  remove(name: SettingName): void {
    if (this.#page.remove(name)) this.#configureSoon();
  }

  /** Nothing is dealt until the element is in a page or a method is called, and other tabs are heard only in a page. */
  present(presence: State['presence']): void {
    this.#isInPage = presence !== 'removed';
    if (presence !== this.#state.presence) this.send({ type: 'present', presence });
    this.wake();
    this.journal.retry();
    if (this.#isInPage) this.journal.listen();
    else this.journal.close();
    this.#configureSoon();
  }

  /** Timers stand still while a device sleeps, so this is called whenever the date may have changed. */
  wake(): void {
    const { now, table } = this.#state;
    // The notice of a daily win counts down to the next deal.
    const isCounting = table?.attempt.day && table.attempt.stage === 'won' && Date.now() - now.time > 15_000;
    if (isCounting || momentFor('script').today !== now.today) this.send({ type: 'wake' });
  }

  /** Carries out an intent at once, and gives its reply. */
  send(intent: Intent, cause: Cause = 'script'): unknown {
    const journal = this.journal;
    const { state, effects } = update(this.#state, intent, momentFor(cause));
    const { place } = state.table ?? {};
    if (place && place !== this.#state.table?.place && !state.page.asked.replay) journal.keepInWindow(place);
    this.#state = state;
    const of = <Type extends Effect['type']>(type: Type): Extract<Effect, { type: Type }>[] =>
      effects.filter((effect): effect is Extract<Effect, { type: Type }> => effect.type === type);
    if (of('store').length) void journal.write(of('store').flatMap(({ entries }) => entries));
    if (journal !== this.journal) journal.close();
    if (this.#isInPage) this.journal.listen();
    this.#runTasks();
    this.#handOut([
      () => this.#ports.show(state.screen, isDealt(state) ? snapshotOf(state) : undefined),
      ...of('sound')
        .slice(-1)
        .map(
          ({ name }) =>
            () =>
              this.#ports.playSound(name),
        ),
      ...of('emit').map((event) => () => this.#ports.emit(event)),
    ]);
    void this.#work();
    return of('reply')[0]?.value;
  }

  /** Runs a call after those before it, and resolves once the game that it leads to is on the table. */
  inTurn<Result>(kind: Call['kind'], call: () => Result | Promise<Result>): Promise<Result> {
    this.#queueSettings();
    return new Promise((resolve, reject) => {
      let result: Promise<Result>;
      const start = async (): Promise<Result> => call();
      const run = (): Promise<unknown> => {
        result = start();
        return result.catch(reject);
      };
      this.#calls.push({ kind, run }, { kind: 'reads', run: () => result.then(resolve, reject) });
      void this.#work();
    });
  }

  /** What work that takes time has to work with. */
  means(signal: AbortSignal = new AbortController().signal): Means {
    return { ...this.#ports, journal: this.journal, signal };
  }

  /** The answer of the task that is running under this name, or nothing if there is none or it is stopped. */
  async answerOf(name: TaskName): Promise<Intent | undefined> {
    return this.#tasks.get(name)?.answer;
  }

  #configureSoon(): void {
    if (this.#isInPage) queueMicrotask(() => this.#queueSettings());
  }

  #queueSettings(): void {
    const request = this.#page.takeRequest();
    if (!request) return;
    const isOnTable = (given: Game): boolean => {
      const { table, page } = this.#state;
      const isSameKey = page.asked.storageKey === request.asked.storageKey;
      return (
        isSameKey &&
        table !== undefined &&
        !table.isTooLong &&
        movesIn(formatSave(given)) === movesIn(formatSave(table.game))
      );
    };
    const run = async (): Promise<unknown> =>
      this.send({ type: 'configure', page: await this.#page.open(request, isOnTable), faults: request.faults });
    this.#calls.push({ kind: 'replaces', run });
    void this.#work();
  }

  #takeTurn(): Call | undefined {
    this.wake();
    if (!AWAITED.some((name) => this.#tasks.get(name)?.isOver === false)) return this.#calls.shift();
    const { mode } = this.#state;
    const index = this.#calls.findIndex(({ kind }) => kind !== 'reads');
    const mayOvertake = mode.type === 'dealing' && mode.isSlow && this.#calls[index]?.kind === 'replaces';
    return mayOvertake ? this.#calls.splice(index, 1)[0] : undefined;
  }

  async #work(): Promise<void> {
    if (this.#isWorking || !this.#calls.length) return;
    this.#isWorking = true;
    // No event fires during the statement that causes it.
    await Promise.resolve();
    try {
      for (let turn = this.#takeTurn(); turn; turn = this.#takeTurn()) await turn.run();
    } finally {
      this.#isWorking = false;
    }
  }

  #handOut(deliveries: (() => void)[]): void {
    if (this.#outbox.push(...deliveries) > deliveries.length) return;
    try {
      for (const deliver of this.#outbox) deliver();
    } finally {
      this.#outbox.length = 0;
    }
  }

  #runTasks(): void {
    const wanted = [...tasksOf(this.#state)];
    for (const [name, { id, stop }] of this.#tasks) {
      if (wanted.some((task) => task.name === name && task.id === id)) continue;
      stop.abort();
      this.#tasks.delete(name);
    }
    for (const task of wanted.filter(({ name }) => !this.#tasks.has(name))) {
      const stop = new AbortController();
      const answer = this.#run(task, stop.signal);
      const running = { id: task.id, stop, answer, isOver: false };
      this.#tasks.set(task.name, running);
      // A task that has failed must hold up no call, even if the state still asks for it.
      answer.catch((error: unknown) => {
        console.error(error);
        running.isOver = true;
        void this.#work();
      });
    }
  }

  /** The one place where a late answer is dropped. */
  async #run({ name, run, failure }: Task, signal: AbortSignal): Promise<Intent | undefined> {
    const send = (intent: Intent): boolean => {
      const isWanted = !signal.aborted;
      if (isWanted) this.send(intent, PLAYERS_TASKS.includes(name) ? 'player' : 'script');
      return isWanted;
    };
    const stopped = new Promise<undefined>((resolve) => signal.addEventListener('abort', () => resolve(undefined)));
    try {
      const means = { ...this.means(signal), hints: this.#hints, send };
      const answer = await Promise.race([run(means), stopped]);
      // A known line answers at once, but a call that was made after the question still ends it.
      if (name === 'question') await this.inTurn('reads', () => undefined);
      return answer && send(answer) ? answer : undefined;
    } catch (error) {
      if (signal.aborted) return undefined;
      send(failure);
      throw error;
    }
  }
}
