import { type DBSchema, type IDBPDatabase, type openDB, unwrap, wrap } from 'idb';
import { type Key, movesKey, type Row } from './rows.js';

type RawRow = Row<unknown>;

interface Schema extends DBSchema {
  entries: { key: Key; value: RawRow };
  /** Rows that could not be read. */
  aside: { key: number; value: RawRow; indexes: Record<string, string> };
}

/** What a new connection finds. */
export interface Survey {
  /** It differs once the database has been erased and made again. */
  id: string;
  holdsMoves: boolean;
  aside: Map<number, RawRow>;
}

/** Release 3 cannot open any other version. */
const VERSION = 1;
/** So many rows are read or written in one task, which keeps each task short. */
const READ_BATCH = 2500;
const WRITE_BATCH = 500;
const PATIENCE_MS = 2000;
const LAST_CHARACTER = '\uffff';

/** One connection to a storage key's IndexedDB database. */
export class Connection {
  /** Whether the browser has closed it, or asked for that. */
  isLost = false;
  readonly #opening: Promise<IDBPDatabase<Schema>>;
  #unanswered = 0;
  /** A large write may take a millisecond longer for each row. */
  #rowsUnderWay = 0;
  #timer?: ReturnType<typeof setTimeout>;

  /** `onStall` is called when requests are waiting, and none has been answered for two seconds. They go on waiting. */
  constructor(
    name: string,
    open: typeof openDB,
    private readonly onStall: () => void,
  ) {
    const connect = async (): Promise<IDBPDatabase<Schema>> =>
      open<Schema>(name, VERSION, {
        upgrade(database) {
          database.createObjectStore('entries', { keyPath: 'key' });
          // The name of this empty index is the database's id. Unlike a row, it is there from the first moment.
          const id = crypto.getRandomValues(new Uint32Array(2)).join('-');
          database.createObjectStore('aside', { autoIncrement: true }).createIndex(id, 'none');
        },
        blocking: () => this.close(),
        terminated: () => this.close(),
      });
    this.#opening = this.#watch(connect());
  }

  /** Writes that have begun still finish. */
  close(): void {
    this.isLost = true;
    this.#opening.then((database) => database.close()).catch(() => undefined);
  }

  async survey(): Promise<Survey> {
    const transaction = (await this.#opening).transaction(['entries', 'aside']);
    const [entries, aside] = [transaction.objectStore('entries'), transaction.objectStore('aside')];
    const anyMoves = IDBKeyRange.bound(movesKey(''), movesKey(LAST_CHARACTER));
    const [moves, places, rows] = await this.#watch(
      Promise.all([entries.getKey(anyMoves), aside.getAllKeys(), aside.getAll(), transaction.done]),
    );
    return {
      id: [...aside.indexNames].join(),
      holdsMoves: moves !== undefined,
      aside: new Map(places.map((place, index) => [place, rows[index]])),
    };
  }

  /** The rows whose keys start so. The browser fetches each batch while the caller works on the last. */
  async *read(prefix: string, toKey: (text: string) => Key = String): AsyncGenerator<RawRow[]> {
    const database = await this.#opening;
    const readAfter = async (key: Key): Promise<RawRow[]> => {
      const transaction = database.transaction('entries');
      const rows = transaction.store.getAll(IDBKeyRange.bound(key, toKey(prefix + LAST_CHARACTER), true), READ_BATCH);
      // A read that was left open would hold up the last write of a closing page.
      transaction.commit();
      return (await this.#watch(Promise.all([rows, transaction.done])))[0];
    };
    let next: Promise<RawRow[]> | undefined = readAfter(toKey(prefix));
    while (next) {
      const rows: RawRow[] = await next;
      next = rows.length === READ_BATCH ? readAfter(rows[READ_BATCH - 1].key) : undefined;
      yield rows;
    }
  }

  /**
   * Stores all the entries or none. Deletions wait until that is done, because when WebKit abandons the write of a
   * closing page, it may undo the new copy of a game and still delete the old. A row that is left over does no harm.
   */
  async write(rows: Row[]): Promise<void> {
    await this.#commit(rows.filter(({ entry }) => entry));
    await this.#commit(rows.filter(({ entry }) => !entry)).catch(() => undefined);
  }

  async addAside(row: Row): Promise<void> {
    await this.#watch((await this.#opening).add('aside', row));
  }

  async removeAside(place: number): Promise<void> {
    await this.#watch((await this.#opening).delete('aside', place));
  }

  /** It reads nothing and commits at once, since only such a write survives the closing of its page. */
  async #commit(rows: Row[]): Promise<void> {
    if (!rows.length) return;
    const transaction = (await this.#opening).transaction('entries', 'readwrite', { durability: 'relaxed' });
    const store = unwrap(transaction.store);
    const fill = async (): Promise<void> => {
      for (const [index, row] of rows.entries()) {
        const request = row.entry ? store.put(row) : store.delete(row.key);
        if (index % WRITE_BATCH === WRITE_BATCH - 1) await this.#watch(wrap(request as IDBRequest<unknown>));
      }
      transaction.commit();
    };
    const abort = (error: unknown): never => {
      if (!transaction.error) transaction.abort();
      throw error;
    };
    this.#rowsUnderWay += rows.length;
    await this.#watch(Promise.all([fill().catch(abort), transaction.done])).finally(() => {
      this.#rowsUnderWay -= rows.length;
    });
  }

  #watch<Answer>(request: Promise<Answer>): Promise<Answer> {
    const waitAfresh = (): void => {
      clearTimeout(this.#timer);
      if (this.#unanswered) this.#timer = setTimeout(this.onStall, PATIENCE_MS + this.#rowsUnderWay);
    };
    if (++this.#unanswered === 1) waitAfresh();
    return request.finally(() => {
      this.#unanswered--;
      waitAfresh();
    });
  }
}
