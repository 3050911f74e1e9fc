import { messageOf } from '../engine/errors.js';
import { formatRules, type Rules } from '../engine/rules.js';
import { isUnfinished, type ShelvedGame } from '../records/game-shelf.js';
import { Records } from '../records/records.js';
import type { Outcome } from '../records/statistics.js';
import type { StorePorts } from '../records/store.js';
import { formatSave } from '../saves/write.js';
import { openSave } from './dealer.js';
import { counts, deckName, type Entry, isInProgress, loadedId } from './entry.js';
import type { Game } from './game.js';
import { scoreOf } from './score.js';

const WRITE_DELAY_MS = 400;

function stageOf({ game, isStarted }: Entry): ShelvedGame['stage'] {
  if (game.state.status === 'won') return 'won';
  return isStarted ? 'started' : 'fresh';
}

function shelved(entry: Entry, stage: ShelvedGame['stage'] = stageOf(entry)): ShelvedGame {
  const { id, game, source, tag, day, wasWon, movedAt } = entry;
  const rules = formatRules(game.origin.start.rules);
  return { id, source, tag, day, wasWon, movedAt, stage, rules, save: formatSave(game) };
}

/** Carries games between the table and the records of one storage key. */
export class GameStorage {
  readonly records: Records;
  /** During a replay, nothing is written. */
  isReadOnly = false;
  readonly #hasKey: boolean;
  /** The game that has changed since it was last written. */
  #changed?: Entry;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(key: string | null, ports: StorePorts) {
    this.records = new Records(key, ports);
    this.#hasKey = key !== null;
  }

  /** Moves what release 1.0 stored into today's form. */
  async migrate(): Promise<void> {
    const { games, results } = this.records;
    results.tidy();
    const first = games.firstGame();
    const game = first && (await this.#replay(first.save, undefined));
    if (!first || !game) return;
    const { id, started, tag, day, movedAt } = first;
    const source = id === null ? 'loaded' : first.source;
    const wasWon = game.state.status === 'won';
    if (game.assisted) this.noteHelp(game);
    games.moveFirstGame(
      shelved({ id: id ?? loadedId(tag), game, source, tag, day, wasWon, movedAt, isStarted: started }),
    );
  }

  /** The game that a tag comes back to. On a daily page, an earlier day's does only until `day` has been touched. */
  findOwn(tag: string, day: string | null): Promise<Entry | undefined> {
    const own = this.records.games.all().filter((game) => game.tag === tag && game.stage !== 'left');
    // The shelf puts unfinished games first, but a save that was loaded since outranks them.
    const loaded = own.filter(({ source, movedAt }) => source === 'loaded' && movedAt >= own[0].movedAt);
    const ofTheDay = [...loaded, ...own].filter((game) => day === null || game.day === day);
    const touched = ofTheDay.filter(({ movedAt }) => movedAt > 0);
    return this.#openFirst([...touched, ...own.filter(isUnfinished), ...ofTheDay]);
  }

  /** That day's deal, if it has been played on any page of this key. */
  findDaily(day: string, rules: Rules): Promise<Entry | undefined> {
    const isIt = (game: ShelvedGame): boolean =>
      game.source === 'daily' && game.day === day && game.rules === formatRules(rules) && game.stage !== 'fresh';
    return this.#openFirst(this.records.games.all().filter(isIt));
  }

  /** The same game, if another tab or device has moved in it since. */
  findNewer(entry: Entry): Promise<Entry | undefined> {
    const stored = this.records.games.get(entry.id);
    const isNewer = stored !== undefined && this.#changed !== entry && this.records.games.isBehind(entry);
    return this.#openFirst(isNewer ? [stored] : []);
  }

  /** Writes the game a moment from now, as it is by then. */
  keepSoon(entry: Entry): void {
    if (this.#changed !== entry) this.flush();
    this.#changed = entry;
    if (this.#hasKey && !this.isReadOnly) this.#timer ??= setTimeout(() => this.flush(), WRITE_DELAY_MS);
  }

  /** Writes the changed game now, and whatever there was no room for earlier. */
  flush(): void {
    clearTimeout(this.#timer);
    const entry = this.#changed;
    this.#timer = undefined;
    this.#changed = undefined;
    if (this.#hasKey && !this.isReadOnly) this.records.games.dropOvertaken();
    if (entry) this.#write(entry);
    if (!this.isReadOnly) this.records.retry();
  }

  /** Brings the stored clock and counts up to date, unless another tab has moved in the game or left it. */
  refresh(entry: Entry): void {
    const stored = this.records.games.get(entry.id);
    if (stored?.movedAt === entry.movedAt && stored.stage !== 'left') this.keepSoon(entry);
  }

  /** The player or the page has turned to another game for now. An untouched deal is not worth keeping. */
  setAside(entry: Entry): void {
    this.refresh(entry);
    this.flush();
    if (stageOf(entry) === 'fresh') this.#drop(entry);
  }

  /** The game is given up, which is a loss if it was started. A daily game is kept, since it can be taken up again. */
  leave(entry: Entry): void {
    if (this.#changed === entry) this.#changed = undefined;
    if (isInProgress(entry)) this.record(entry, 'lost');
    if (entry.source === 'daily' && entry.isStarted) this.#write(entry, 'left');
    else this.#drop(entry);
  }

  /** Tells whether that changed the statistics. */
  record(entry: Entry, outcome: Outcome): boolean {
    if (!counts(entry) || this.isReadOnly) return false;
    const { position, moves, elapsedMs, assisted } = entry.game.state;
    const result = { outcome, rules: position.rules, moves, elapsedMs, assisted, score: scoreOf(position) };
    return this.records.results.add(entry.id, result);
  }

  noteHelp({ origin }: Game): void {
    this.records.addName('helped', deckName(origin));
  }

  /** Help with a deck holds for every game with it, in any tab. */
  recallHelp(game: Game): void {
    game.assisted ||= this.records.names('helped').includes(deckName(game.origin));
  }

  #write(entry: Entry, stage?: ShelvedGame['stage']): void {
    if (this.isReadOnly || this.records.games.isBehind(entry)) return;
    try {
      this.records.games.put(shelved(entry, stage));
    } catch (error) {
      // The game has outgrown a save. What was stored last stays.
      this.records.reportFailure(error);
    }
  }

  #drop(entry: Entry): void {
    if (!this.isReadOnly && !this.records.games.isBehind(entry)) this.records.games.drop(entry.id);
  }

  async #openFirst(candidates: ShelvedGame[]): Promise<Entry | undefined> {
    for (const { id, save, source, tag, day, wasWon, movedAt, stage } of new Set(candidates)) {
      const game = await this.#replay(save, id);
      if (game) return { id, game, source, tag, day, wasWon, movedAt, isStarted: stage !== 'fresh' };
    }
    return undefined;
  }

  async #replay(save: string, id: string | undefined): Promise<Game | undefined> {
    try {
      return await openSave(save);
    } catch (error) {
      this.records.games.setAside(id, `cannot be read (${messageOf(error)})`);
      return undefined;
    }
  }
}
