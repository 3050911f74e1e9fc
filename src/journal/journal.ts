import { isList } from '../base/checks.js';
import { messageOf } from '../base/errors.js';
import { groupBy } from '../base/lists.js';
import { inSlices } from '../base/slices.js';
import type { Attempt } from './attempt.js';
import { challengeFor } from './challenge.js';
import { deckGroup, type Entry, groupOf, keyOf, only, type Place, PLAYER_GROUP } from './entries.js';
import type { WholeAttempt } from './history.js';
import { Memory } from './memory.js';
import { understood } from './schemas.js';
import { type Device, unlessBlocked } from './storage/device.js';
import { causeOf, Sync, type SyncEvent } from './storage/sync.js';
import { formatTransfer, parseTransfer, refuseExport, refuseImport } from './transfer.js';

/** What a journal tells its game. */
export type JournalEvent = SyncEvent | { type: 'storageUnreadable'; message: string };

function withLatest(entries: Entry[]): Entry[] {
  const timesOf = (entry: Entry): number[] => {
    if (entry.kind === 'ledger') return [entry.through, ...entry.results.map(([, { endedAt }]) => endedAt)];
    return 'order' in entry ? [entry.order] : [];
  };
  return [...entries, { kind: 'latest', order: entries.flatMap(timesOf).reduce((a, b) => Math.max(a, b), 0) }];
}

/** All that is kept under one storage key. Where storage fails, its reads give what memory holds. */
export class Journal {
  readonly name: string;
  readonly #memory = new Memory();
  readonly #sync?: Sync;
  #channel?: BroadcastChannel;

  /** With no key, it lives in memory alone. */
  constructor(
    key: string | null,
    readonly device: Device,
    readonly report: (event: JournalEvent) => void,
  ) {
    this.name = `canfield-game:${encodeURIComponent(key ?? '')}`;
    if (key !== null) this.#sync = new Sync(this.name, device, this.#memory, (event) => this.#pass(event));
  }

  get isStored(): boolean {
    return this.#sync !== undefined;
  }

  /** Hears what other tabs write, until `close`. */
  listen(): void {
    if (!this.#sync || this.#channel) return;
    this.#channel = unlessBlocked(() => this.device.openChannel(this.name));
    if (this.#channel) this.#channel.onmessage = ({ data }) => this.#hear(data);
  }

  close(): void {
    this.#channel?.close();
    this.#channel = undefined;
    this.#sync?.disconnect();
  }

  async read(group: string): Promise<Entry[]> {
    return (await this.tryToRead(group)).entries;
  }

  /** `isWhole` is false if storage may hold more. */
  async tryToRead(group: string): Promise<{ entries: Entry[]; isWhole: boolean }> {
    const isWhole = (await this.#sync?.pull([group])) ?? true;
    return { entries: this.#memory.get(group), isWhole };
  }

  /** Every entry, though finished games may be without their moves. */
  async readResults(): Promise<Entry[]> {
    await this.#sync?.pull('results');
    return this.#memory.all();
  }

  /** The same attempts, each with its moves and any friend's result. */
  async readWhole(attempts: Attempt[]): Promise<WholeAttempt[]> {
    const groups = [...new Set(attempts.map(({ deck }) => deckGroup(deck)))];
    if (groups.length) await this.#sync?.pull(groups);
    const entries = groups.flatMap((group) => this.#memory.get(group));
    const byPath = new Map(only('attempt', entries).map((attempt) => [attempt.path, attempt]));
    const challenges = groupBy(only('challenge', entries), ({ deck }) => deck);
    return attempts.map((attempt) => ({
      attempt: byPath.get(attempt.path) ?? attempt,
      challenge: challengeFor(attempt, challenges.get(attempt.deck) ?? []),
    }));
  }

  /** Resolves with whether the entries are stored. If not, they will be once storage works. */
  async write(entries: Entry[]): Promise<boolean> {
    const all = withLatest(entries);
    const storing = this.#keep(all);
    this.#tellOthers(all);
    return storing;
  }

  /** Writes whatever storage has not taken. */
  retry(): void {
    void this.#sync?.push();
  }

  /** Rejects unless all that is stored can be read. */
  async export(): Promise<string> {
    await this.#sync?.pullWhole().catch((error: unknown) => refuseExport(`storage cannot be read (${causeOf(error)})`));
    return inSlices(formatTransfer(this.#memory.all()));
  }

  /** Rejects, and changes nothing, if the text is damaged or storage cannot keep it. */
  async import(text: unknown, today: string): Promise<void> {
    const refuse = (error: unknown): never => refuseImport(`storage cannot keep them (${causeOf(error)})`);
    await this.#sync?.pullWhole().catch(refuse);
    const entries = withLatest(
      await inSlices(parseTransfer(text, only('ledger', this.#memory.get(PLAYER_GROUP)), today)),
    );
    await (this.#sync?.import(entries).catch(refuse) ?? this.#keep(entries));
    this.#tellOthers(null);
    this.report({ type: 'journalChanged' });
  }

  /** For an attempt whose save cannot be replayed. Its result stays, and a backup can bring its moves back. */
  async discardMoves(attempt: Attempt, cause: unknown): Promise<void> {
    const [key, group] = [keyOf(attempt), groupOf(attempt)];
    const message = `The stored entry ${JSON.stringify(key)} is damaged (${messageOf(cause)}). It is set aside.`;
    this.report({ type: 'storageUnreadable', message });
    await this.#sync?.setAside({ key, entry: attempt });
    this.#memory.discardSave(group, attempt.save);
    void this.#sync?.push([group]);
  }

  /** Tabs share each place. This window's own copy lets a reload find the game that it was showing. */
  keepInWindow(place: Place): void {
    this.#useWindow((storage) => storage.setItem(`${this.name}:${place.tag}`, JSON.stringify(place)));
  }

  placeInWindow(tag: string): Place | undefined {
    const kept = this.#useWindow((storage): unknown => JSON.parse(storage.getItem(`${this.name}:${tag}`) ?? 'null'));
    return only('place', understood(kept))[0];
  }

  /** Other tabs forget what they have heard when they find the database erased, so they are told to read what is left. */
  #pass(event: SyncEvent): void {
    this.report(event);
    if (event.type === 'journalErased') void this.#keep(this.#memory.all()).then(() => this.#tellOthers(null));
  }

  #useWindow<Result>(use: (storage: Storage) => Result): Result | undefined {
    return this.#sync && unlessBlocked(() => use(this.device.sessionStorage()));
  }

  #remember(entries: Entry[]): string[] {
    const groups = groupBy(entries, groupOf);
    for (const [group, own] of groups) this.#memory.add(group, own);
    return [...groups.keys()];
  }

  async #keep(entries: Entry[]): Promise<boolean> {
    const groups = this.#remember(entries);
    return this.#sync?.push(groups) ?? true;
  }

  /** The other tab has most likely stored its entries, so their groups are read again before any is written. */
  #hear(message: unknown): void {
    if (isList(message)) void this.#sync?.recheck(this.#remember(message.flatMap(understood)));
    else this.#sync?.disconnect();
    this.report({ type: 'journalChanged' });
  }

  /** `null` tells them to read the database again. */
  #tellOthers(entries: Entry[] | null): void {
    const channel = this.#channel ?? (this.#sync && unlessBlocked(() => this.device.openChannel(this.name)));
    channel?.postMessage(entries);
    if (channel !== this.#channel) channel?.close();
  }
}
