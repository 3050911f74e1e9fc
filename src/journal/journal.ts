import type { openDB } from 'idb';
import { messageOf } from '../engine/errors.js';
import { inSlices, mapSlowly } from '../solver/slices.js';
import { type Attempt, groupBy } from './attempt.js';
import { Database, type Row } from './database.js';
import { type Entry, groupOf, keyOf, merge, only, outdatedIn, PLAYER_GROUP } from './entries.js';
import { listItems, migrate, readItems } from './migration.js';
import { EntrySchema, read } from './schemas.js';
import { parseTransfer, refuseImport } from './transfer.js';

/** What a journal needs of the browser. Each may throw, as in a sandboxed frame. */
export interface Device {
  openDB: typeof openDB;
  openChannel: (name: string) => BroadcastChannel;
  localStorage: () => Storage;
}

/** What a journal tells its game. */
export type JournalEvent =
  /** Another tab, or an import, has added entries. */
  | { type: 'journalChanged' }
  | { type: 'storageWorks' }
  | { type: 'storageFails'; cause: string }
  | { type: 'storageUnreadable'; message: string };

/** Entries by their group. */
type Groups = Map<string, Entry[]>;

/** Merges entries into a group, and gives the rows that have changed. */
function addTo(groups: Groups, [group, entries]: [string, Entry[]]): Row[] {
  const before = groups.get(group) ?? [];
  const after = merge([...before, ...entries]);
  groups.set(group, after);
  const [old, keys] = [new Set(before), new Set(after.map(keyOf))];
  const added = after.filter((entry) => !old.has(entry)).map((entry) => ({ key: keyOf(entry), entry }));
  const removed = before.map(keyOf).filter((key) => !keys.has(key));
  return [...added, ...removed.map((key) => ({ key }))];
}

const add = (groups: Groups, entries: Entry[]): Row[] =>
  [...groupBy(entries, groupOf)].flatMap((each) => addTo(groups, each));

const addSlowly = async (groups: Groups, entries: Entry[]): Promise<Row[]> =>
  (await inSlices(mapSlowly(groupBy(entries, groupOf), (each) => addTo(groups, each)))).flat();

function withLatest(entries: Entry[]): Entry[] {
  const timesOf = (entry: Entry): number[] => {
    if (entry.kind === 'ledger') return [entry.through, ...entry.results.map(([, { endedAt }]) => endedAt)];
    return 'order' in entry ? [entry.order] : [];
  };
  return [...entries, { kind: 'latest', order: entries.flatMap(timesOf).reduce((a, b) => Math.max(a, b), 0) }];
}

/** All that is kept under one storage key. Memory holds what has been read or written, so play never waits for storage. */
export class Journal {
  readonly #name: string;
  readonly #database?: Database;
  readonly #groups: Groups = new Map();
  /** The keys whose writing has failed. */
  readonly #unsaved = new Set<string>();
  #readingAll?: Promise<void>;
  #channel?: BroadcastChannel;

  /** With no key, it lives in memory alone. */
  constructor(
    key: string | null,
    private readonly device: Device,
    private readonly report: (event: JournalEvent) => void,
  ) {
    this.#name = `canfield-game:${encodeURIComponent(key ?? '')}`;
    if (key !== null) this.#database = new Database(this.#name, device.openDB);
  }

