// The text of `exportRecords()`. The manual specifies it, and every version ever released must stay readable.
import * as v from 'valibot';
import { isCount, isObject } from '../base/checks.js';
import { CanfieldError, messageOf, quote } from '../base/errors.js';
import { compareText, groupBy } from '../base/lists.js';
import { mapSlowly } from '../base/slices.js';
import { shuffle } from '../engine/shuffle.js';
import { fingerprint } from '../saves/fingerprint.js';
import { parseSave } from '../saves/read.js';
import { type Attempt, describeSave } from './attempt.js';
import { type Entry, keyOf, only } from './entries.js';
import { read } from './fields.js';
import { checkLedgers, type Ledger } from './migrations/ledger.js';
import { migrate, OldExport } from './migrations/old-records.js';
import { EntrySchema } from './schemas.js';

/** Twenty-five years of ten games a day, at 200 moves each, take about 60 MB. */
const MAX_MEGABYTES = 128;
const MAX_LENGTH = MAX_MEGABYTES * 2 ** 20;

/** Attempts are written as tables, so that decades of them fit. A table states once the fields that its rows share. */
const SHARED = ['rules', 'source', 'proof', 'isPractice', 'stage', 'outcome', 'assisted', 'isInLedger'] as const;
/** A row leaves out the `null`s at its end. */
const COLUMNS = [
  'path',
  'deck',
  'moves',
  'elapsedMs',
  'cardsPaid',
  'playedAt',
  'order',
  'seed',
  'day',
  'save',
  'ending',
  'cards',
] as const;

const Export = v.object({
  attempts: v.array(v.looseObject({ rows: v.array(v.unknown()) })),
  helped: v.array(v.unknown()),
  exposed: v.array(v.unknown()),
  entries: v.array(v.unknown()),
  challenges: v.optional(v.array(v.unknown()), []),
});

function rowOf(attempt: Attempt): unknown[] {
  const cells = COLUMNS.map((column) => attempt[column]);
  return cells.slice(0, cells.findLastIndex((cell) => cell !== null) + 1);
}

/** Plain ASCII reads the same in whichever encoding an editor saves it. */
const toAscii = (data: unknown): string =>
  JSON.stringify(data).replace(/[^ -~]/g, (sign) => `\\u${sign.charCodeAt(0).toString(16).padStart(4, '0')}`);

/** An object as JSON, with one more field: a list whose items are JSON already. */
const withList = (name: string, items: string[], fields: object): string =>
  `${toAscii(fields).slice(0, -1)},"${name}":[${items.join()}]}`;

export function refuseExport(fault: string): never {
  throw new CanfieldError(`These records cannot be exported: ${fault}.`);
}

export function* formatTransfer(unsorted: Entry[]): Generator<void, string> {
  const keyed = yield* mapSlowly(unsorted, (entry) => [keyOf(entry), entry] as const);
  const entries = keyed.sort(([one], [other]) => compareText(one, other)).map(([, entry]) => entry);
  yield;
  // An unfinished game whose moves were damaged must not replace a sound copy on another device.
  const sound = only('attempt', entries).filter(({ stage, save }) => save || stage !== 'started');
  const tables = [];
  for (const attempts of groupBy(sound, (attempt) => SHARED.map((field) => attempt[field]).join()).values()) {
    const rows = yield* mapSlowly(attempts, (attempt) => toAscii(rowOf(attempt)));
    tables.push(withList('rows', rows, Object.fromEntries(SHARED.map((field) => [field, attempts[0][field]]))));
  }
  const marked = (mark: string): string[] =>
    only('mark', entries).flatMap(({ name, deck }) => (name === mark ? deck : []));
  const text = withList('attempts', tables, {
    canfieldRecords: 2,
    helped: marked('helped'),
    exposed: marked('exposed'),
    challenges: only('challenge', entries),
    entries: entries.filter((entry) =>
      entry.kind === 'place' ? !entry.untouched : ['choice', 'tip', 'ledger'].includes(entry.kind),
    ),
  });
  return text.length > MAX_LENGTH ? refuseExport(`they are over the limit of ${MAX_MEGABYTES} MB`) : text;
}

export function refuseImport(fault: string): never {
  throw new CanfieldError(`These records cannot be imported: ${fault}.`);
}

function parseJson(text: unknown): Record<string, unknown> {
  if (typeof text !== 'string') refuseImport(`records are text, not ${quote(text)}`);
  if (text.length > MAX_LENGTH) refuseImport(`they are over the limit of ${MAX_MEGABYTES} MB`);
  let data: unknown;
  try {
    data = JSON.parse(text.trim());
  } catch {
    refuseImport('they are cut short, or are not JSON');
  }
  if (!isObject(data) || !isCount(data.canfieldRecords)) refuseImport('this is not a Canfield backup');
  if (data.canfieldRecords < 1 || data.canfieldRecords > 2) {
    refuseImport(`they have version ${data.canfieldRecords}, and this release reads versions 1 and 2`);
  }
  return data;
}

/** Release 3 wrote seeds as they are, so saving its export in another encoding can garble them. A save has its own. */
function* checkAttempt(attempt: Attempt): Generator<void, Attempt> {
  const { stage, save, seed } = attempt;
  if (stage === 'untouched' || (stage === 'started' && !save)) throw new Error('A game has no moves');
  yield;
  if (!save) {
    if (seed === null || fingerprint(String(shuffle(seed))) === attempt.deck) return attempt;
    throw new Error(`The seed ${quote(seed)} does not give its deck. Was the file saved in another encoding?`);
  }
  const saved = describeSave(yield* parseSave(save));
  if (saved.deck !== attempt.deck || saved.rules !== attempt.rules || saved.moves !== attempt.moves) {
    throw new Error('A game has another’s save');
  }
  return { ...attempt, seed: saved.seed };
}

function* readEntries(data: unknown): Generator<void, Entry[]> {
  const { attempts, helped, exposed, entries, challenges } = read(Export, data);
  const readEntry = (entry: unknown): Entry => read(EntrySchema, entry);
  const parts = [
    yield* mapSlowly([...entries, ...challenges], readEntry),
    yield* mapSlowly(helped, (deck) => readEntry({ kind: 'mark', name: 'helped', deck })),
    yield* mapSlowly(exposed, (deck) => readEntry({ kind: 'mark', name: 'exposed', deck })),
  ];
  for (const table of attempts) {
    const shared = Object.fromEntries(SHARED.map((field) => [field, table[field]]));
    const readRow = (row: unknown): Entry => {
      const attempt: Record<string, unknown> = { ...shared, kind: 'attempt' };
      for (const [index, column] of COLUMNS.entries()) attempt[column] = (row as unknown[] | null)?.[index] ?? null;
      return readEntry(attempt);
    };
    parts.push(yield* mapSlowly(table.rows, readRow));
    yield;
  }
  const all = [];
  for (const entry of parts.flat()) all.push(entry.kind === 'attempt' ? yield* checkAttempt(entry) : entry);
  return all;
}

/** Reads an export of any version, or throws. `known` are the journal's ledgers. */
export function* parseTransfer(text: unknown, known: Ledger[], today: string): Generator<void, Entry[]> {
  const data = parseJson(text);
  yield;
  try {
    const entries = yield* data.canfieldRecords === 1
      ? migrate(read(OldExport, data), known, today)
      : readEntries(data);
    checkLedgers(only('ledger', entries));
    return entries;
  } catch (error) {
    refuseImport(`they are damaged, or come from a newer version (${messageOf(error)})`);
  }
}
