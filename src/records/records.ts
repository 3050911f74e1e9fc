import { isCount, isObject, isOneOf } from '../engine/checks.js';
import { completeRules } from '../engine/rules.js';
import { replaces, type Result, type Statistics, summarise } from './statistics.js';
import { type Parser, Store, type StorePorts } from './store.js';

/** What is known about a game beyond its save. */
export interface GameFacts {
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

export type StoredGame = GameFacts & { save: string };

/** By a setting's name: what the player chose, and the page's value that it was chosen over. */
export type Choices = Record<string, { chosen: unknown; over: unknown }>;

const isTextOrNull = (value: unknown): value is string | null => value === null || typeof value === 'string';

const parseGame: Parser<StoredGame> = ({ save, tag, source, started, id, day, movedAt }) => {
  if (typeof save !== 'string' || typeof tag !== 'string' || !isTextOrNull(id) || !isTextOrNull(day)) return undefined;
  if (!isOneOf(['random', 'daily', 'given'] as const, source) || !isCount(movedAt)) return undefined;
  return { save, tag, source, started: started === true, id, day, movedAt };
};

const parseResult: Parser<Result> = ({ outcome, rules, moves, elapsedMs, endedAt }) => {
  if (!isOneOf(['won', 'solved', 'lost'] as const, outcome) || !isObject(rules)) return undefined;
  if (!isCount(moves) || !isCount(elapsedMs) || !isCount(endedAt)) return undefined;
  return { outcome, rules: completeRules(rules), moves, elapsedMs, endedAt };
};

const areChoices = (value: unknown): value is Choices => isObject(value) && Object.values(value).every(isObject);

const parseChoices: Parser<Choices> = ({ choices }) => (areChoices(choices) ? choices : undefined);

/** What is kept under one storage key: the game, the player's choices, and a result for each game. */
export class Records {
  readonly #store: Store;

  constructor(
    readonly key: string | null,
    ports: StorePorts,
  ) {
    this.#store = new Store(key, ports);
  }

  readGame(): StoredGame | undefined {
    return this.#store.read('game', parseGame);
  }

  setGameAside(fault: string): void {
    this.#store.setAside('game', fault);
  }

  keepGame(game: StoredGame): void {
    const storedAt = this.readGame()?.movedAt ?? 0;
    // Another tab has moved since. A time in the future only means that the clock was set back.
    if (storedAt > game.movedAt && storedAt <= Date.now()) return;
    this.#store.write('game', game);
  }

  readChoices(): Choices {
    return this.#store.read('settings', parseChoices) ?? {};
  }

  /** Adds to what is stored, which may hold another tab's choices. */
  keepChoices(changed: Choices): void {
    this.#store.write('settings', { choices: { ...this.readChoices(), ...changed } });
  }

  /** Each result is an item of its own, so two tabs never write over each other's. */
  keepResult(id: string, result: Result): void {
    const item = `result:${id}`;
    if (replaces(result, this.#store.read(item, parseResult))) this.#store.write(item, result);
  }

  statistics(): Statistics[] {
    return summarise(this.#store.list('result:').flatMap((item) => this.#store.read(item, parseResult) ?? []));
  }
}
