// Memory is what the page knows, and the database is a copy. Only this file knows that copying can fail.
import { messageOf } from '../../base/errors.js';
import { inSlices } from '../../base/slices.js';
import { type Entry, groupOf, isDeckGroup } from '../entries.js';
import type { Memory } from '../memory.js';
import { recoverAside } from '../migrations/aside.js';
import { Connection } from './connection.js';
import type { Device } from './device.js';
import { Mirror, type Scope } from './mirror.js';
import { isFinishedWithMoves, type Row } from './rows.js';

export type SyncEvent =
  /** Another tab, an import or storage that answered late has added entries. */
  | { type: 'journalChanged' }
  /** The player has erased the database, so memory has been cleared. */
  | { type: 'journalErased' }
  | { type: 'storageFails'; cause: string }
  /** All that had failed is now stored. */
  | { type: 'storageWorks' };

/** A connection, and the work that is under way on it. */
interface Link {
  mirror: Mirror;
  ready: Promise<void>;
  /** For each piece of work, what ends the wait for it. */
  waiting: Set<(stall: Error) => void>;
  hasStalled: boolean;
}

class Stall extends Error {}

/** A quota error has a name and often no message. */
export const causeOf = (error: unknown): string => messageOf(error) || String(error);

export class Sync {
  /** The groups in which memory may hold something that the database does not. */
  readonly #unsaved = new Set<string>();
  #status: 'works' | 'fails' | 'stalls' = 'works';
  #pushes = 0;
  #link?: Link;
  #databaseId?: string;

  constructor(
    private readonly name: string,
    private readonly device: Device,
    private readonly memory: Memory,
    private readonly report: (event: SyncEvent) => void,
  ) {}

  /** Reads into memory, and resolves with whether it could. Once storage has stalled, nobody waits for it again. */
  async pull(scope: Scope): Promise<boolean> {
    const pulling = this.#succeeds((mirror) => this.#pull(mirror, scope));
    return this.#status !== 'stalls' && pulling;
  }

  /** For groups that another tab has changed. They are unsaved until they are found in the database, or written. */
  async recheck(groups: string[]): Promise<void> {
    await this.#succeeds((mirror) => this.#pull(mirror, groups), groups);
  }

  /** Reads everything on a new connection, or rejects. */
  async pullWhole(): Promise<void> {
    this.disconnect();
    await this.#use((mirror) => this.#pull(mirror, 'everything'));
  }

