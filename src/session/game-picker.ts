import { messageOf } from '../engine/errors.js';
import { changedRules, type Rules } from '../engine/rules.js';
import { type Choices, type GameFacts, Records } from '../records/records.js';
import type { Result, Statistics } from '../records/statistics.js';
import type { StorePorts } from '../records/store.js';
import { formatSave, formatSavedRules } from '../saves/write.js';
import { type Choice, standingChoices, withChoices } from './choices.js';
import { asksForDaily, type Deal, dealAgain, dealAsked, openSave } from './dealer.js';
import type { Cause } from './events.js';
import { Game } from './game.js';
import { randomText, today } from './seeds.js';
import { cardsAskedFor, DEFAULT_SETTINGS, type Settings } from './settings.js';

const WRITE_DELAY_MS = 400;
const ID_LENGTH = 12;

type Entry = GameFacts & { game: Game };

/** Equal for two tags that ask for the same game. */
const tagOf = (asked: Settings): string => `${formatSavedRules(asked).rules};${cardsAskedFor(asked)}`;

/** Picks the game for the table from what the page asks, what the player chose and what is stored, and stores it. */
export class GamePicker {
  readonly #ports: StorePorts;
  #records: Records;
  #applied?: Settings;
  #choices: Choices = {};
  #current?: Entry;
  #writeTimer?: ReturnType<typeof setTimeout>;

  constructor(ports: StorePorts) {
    this.#ports = ports;
    this.#records = new Records(null, ports);
  }

  get #entry(): Entry {
    if (!this.#current) throw new Error('No game has been dealt yet.');
    return this.#current;
  }

