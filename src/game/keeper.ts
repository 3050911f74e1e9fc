import type { Rules } from '../engine/rules.js';
import { type Choices, type Choosable, standingChoices, withChoices } from './choices.js';
import { asksForDaily, type Deal, dealAgain, dealAsked, tagOf } from './dealer.js';
import type { Cause } from './events.js';
import { type Entry, Records } from './records.js';
import { randomText, today } from './seeds.js';
import { cardsAskedFor, changedRules, DEFAULT_SETTINGS, type Settings } from './settings.js';
import type { Result } from './statistics.js';
import type { StorePorts } from './store.js';

/** Decides which game is on the table, from what the page asks, what the player chose and what is stored. */
export class Keeper {
  /** What the page asks for now. `catchUp` acts on it. */
  asked: Settings = DEFAULT_SETTINGS;
  /** Both are set by the first `catchUp`. */
  entry!: Entry;
  records!: Records;
  #applied?: Settings;
  #choices: Choices = {};
  readonly #ports: StorePorts;

  constructor(ports: StorePorts) {
    this.#ports = ports;
  }

  /** The settings in force. */
  get settings(): Settings {
    return withChoices(this.asked, this.#choices);
  }

  /** Whether leaving this game for another would lose something. */
  get inProgress(): boolean {
    return this.entry.started && this.entry.game.state.status !== 'won';
  }

  /** Whether the page asks for the daily deal, and today's has not been dealt. */
  get dailyIsDue(): boolean {
    return asksForDaily(this.asked) && this.entry.day !== today();
  }

  /** Acts on all that the page has changed. Gives the cause if another game is now on the table. */
  async catchUp(): Promise<Cause | undefined> {
    const [before, asked] = [this.#applied, this.asked];
    if (before === asked) return this.#catchUpWithCalendar();
    this.#applied = asked;
    if (before?.storageKey !== asked.storageKey) return this.#open(asked);
    this.#choices = standingChoices(this.#choices, asked);
    const changed = changedRules(before, asked);
    if (cardsAskedFor(before) !== cardsAskedFor(asked)) this.replace(await dealAsked(this.settings));
    else if (Object.keys(changed).length) await this.#changeRules(changed);
    else if (!(asked.winnable && !before.winnable && (await this.#makeWinnable()))) return undefined;
    return 'script';
  }

  /** Takes a choice of the player's. Tells whether another game is now on the table. */
  async choose<Name extends Choosable>(name: Name, chosen: Settings[Name]): Promise<boolean> {
    const choice = { [name]: { chosen, over: this.asked[name] } };
    this.#choices = { ...this.#choices, ...choice };
    this.records.keepChoices(choice);
    if (name === 'winnable') return this.#makeWinnable();
    if (name !== 'draw') return false;
    await this.#changeRules({ draw: chosen as Rules['draw'] });
    return true;
  }

  /** Leaves the game on the table for a new one. */
  replace(deal: Deal, movedAt?: number): void {
    if (this.inProgress) this.#record('lost');
    this.put(deal, randomText(12), movedAt);
  }

  /** Puts a game on the table and holds nothing against the old one. Without an id it will not count. */
  put({ game, source, day = this.entry?.day ?? null }: Deal, id: string | null, movedAt?: number): void {
    const started = game.history.codes.length > 0;
    this.entry = { game, source, day, id, started, tag: tagOf(this.#applied!), movedAt: 0 };
    this.noteChange(movedAt);
  }

  /** Call after anything is done in the game. A deal that nobody asked for must not outrank another tab's move. */
  noteChange(movedAt: number = Date.now()): void {
    const { entry } = this;
    const { history, state } = entry.game;
    entry.started ||= state.moves > 0;
    entry.movedAt = movedAt;
    this.records.keepGame(entry);
    if (state.status === 'won') this.#record(history.playedBySolver ? 'solved' : 'won');
  }

  /** Writes the game now, with its clock. */
  flush(): void {
    if (this.entry) this.records.keepGame(this.entry);
    this.records?.flush();
  }

  #record(outcome: Result['outcome']): void {
    const { id, game } = this.entry;
    const { position, moves, elapsedMs } = game.state;
    if (id) this.records.keepResult(id, { outcome, rules: position.rules, moves, elapsedMs, endedAt: Date.now() });
  }

  async #open(asked: Settings): Promise<Cause> {
    const records = new Records(asked.storageKey, this.#ports);
    this.flush();
    const stored = await records.readGame();
    this.#choices = standingChoices(records.readChoices(), asked);
    const isStale = (entry: Entry): boolean =>
      asksForDaily(asked) && entry.day !== today() && (!entry.started || entry.game.state.status === 'won');
    const comesBack = stored?.tag === tagOf(asked) && !isStale(stored);
    const deal = comesBack ? undefined : await dealAsked(withChoices(asked, this.#choices));
    // The records and the game change together, so that neither key ever gets the other's game.
    this.flush();
    this.records = records;
    if (stored) this.entry = stored;
    if (!deal) return 'restore';
    if (stored) this.replace(deal, stored.movedAt);
    else this.put(deal, randomText(12), 0);
    return 'script';
  }

  /** Today's deal takes the place of an earlier day's that was never touched. */
  async #catchUpWithCalendar(): Promise<Cause | undefined> {
    if (!this.dailyIsDue || this.entry.started || this.entry.source !== 'daily') return undefined;
    this.replace(await dealAsked(this.settings), this.entry.movedAt);
    return 'script';
  }

  async #changeRules(changed: Partial<Rules>): Promise<void> {
    const counts = this.entry.id !== null;
    this.replace(await dealAgain(this.entry, changed, this.settings));
    if (!counts) this.entry.id = null;
    // An earlier day's deck is being kept on purpose, so the calendar must leave it alone.
    if (this.dailyIsDue) this.entry.source = 'given';
  }

  /** Swaps an untouched deal of the element's own choosing for a proved one, if it is not one already. */
  async #makeWinnable(): Promise<boolean> {
    const { entry } = this;
    const deal = await dealAgain(entry, {}, this.settings);
    const swaps = !entry.started && deal.game.origin.seed !== entry.game.origin.seed;
    if (swaps) this.replace(deal);
    return swaps;
  }
}
