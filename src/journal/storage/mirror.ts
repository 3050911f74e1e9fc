import { groupBy } from '../../base/lists.js';
import { inSlices, mapSlowly } from '../../base/slices.js';
import { type Entry, groupOf, isDeckGroup, merge } from '../entries.js';
import type { Memory } from '../memory.js';
import { understood } from '../schemas.js';
import type { Connection } from './connection.js';
import { byKey, changesTo, movesKey, type Row } from './rows.js';

/** Some groups, every entry without the moves of finished games, or everything. */
export type Scope = string[] | 'results' | 'everything';

/** Past this number, it is quicker to read everything. */
const MOST_GROUPS = 200;

type FullRow = Required<Row>;

/** What one connection has seen of the database. It copies entries between there and memory, and throws if that fails. */
export class Mirror {
  readonly #stored = new Map<string, Row[]>();
  readonly #groupsRead = new Set<string>();
  #wholeRead?: 'results' | 'everything';
  #writing: Promise<void> = Promise.resolve();

  constructor(
    readonly connection: Connection,
    private readonly memory: Memory,
  ) {}

  /** Gives the rows that it has read, and whether any was news. Tabs tell of their writes, so it reads the whole once. */
  async read(asked: Scope): Promise<{ rows: FullRow[]; hasNews: boolean }> {
    const scope = typeof asked !== 'string' && asked.length > MOST_GROUPS ? 'everything' : asked;
    if (typeof scope === 'string' && [scope, 'everything'].includes(this.#wholeRead ?? '')) {
      return { rows: [], hasNews: false };
    }
    const reads =
      typeof scope === 'string'
        ? this.#readsOf('', scope === 'everything')
        : scope.flatMap((group) => this.#readsOf(`${group}\n`, isDeckGroup(group)));
    const rows = (await Promise.all(reads)).flat();
    const hasNews = await this.#takeIn(rows);
    if (typeof scope !== 'string') for (const group of scope) this.#groupsRead.add(group);
    else if (this.#wholeRead !== 'everything') this.#wholeRead = scope;
    return { rows, hasNews };
  }

  /** A write replaces its row unseen, so a group must be read before it is written. */
  hasRead(group: string): boolean {
    return this.#wholeRead === 'everything' || this.#groupsRead.has(group);
  }

  /** Makes the database hold what memory holds of these groups. */
  async write(groups: string[]): Promise<void> {
    const changesIn = (group: string): Row[] =>
      this.#note(group, changesTo(this.#stored.get(group) ?? [], this.memory.get(group)));
    await this.#afterEarlier(inSlices(mapSlowly(groups, changesIn)).then((rows) => this.connection.write(rows.flat())));
  }

  /** Stores entries that memory does not have yet, and only then adds them to it. Everything must have been read. */
  async import(entries: Entry[]): Promise<void> {
    const changesIn = ([group, added]: [string, Entry[]]): Row[] =>
      changesTo(this.#stored.get(group) ?? [], merge([...this.memory.get(group), ...added]));
    const rows = (await inSlices(mapSlowly(groupBy(entries, groupOf), changesIn))).flat();
    await this.#afterEarlier(this.connection.write(rows));
    await this.#takeIn(rows.filter((row): row is FullRow => row.entry !== undefined));
  }

  /** A write leaves out the rows that earlier ones are storing, so it has succeeded only when they have. */
  #afterEarlier(write: Promise<void>): Promise<void> {
    this.#writing = Promise.all([this.#writing, write]).then(() => undefined);
    return this.#writing;
  }

  #readsOf(prefix: string, withMoves: boolean): Promise<FullRow[]>[] {
    return (withMoves ? [String, movesKey] : [String]).map(async (toKey) => {
      const rows: FullRow[] = [];
      for await (const batch of this.connection.read(prefix, toKey)) {
        rows.push(...batch.flatMap((row) => understood(row.entry).map((entry) => ({ key: row.key, entry }))));
      }
      return rows;
    });
  }

  /** A row is noted and added in one step, since a stored row that memory lacks is taken for outdated. */
  async #takeIn(rows: FullRow[]): Promise<boolean> {
    const takeInGroup = ([group, own]: [string, FullRow[]]): boolean =>
      this.memory.add(
        group,
        this.#note(group, own).map(({ entry }) => entry),
      );
    const groups = groupBy(rows, ({ entry }) => groupOf(entry));
    return (await inSlices(mapSlowly(groups, takeInGroup))).includes(true);
  }

  #note<Noted extends Row>(group: string, rows: Noted[]): Noted[] {
    const known = this.#stored.get(group);
    const stored = known ? [...byKey([...known, ...rows]).values()] : rows;
    this.#stored.set(
      group,
      stored.filter(({ entry }) => entry),
    );
    return rows;
  }
}
