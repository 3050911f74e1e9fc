import { FIRST_GAME, type FirstGame, GAME, type StoredGame } from './formats.js';
import type { Store } from './store.js';

const MOST_GAMES = 20;
/** Clocks of two devices differ by less than this. A time further ahead comes from one that was set wrongly. */
const CLOCK_SLACK_MS = 3_600_000;

export type ShelvedGame = StoredGame & { id: string };

/** Whether dropping it would cost the player something. */
export const isUnfinished = ({ stage, source }: StoredGame): boolean =>
  stage === 'started' || (stage === 'fresh' && source === 'loaded');

const lastTouched = ({ movedAt }: StoredGame): number => (movedAt > Date.now() + CLOCK_SLACK_MS ? 1 : movedAt);

/** Of two copies of a daily game, one with moves outranks one that was only asked for, however much later. */
const isOnlyOneStarted = ({ source, stage }: StoredGame, isOtherStarted: boolean): boolean =>
  source === 'daily' && (stage !== 'fresh') !== isOtherStarted;

/** Unfinished games first, and among equals the one last touched. */
function byWorth(one: ShelvedGame, other: ShelvedGame): number {
  if (isUnfinished(one) !== isUnfinished(other)) return isUnfinished(one) ? -1 : 1;
  return lastTouched(other) - lastTouched(one) || (one.id < other.id ? -1 : 1);
}

/** The games under one key. Each is an item of its own, so that no game is ever written over another. */
export class GameShelf {
  readonly #store: Store;

  constructor(store: Store) {
    this.#store = store;
  }

  /** Unfinished games first, and among equals the one last touched. */
  all(): ShelvedGame[] {
    return [...this.#store.readAll('game:', GAME)].map(([id, game]) => ({ ...game, id })).sort(byWorth);
  }

  get(id: string): ShelvedGame | undefined {
    const game = this.#store.read(`game:${id}`, GAME);
    return game && { ...game, id };
  }

  /** Whether another tab or device has moved in this game since. A time ahead means that the clock was set back. */
  isBehind({ id, movedAt, isStarted }: { id: string; movedAt: number; isStarted: boolean }): boolean {
    const stored = this.get(id);
    if (!stored) return false;
    if (isOnlyOneStarted(stored, isStarted)) return !isStarted;
    return stored.movedAt > movedAt && stored.movedAt <= Date.now();
  }

  put({ id, ...game }: ShelvedGame): void {
    const stored = this.get(id);
    this.#store.write(`game:${id}`, GAME, { ...game, wasWon: game.wasWon || stored?.wasWon === true });
    if (!stored) this.#makeRoomFor({ ...game, id });
  }

  /** Forgets each game that is waiting for room, if another tab has stored a later copy meanwhile. */
  dropOvertaken(): void {
    const waiting = this.#store.list('game:').filter((item) => this.#store.isUnwritten(item));
    const copies = waiting.map((item) => ({ id: item.slice('game:'.length), game: this.#store.withdraw(item, GAME) }));
    for (const { id, game } of copies) {
      if (game && !this.isBehind({ ...game, id, isStarted: game.stage !== 'fresh' })) {
        this.#store.write(`game:${id}`, GAME, game);
      }
    }
  }

  /** Takes each game that is new here, or has been moved in since. */
  merge(games: ShelvedGame[]): void {
    for (const game of games) {
      const known = this.get(game.id);
      const isStarted = game.stage !== 'fresh';
      if (!known || (isOnlyOneStarted(known, isStarted) ? isStarted : game.movedAt > known.movedAt)) this.put(game);
    }
  }

  drop(id: string): void {
    this.#store.remove(`game:${id}`);
  }

  setAside(id: string | undefined, fault: string): void {
    this.#store.setAside(id === undefined ? 'game' : `game:${id}`, fault);
  }

  /** The one game that release 1.0 kept, until it has been moved to the shelf. */
  firstGame(): FirstGame | undefined {
    return this.#store.read('game', FIRST_GAME);
  }

  moveFirstGame(game: ShelvedGame): void {
    this.merge([game]);
    if (!this.#store.isUnwritten(`game:${game.id}`)) this.#store.remove('game');
  }

  /** A game that nobody has moved in never pushes out an unfinished one. */
  #makeRoomFor(game: ShelvedGame): void {
    const others = this.all().filter(({ id }) => id !== game.id);
    const isSpare = !isUnfinished(game) && others.filter(isUnfinished).length >= MOST_GAMES;
    const dropped = isSpare ? [game] : others.slice(MOST_GAMES - 1);
    for (const { id } of dropped) this.drop(id);
  }
}