  /** Hears what other tabs write, until `close`. */
  listen(): void {
    if (!this.#database || this.#channel) return;
    this.#channel = this.device.openChannel(this.#name);
    this.#channel.onmessage = ({ data }: MessageEvent<Entry[] | null>) => {
      if (data) add(this.#groups, data);
      else this.#readingAll = undefined;
      this.report({ type: 'journalChanged' });
    };
  }

  close(): void {
    this.#channel?.close();
    this.#channel = undefined;
    this.#readingAll = undefined;
    this.#database?.close();
  }

  async read(group: string): Promise<Entry[]> {
    await this.#load(`${group}\n`);
    return this.#groups.get(group) ?? [];
  }

  /** This is the only time that the whole journal is in view, so it also sheds what is outdated. */
  async readAll(): Promise<Entry[]> {
    await (this.#readingAll ??= this.#load(''));
    const { attempts, places } = outdatedIn([...this.#groups.values()].flat());
    const rows = [
      ...attempts.map((attempt) => this.#dropMoves(attempt)),
      ...places.map((place) => this.#replace(place)),
    ];
    if (rows.length) void this.#save(rows);
    return [...this.#groups.values()].flat();
  }

  write(entries: Entry[]): void {
    const all = withLatest(entries);
    void this.#save(add(this.#groups, all));
    this.#tellOthers(all);
  }

  /** Writes whatever storage had no room for. */
  retry(): void {
    if (this.#unsaved.size) void this.#save([]);
  }

  /** Rejects, and changes nothing, if the text is damaged or storage cannot keep it. */
  async import(text: unknown, today: string): Promise<void> {
    const ledgers = only('ledger', await this.read(PLAYER_GROUP));
    const entries = withLatest(await inSlices(parseTransfer(text, ledgers, today)));
    await this.readAll();
    const rows = await addSlowly(new Map(this.#groups), entries);
    const hasStorage = await this.#database
      ?.connect()
      .then(Boolean, ({ name }: Error) => name === 'QuotaExceededError');
    if (hasStorage) {
      await this.#database
        ?.write(rows)
        .catch((error: unknown) => refuseImport(`storage cannot keep them (${causeOf(error)})`));
    }
    await addSlowly(this.#groups, entries);
    this.#tellOthers(null);
    this.report({ type: 'journalChanged' });
  }

  /** Moves in what earlier releases kept in `localStorage`. It can be interrupted or repeated, since merging is a union. */
  async migrate(today: string): Promise<void> {
    const prefix = `${this.#name}:`;
    const items = this.#database && this.#useLocalStorage((storage) => listItems(storage, prefix));
    // The device's id stays, since another tab may be in the middle of reading the items.
    if (!items || items.size === Number(items.has('device'))) return;
    const { records, faults } = await inSlices(readItems(items));
    const entries = await inSlices(migrate(records, only('ledger', await this.readAll()), today));
    const isKept = await this.#save(add(this.#groups, withLatest(entries)));
    for (const [item, text] of items) {
      const fault = faults.get(item);
      if (fault) this.report({ type: 'storageUnreadable', message: `The stored ${item} ${fault}. It is set aside.` });
      this.#useLocalStorage((storage) => {
        if (!isKept || (item === 'device' && !fault) || storage.getItem(prefix + item) !== text) return;
        if (fault) storage.setItem(`${prefix}aside:${Date.now()}:${item}`, text);
        storage.removeItem(prefix + item);
      });
    }
  }

  /** For an attempt whose save cannot be replayed. Its result stays, and a backup can bring its moves back. */
  async discardMoves(attempt: Attempt, cause: unknown): Promise<void> {
    await this.#setAside({ key: keyOf(attempt), entry: attempt }, cause);
    if (attempt.stage !== 'untouched') await this.#save([this.#dropMoves(attempt)]);
  }

  #rowAt(key: string): Row {
    const group = this.#groups.get(key.slice(0, key.lastIndexOf('\n')));
    return { key, entry: group?.find((entry) => keyOf(entry) === key) };
  }

  #dropMoves(attempt: Attempt): Row {
    return this.#replace(attempt, { ...attempt, save: null });
  }

  #replace(old: Entry, entry?: Entry): Row {
    const [group, key] = [groupOf(old), keyOf(old)];
    const others = (this.#groups.get(group) ?? []).filter((each) => keyOf(each) !== key);
    this.#groups.set(group, entry ? [...others, entry] : others);
    return { key, entry };
  }

  async #load(prefix: string): Promise<void> {
    try {
      for await (const rows of this.#database?.read(prefix) ?? []) {
        add(
          this.#groups,
          rows.flatMap((row) => this.#check(row) ?? []),
        );
      }
    } catch (error) {
      this.#readingAll = undefined;
      this.report({ type: 'storageFails', cause: causeOf(error) });
    }
  }

  #check(row: Row): Entry | undefined {
    try {
      return read(EntrySchema, row.entry);
    } catch (error) {
      void this.#setAside(row, error);
      return undefined;
    }
  }

  async #setAside(row: Row, cause: unknown): Promise<void> {
    const message = `The stored entry ${JSON.stringify(row.key)} is damaged (${messageOf(cause)}). It is set aside.`;
    this.report({ type: 'storageUnreadable', message });
    await this.#database?.setAside(row).catch(() => undefined);
  }

  /** Returns true if these rows, and all that were waiting, are stored. */
  async #save(changed: Row[]): Promise<boolean> {
    if (!this.#database) return true;
    const rows = [...[...this.#unsaved].map((key) => this.#rowAt(key)), ...changed];
    this.#unsaved.clear();
    try {
      await this.#database.write(rows);
    } catch (error) {
      for (const { key } of rows) this.#unsaved.add(key);
      this.report({ type: 'storageFails', cause: causeOf(error) });
      return false;
    }
    // An earlier write may have failed while this one was under way.
    if (this.#unsaved.size) return this.#save([]);
    this.report({ type: 'storageWorks' });
    return true;
  }

  /** `null` tells them to read the database again. */
  #tellOthers(entries: Entry[] | null): void {
    if (!this.#database) return;
    const channel = this.#channel ?? this.device.openChannel(this.#name);
    channel.postMessage(entries);
    if (channel !== this.#channel) channel.close();
  }

  /** Where `localStorage` is blocked or full, its items stay as they are. */
  #useLocalStorage<Result>(use: (storage: Storage) => Result): Result | undefined {
    try {
      return use(this.device.localStorage());
    } catch {
      return undefined;
    }
  }
}

/** A quota error has a name and often no message. */
const causeOf = (error: unknown): string => messageOf(error) || String(error);