  /** Writes these groups, and all that are still unsaved. Resolves with whether it could. */
  async push(changed: Iterable<string> = []): Promise<boolean> {
    const groups = [...new Set([...this.#unsaved, ...changed])];
    if (!groups.length && this.#status === 'works') return true;
    this.#unsaved.clear();
    const write = async (mirror: Mirror): Promise<void> => {
      const [read, unread] = [true, false].map((isRead) => groups.filter((group) => mirror.hasRead(group) === isRead));
      // The page may be closing, so nothing waits that need not.
      await Promise.all([mirror.write(read), this.#read(mirror, unread).then(() => mirror.write(unread))]);
    };
    this.#pushes++;
    const isStored = await this.#succeeds(write, groups);
    // Only the last of several can tell that all is stored.
    if (--this.#pushes || !isStored) return isStored;
    if (this.#unsaved.size) void this.push();
    else this.#setWorking();
    return true;
  }

  /** Stores the entries and adds them to memory, or rejects and does neither. */
  async import(entries: Entry[]): Promise<void> {
    await this.#use(async (mirror) => {
      await mirror.read('everything');
      await mirror.import(entries);
      // A move may have written to one of these while the import was under way.
      void this.push(entries.map(groupOf).filter((group) => !isDeckGroup(group)));
    });
  }

  async setAside(row: Row): Promise<boolean> {
    return this.#succeeds(({ connection }) => connection.addAside(row));
  }

  /** The next use opens a new connection, and reads afresh. Work that has begun still finishes. */
  disconnect(): void {
    const link = this.#link;
    this.#link = undefined;
    if (link && !link.waiting.size) link.mirror.connection.close();
  }

  async #read(mirror: Mirror, scope: Scope): Promise<Entry[]> {
    const { rows, hasNews } = await mirror.read(scope);
    if (hasNews && this.#status !== 'works') this.report({ type: 'journalChanged' });
    return rows.flatMap(({ key, entry }) => (typeof key === 'string' ? entry : []));
  }

  /** What was read may hold outdated copies, or results that still have their moves in them. A push tidies those. */
  async #pull(mirror: Mirror, scope: Scope): Promise<void> {
    const entries = await this.#read(mirror, scope);
    void this.push(typeof scope === 'string' ? entries.filter(isFinishedWithMoves).map(groupOf) : scope);
  }

  #setWorking(): void {
    if (this.#status === 'works') return;
    this.#status = 'works';
    this.report({ type: 'storageWorks' });
  }

  /** Tells the game of a failure, after which `groups` are unsaved. */
  async #succeeds(work: (mirror: Mirror) => Promise<void>, groups: string[] = []): Promise<boolean> {
    try {
      await this.#use(work);
      return true;
    } catch (error) {
      const isFirstStall = error instanceof Stall && this.#status === 'works';
      for (const group of groups) this.#unsaved.add(group);
      this.#status = error instanceof Stall ? 'stalls' : 'fails';
      this.report({ type: 'storageFails', cause: causeOf(error) });
      // Perhaps only that connection hangs.
      if (isFirstStall) void this.push();
      return false;
    }
  }

  /** A connection can die without a word, so work that fails is tried once more, on a new one. */
  async #use(work: (mirror: Mirror) => Promise<void>): Promise<void> {
    try {
      await this.#try(work);
    } catch (error) {
      if (error instanceof Stall) throw error;
      await this.#try(work);
    }
  }

  /** It rejects at a stall, but the work goes on, in case storage is only slow. */
  #try(work: (mirror: Mirror) => Promise<void>): Promise<void> {
    if (!this.#link || this.#link.mirror.connection.isLost) this.#link = this.#connect();
    const link = this.#link;
    const { connection } = link.mirror;
    return new Promise((resolve, reject) => {
      const run = async (): Promise<void> => {
        await link.ready;
        await work(link.mirror);
        if (!link.hasStalled || connection.isLost) return;
        link.hasStalled = false;
        this.#link ??= link;
        void this.push();
      };
      const fail = (error: Error): void => {
        connection.close();
        reject(error);
      };
      link.waiting.add(reject);
      void run()
        .then(resolve, fail)
        .finally(() => {
          link.waiting.delete(reject);
          if (link !== this.#link && !link.waiting.size) connection.close();
        });
    });
  }

  #connect(): Link {
    const connection = new Connection(this.name, this.device.openDB, () => this.#stall(link));
    const mirror = new Mirror(connection, this.memory);
    const link: Link = { mirror, ready: this.#survey(connection), waiting: new Set(), hasStalled: false };
    return link;
  }

  #stall(link: Link): void {
    link.hasStalled = true;
    if (link === this.#link) this.#link = undefined;
    for (const reject of link.waiting) reject(new Stall('it does not answer'));
  }

  async #survey(connection: Connection): Promise<void> {
    const { id, holdsMoves, aside } = await connection.survey();
    const isErased = this.#databaseId !== undefined && id !== this.#databaseId;
    this.#databaseId = id;
    if (isErased) {
      this.memory.clear();
      this.report({ type: 'journalErased' });
    }
    for (const [place, entry] of await inSlices(recoverAside(aside))) {
      this.memory.add(groupOf(entry), [entry]);
      void this.push([groupOf(entry)]).then(
        (isStored) => isStored && this.#succeeds((mirror) => mirror.connection.removeAside(place)),
      );
    }
    // Release 3 drops the moves of old games from their results, so they are copied out of its reach at once.
    if (!holdsMoves && this.#status === 'works') void this.pull('results');
  }
}
