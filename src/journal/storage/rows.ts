// How entries lie in the database. Release 3 shares it, and sees only the rows whose keys are text.
import { DAY_MS } from '../../base/dates.js';
import type { Attempt } from '../attempt.js';
import { type Entry, isSame, keyOf } from '../entries.js';

export type Key = string | string[];

/** Without an entry, it stands for the key's deletion. */
export interface Row<Value = Entry> {
  key: Key;
  entry?: Value;
}

/** A finished game is stored whole under this key, and as a result under its own. Statistics read only results. */
export const movesKey = (key: string): Key => ['moves', key];

/** For so long a result holds its moves too, so that release 3 can still show a game that was just won. */
const RECENT_MS = 7 * DAY_MS;

export const isFinishedWithMoves = (entry: Entry): entry is Attempt =>
  entry.kind === 'attempt' && entry.stage !== 'started' && entry.save !== null;

function rowsOf(entry: Entry): Required<Row>[] {
  const key = keyOf(entry);
  // Release 3 would take it for damaged.
  if (entry.kind === 'challenge') return [{ key: movesKey(key), entry }];
  if (!isFinishedWithMoves(entry)) return [{ key, entry }];
  const isRecent = Math.abs(Date.now() - entry.playedAt) < RECENT_MS;
  return [
    { key, entry: isRecent ? entry : { ...entry, save: null } },
    { key: movesKey(key), entry },
  ];
}

/** The last row for each key. */
export const byKey = (rows: Row[]): Map<string, Row> => new Map(rows.map((row) => [String(row.key), row]));

/** The writes and deletions that turn a group's stored rows into its entries. */
export function changesTo(stored: Row[], entries: Entry[]): Row[] {
  const left = byKey(stored);
  const written = entries.flatMap(rowsOf).filter(({ key, entry }) => {
    const old = left.get(String(key))?.entry;
    left.delete(String(key));
    return !old || !isSame(old, entry);
  });
  return [...written, ...[...left.values()].map(({ key }) => ({ key }))];
}