  get #asked(): Settings {
    return this.#applied ?? DEFAULT_SETTINGS;
  }

  get hasGame(): boolean {
    return this.#current !== undefined;
  }

  get game(): Game {
    return this.#entry.game;
  }

  /** The settings in force. */
  get settings(): Settings {
    return withChoices(this.#asked, this.#choices);
  }

  /** Whether leaving this game for another would lose something. */
  get inProgress(): boolean {
    return this.#entry.started && this.game.state.status !== 'won';
  }

  /** Whether the page asks for the daily deal, and today's has not been dealt. */
  get dailyIsDue(): boolean {
    return asksForDaily(this.#asked) && this.#entry.day !== today();
  }

  statistics(): Statistics[] {
    return this.#records.statistics();
  }

  /** Acts on all that the page has changed. Gives the cause if another game is now on the table. */
  async catchUp(asked: Settings): Promise<Cause | undefined> {
    const before = this.#applied;
    if (before === asked) return this.#catchUpWithCalendar();
    this.#applied = asked;
    if (before?.storageKey !== asked.storageKey) return this.#open(asked);
    this.#choices = standingChoices(this.#choices, asked);
    const changed = changedRules(before, asked);
    if (cardsAskedFor(before) !== cardsAskedFor(asked)) {
      this.replace(await dealAsked(this.settings));
      return 'script';
    }
    if (Object.keys(changed).length) {
      await this.#changeRules(changed);
      return 'script';
    }
    const isSwapped = asked.winnable && !before.winnable && (await this.#makeWinnable());
    return isSwapped ? 'script' : undefined;
  }

  /** Takes a choice of the player's. Tells whether another game is now on the table. */
  async choose({ name, value }: Choice): Promise<boolean> {
    const choice = { [name]: { chosen: value, over: this.#asked[name] } };
    this.#choices = { ...this.#choices, ...choice };
    this.#records.keepChoices(choice);
    if (name === 'winnable') return this.#makeWinnable();
    if (name !== 'draw') return false;
    await this.#changeRules({ draw: value });
    return true;
  }

  /** Leaves the game on the table for a new one. */
  replace(deal: Deal, movedAt?: number): void {
    if (this.inProgress) this.#record('lost');
    this.#put(deal, randomText(ID_LENGTH), movedAt);
  }

  /** A loaded game does not count, and nothing is held against the one that it replaces. */
  load(game: Game): void {
    this.#put({ game, source: 'given' }, null);
  }

  restart(): void {
    const { origin, assisted } = this.game;
    this.#entry.game = new Game(origin, { assisted });
    this.noteChange();
  }

  /** Call after anything is done in the game. A deal that nobody asked for must not outrank another tab's move. */
  noteChange(movedAt: number = Date.now()): void {
    const entry = this.#entry;
    const { history, state } = entry.game;
    entry.started ||= state.moves > 0;
    entry.movedAt = movedAt;
    if (this.#records.key !== null) this.#writeTimer ??= setTimeout(() => this.flush(), WRITE_DELAY_MS);
    if (state.status === 'won') this.#record(history.playedBySolver ? 'solved' : 'won');
  }

  /** Writes the game now, with its clock. */
  flush(): void {
    clearTimeout(this.#writeTimer);
    this.#writeTimer = undefined;
    if (!this.#current || this.#records.key === null) return;
    const { game, ...facts } = this.#current;
    this.#records.keepGame({ ...facts, save: formatSave(game) });
  }

  #put({ game, source, day = this.#current?.day ?? null }: Deal, id: string | null, movedAt?: number): void {
    const started = game.history.codes.length > 0;
    this.#current = { game, source, day, id, started, tag: tagOf(this.#asked), movedAt: 0 };
    this.noteChange(movedAt);
  }

  #record(outcome: Result['outcome']): void {
    const { id, game } = this.#entry;
    const { position, moves, elapsedMs } = game.state;
    if (id) this.#records.keepResult(id, { outcome, rules: position.rules, moves, elapsedMs, endedAt: Date.now() });
  }

  async #readEntry(records: Records): Promise<Entry | undefined> {
    const stored = records.readGame();
    if (!stored) return undefined;
    const { save, ...facts } = stored;
    try {
      return { ...facts, game: await openSave(save) };
    } catch (error) {
      records.setGameAside(`cannot be read (${messageOf(error)})`);
      return undefined;
    }
  }

  async #open(asked: Settings): Promise<Cause> {
    const records = new Records(asked.storageKey, this.#ports);
    this.flush();
    const stored = await this.#readEntry(records);
    this.#choices = standingChoices(records.readChoices(), asked);
    const isStale = (entry: Entry): boolean =>
      asksForDaily(asked) && entry.day !== today() && (!entry.started || entry.game.state.status === 'won');
    const comesBack = stored?.tag === tagOf(asked) && !isStale(stored);
    const deal = comesBack ? undefined : await dealAsked(this.settings);
    // The records and the game change together, so that neither key ever gets the other's game.
    this.flush();
    this.#records = records;
    if (stored) this.#current = stored;
    if (!deal) return 'restore';
    if (stored) this.replace(deal, stored.movedAt);
    else this.#put(deal, randomText(ID_LENGTH), 0);
    return 'script';
  }

  /** Today's deal takes the place of an earlier day's that was never touched. */
  async #catchUpWithCalendar(): Promise<Cause | undefined> {
    const { started, source, movedAt } = this.#entry;
    if (!this.dailyIsDue || started || source !== 'daily') return undefined;
    this.replace(await dealAsked(this.settings), movedAt);
    return 'script';
  }

  async #changeRules(changed: Partial<Rules>): Promise<void> {
    const counts = this.#entry.id !== null;
    this.replace(await dealAgain(this.#entry, changed, this.settings));
    if (!counts) this.#entry.id = null;
    // An earlier day's deck is being kept on purpose, so the calendar must leave it alone.
    if (this.dailyIsDue) this.#entry.source = 'given';
  }

  /** Swaps an untouched deal of the element's own choosing for a proved one, if it is not one already. */
  async #makeWinnable(): Promise<boolean> {
    const entry = this.#entry;
    const deal = await dealAgain(entry, {}, this.settings);
    const swaps = !entry.started && deal.game.origin.seed !== entry.game.origin.seed;
    if (swaps) this.replace(deal);
    return swaps;
  }
}
