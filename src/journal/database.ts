import { type DBSchema, type IDBPDatabase, type openDB, unwrap, wrap } from 'idb';

/** An entry under its key. Without the entry, it stands for the key's deletion. */
export interface Row {
  key: string;
  entry?: unknown;
}

interface Schema extends DBSchema {
  entries: { key: string; value: Row };
  /** What could not be read. It is never used again, and never deleted. */
  aside: { key: number; value: Row };
}

/** So many rows are read or written in one task, which keeps each task short. */
const BATCH = 500;

/** It reads nothing and commits at once, since only such a write survives the closing of its page. */
async function commit(connection: IDBPDatabase<Schema>, rows: Row[]): Promise<void> {
  const transaction = connection.transaction('entries', 'readwrite', { durability: 'relaxed' });
  const store = unwrap(transaction.store);
  const fill = async (): Promise<void> => {
    for (const [index, row] of rows.entries()) {
      const request = row.entry ? store.put(row) : store.delete(row.key);
      if (index % BATCH === BATCH - 1) await wrap(request as IDBRequest<unknown>);
    }
    transaction.commit();
  };
  const abort = (error: unknown): never => {
    if (!transaction.error) transaction.abort();
    throw error;
  };
  await Promise.all([fill().catch(abort), transaction.done]);
}

/** One storage key's IndexedDB database. It connects when it is needed, and again after a connection is lost. */
export class Database {
  #connecting?: Promise<IDBPDatabase<Schema>>;
  #connection?: IDBPDatabase<Schema>;

  constructor(
    private readonly name: string,
    private readonly open: typeof openDB,
  ) {}

  connect(): Promise<IDBPDatabase<Schema>> {
    this.#connecting ??= this.#open().catch((error: unknown) => {
      this.#connecting = undefined;
      throw error;
    });
    return this.#connecting;
  }

  /** Writes that have begun still finish. */
  close(): void {
    this.#connecting?.then((connection) => connection.close()).catch(() => undefined);
    this.#connecting = undefined;
    this.#connection = undefined;
  }

  /** The rows whose keys start so. The browser fetches each batch while the caller works on the last. */
  async *read(prefix: string): AsyncGenerator<Row[]> {
    const connection = await this.connect();
    const store = connection.transaction('entries').store;
    const readAfter = (key: string): Promise<Row[]> =>
      store.getAll(IDBKeyRange.bound(key, `${prefix}\uffff`, true), BATCH);
    let next: Promise<Row[]> | undefined = readAfter(prefix);
    while (next) {
      const rows: Row[] = await next;
      next = rows.length === BATCH ? readAfter(rows[BATCH - 1].key) : undefined;
      yield rows;
    }
  }

  /**
   * Stores all the entries or none. Deletions wait until that is done, because when WebKit abandons the write of a
   * closing page, it may undo the new copy of a game and still delete the old. A row that is left over does no harm.
   */
  async write(rows: Row[]): Promise<void> {
    const connection = this.#connection ?? (await this.connect());
    const [stored, deleted] = [rows.filter(({ entry }) => entry), rows.filter(({ entry }) => !entry)];
    await commit(connection, stored);
    if (deleted.length) await commit(connection, deleted).catch(() => undefined);
  }

  async setAside(row: Row): Promise<void> {
    const transaction = (await this.connect()).transaction(['entries', 'aside'], 'readwrite');
    const moves = [transaction.objectStore('aside').add(row), transaction.objectStore('entries').delete(row.key)];
    await Promise.all([...moves, transaction.done]);
  }

  async #open(): Promise<IDBPDatabase<Schema>> {
    const opening = this.open<Schema>(this.name, 1, {
      upgrade(database) {
        database.createObjectStore('entries', { keyPath: 'key' });
        database.createObjectStore('aside', { autoIncrement: true });
      },
      blocking: () => this.close(),
      terminated: () => this.close(),
    });
    const connection = await opening;
    if (this.#connecting) this.#connection = connection;
    return connection;
  }
}
