// Release 3 moved each row that it did not understand into the store `aside`, those of later releases too.
import { parseSave } from '../../saves/read.js';
import type { Entry } from '../entries.js';
import { understood } from '../schemas.js';
import type { Row } from '../storage/rows.js';

/** The sound entries among those rows, each with its place in the store. */
export function* recoverAside(rows: Map<number, Row<unknown>>): Generator<void, [number, Entry][]> {
  const recovered: [number, Entry][] = [];
  for (const [place, row] of rows) {
    for (const entry of understood(row?.entry)) {
      try {
        if (entry.kind === 'attempt' && entry.save) yield* parseSave(entry.save);
        recovered.push([place, entry]);
      } catch {
        // Its moves are damaged, so it stays.
      }
    }
  }
  return recovered;
}
