import { isCount, RULE_NAMES } from '../engine/rules.js';
import { areChoices, type Choices } from './choices.js';
import type { Game } from './game.js';
import { formatSave, parseSave } from './save.js';
import { readSetting } from './settings.js';
import { inSlices } from './slices.js';
import { replaces, type Result, type Statistics, summarise } from './statistics.js';
import { Store, type StorePorts } from './store.js';

const WRITE_DELAY_MS = 400;

/** A game, with what is known about it beyond its save. */
export interface Entry {
  game: Game;
  /** Names the game in the statistics; `null` for a loaded game, which does not count. */
  id: string | null;
  /** Who chose the cards: the element at random, the calendar, or someone else. */
  source: 'random' | 'daily' | 'given';
  /** Whether a move has ever been made in it, restarts notwithstanding. */
  started: boolean;
  /** The date of the last daily deal, be it this game or an earlier one. */
  day: string | null;
  /** The seed, deal and rules that the page asked for at the time. */
  tag: string;
  movedAt: number;
}

type StoredGame = Omit<Entry, 'game'> & { save: string };

const isStoredGame = ({ save, tag, source, id, day, movedAt }: StoredGame): boolean =>
  [save, tag, source, id ?? '', day ?? ''].every((each) => typeof each === 'string') && isCount(movedAt);

const isResult = ({ outcome, rules, moves, elapsedMs, endedAt }: Result): boolean =>
  ['won', 'solved', 'lost'].includes(outcome) &&
  RULE_NAMES.every((name) => readSetting(name, rules[name]) === rules[name]) &&
  [moves, elapsedMs, endedAt].every(isCount);

/** What is kept under one storage key: the game, the player's choices, and a result for each game. */
export class Records {
  readonly #store: Store;
  readonly #keepsGames: boolean;
  #unwritten?: Entry;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(key: string | null, ports: StorePorts) {
    this.#store = new Store(key, ports);
    this.#keepsGames = key !== null;
  }

  async readGame(): Promise<Entry | undefined> {
    const stored = this.#store.read('game', isStoredGame);
    if (!stored) return undefined;
    const { save, ...entry } = stored;
    try {
      return { ...entry, game: await inSlices(parseSave(save)) };
    } catch (error) {
      this.#store.setAside('game', `cannot be read (${(error as Error).message})`);
      return undefined;
    }
  }

  /** Writes the game a moment from now, as it is by then. */
  keepGame(entry: Entry): void {
    if (!this.#keepsGames) return;
    this.#unwritten = entry;
    this.#timer ??= setTimeout(() => this.flush(), WRITE_DELAY_MS);
  }

  flush(): void {
    clearTimeout(this.#timer);
    const entry = this.#unwritten;
    this.#timer = this.#unwritten = undefined;
    if (!entry) return;
    const storedAt = this.#store.read('game', isStoredGame)?.movedAt ?? 0;
    // Another tab has moved since. A time in the future only means that the clock was set back.
    if (storedAt > entry.movedAt && storedAt <= Date.now()) return;
    const { game, ...facts } = entry;
    this.#store.write('game', { ...facts, save: formatSave(game) });
  }

  readChoices(): Choices {
    return this.#store.read<{ choices: Choices }>('settings', ({ choices }) => areChoices(choices))?.choices ?? {};
  }

  /** Adds to what is stored, which may hold another tab's choices. */
  keepChoices(changed: Choices): void {
    this.#store.write('settings', { choices: { ...this.readChoices(), ...changed } });
  }

  /** Each result is an item of its own, so two tabs never write over each other's. */
  keepResult(id: string, result: Result): void {
    const item = `result:${id}`;
    if (replaces(result, this.#store.read(item, isResult))) this.#store.write(item, result);
  }

  statistics(): Statistics[] {
    return summarise(this.#store.list('result:').flatMap((item) => this.#store.read(item, isResult) ?? []));
  }
}
