import { type Choices, NAMES, SETTINGS } from './formats.js';
import { GameShelf } from './game-shelf.js';
import { ResultLog } from './result-log.js';
import { Store, type StorePorts } from './store.js';
import type { Transfer } from './transfer.js';

/** The decks that the solver has helped with, and the tips that have been shown. */
export type NameList = 'helped' | 'tips';

const MOST_NAMES = 300;

/** All that is kept under one storage key. */
export class Records {
  readonly games: GameShelf;
  readonly results: ResultLog;
  readonly #store: Store;

  constructor(key: string | null, ports: StorePorts) {
    this.#store = new Store(key, ports);
    this.games = new GameShelf(this.#store);
    this.results = new ResultLog(this.#store);
  }

  choices(): Choices {
    return this.#store.read('settings', SETTINGS)?.choices ?? {};
  }

  /** Adds to what is stored, which may hold another tab's choices. */
  keepChoices(changed: Choices): void {
    this.#store.write('settings', SETTINGS, { choices: { ...this.choices(), ...changed } });
  }

  names(list: NameList): string[] {
    return this.#store.read(list, NAMES)?.names ?? [];
  }

  /** The list keeps its latest names. */
  addName(list: NameList, name: string): void {
    const names = this.names(list);
    if (!names.includes(name)) this.#store.write(list, NAMES, { names: [...names, name].slice(-MOST_NAMES) });
  }

  /** Writes whatever there was no room for. */
  retry(): void {
    this.results.tidy();
    this.#store.retry();
  }

  reportFailure(error: unknown): void {
    this.#store.reportFailure(error);
  }

  export(): Transfer {
    return {
      games: this.games.all().filter(({ stage }) => stage !== 'fresh'),
      choices: this.choices(),
      helped: this.names('helped'),
      tips: this.names('tips'),
      ledgers: this.results.exportLedgers(),
    };
  }

  import({ games, choices, helped, tips, ledgers }: Transfer): void {
    this.results.importLedgers(ledgers);
    this.games.merge(games);
    this.#dropGivenUp();
    const known = this.choices();
    const later = Object.entries(choices).filter(([name, { at = 0 }]) => at > (known[name]?.at ?? -1));
    if (later.length) this.keepChoices(Object.fromEntries(later));
    this.#mergeNames('helped', helped);
    this.#mergeNames('tips', tips);
  }

  /** A game that one device has given up must not come back from another. A daily game stays, as it would here. */
  #dropGivenUp(): void {
    for (const { id, source, stage, movedAt } of this.games.all()) {
      if (stage === 'started' && source !== 'daily' && this.results.isLostSince(id, movedAt)) this.games.drop(id);
    }
  }

  /** Another device's names count as the older ones, so that merging them again changes nothing. */
  #mergeNames(list: NameList, theirs: string[]): void {
    const ours = this.names(list);
    const missing = theirs.filter((name) => !ours.includes(name));
    if (missing.length) this.#store.write(list, NAMES, { names: [...missing, ...ours].slice(-MOST_NAMES) });
  }
}
