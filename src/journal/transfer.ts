// The text of `exportRecords()`. The manual specifies it, and every version ever released must stay readable.
import * as v from 'valibot';
import { isCount, isObject } from '../engine/checks.js';
import { CanfieldError, messageOf, quote } from '../engine/errors.js';
import { formatRules } from '../engine/rules.js';
import { parseSave } from '../saves/read.js';
import { mapSlowly } from '../solver/slices.js';
import { type Attempt, compareText, describeSave, groupBy } from './attempt.js';
import { type Entry, keyOf, only } from './entries.js';
import type { Ledger } from './ledger.js';
import { migrate, OldExport } from './migration.js';
import { EntrySchema, read } from './schemas.js';

const MAX_LENGTH = 8 * 2 ** 20;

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
});

function rowOf(attempt: Attempt): unknown[] {
  const cells = COLUMNS.map((column) => attempt[column]);
  return cells.slice(0, cells.findLastIndex((cell) => cell !== null) + 1);
}

export function formatTransfer(unsorted: Entry[]): string {
  const keyed = unsorted.map((entry) => [keyOf(entry), entry] as const);
  const entries = keyed.sort(([one], [other]) => compareText(one, other)).map(([, entry]) => entry);
  // An unfinished game whose moves were damaged must not replace a sound copy on another device.
  const sound = only('attempt', entries).filter(({ stage, save }) => save || stage !== 'started');
  const tables = groupBy(sound, (attempt) => SHARED.map((field) => attempt[field]).join());
  const marked = (mark: string): string[] =>
    only('mark', entries).flatMap(({ name, deck }) => (name === mark ? deck : []));
  const text = JSON.stringify({
    canfieldRecords: 2,
    attempts: [...tables.values()].map((attempts) => ({
      ...Object.fromEntries(SHARED.map((field) => [field, attempts[0][field]])),
      rows: attempts.map(rowOf),
    })),
    helped: marked('helped'),
    exposed: marked('exposed'),
    entries: entries.filter((entry) =>
      entry.kind === 'place' ? !entry.untouched : ['choice', 'tip', 'ledger'].includes(entry.kind),
    ),
  });
  if (text.length > MAX_LENGTH) {
    throw new CanfieldError('These records cannot be exported: they are over the limit of 8 MB.');
  }
  return text;
}

export function refuseImport(fault: string): never {
  throw new CanfieldError(`These records cannot be imported: ${fault}.`);
}

function parseJson(text: unknown): Record<string, unknown> {
  if (typeof text !== 'string') refuseImport(`records are text, not ${quote(text)}`);
  if (text.length > MAX_LENGTH) refuseImport('they are over the limit of 8 MB');
  let data: unknown;
  try {
    data = JSON.parse(text.trim());
  } catch {
    refuseImport('they are cut short, or are not JSON');
  }
  if (!isObject(data) || !isCount(data.canfieldRecords)) refuseImport('they do not come from exportRecords()');
  if (data.canfieldRecords < 1 || data.canfieldRecords > 2) {
    refuseImport(`they have version ${data.canfieldRecords}, and this release reads versions 1 and 2`);
  }
  return data;
}

function* checkSave(attempt: Attempt): Generator<void, void> {
  if (attempt.stage === 'untouched' || (attempt.stage === 'started' && !attempt.save)) {
    throw new Error('A game has no moves');
  }
  if (!attempt.save) return;
  const { deck, rules, moves } = describeSave(yield* parseSave(attempt.save));
  if (deck !== attempt.deck || rules !== attempt.rules || moves !== attempt.moves) {
    throw new Error('A game has another’s save');
  }
  yield;
}

function* readEntries(data: unknown): Generator<void, Entry[]> {
  const { attempts, helped, exposed, entries } = read(Export, data);
  const readEntry = (entry: unknown): Entry => read(EntrySchema, entry);
  const parts = [
    yield* mapSlowly(entries, readEntry),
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
  const all = parts.flat();
  for (const attempt of only('attempt', all)) yield* checkSave(attempt);
  return all;
}

/** One device's tally may hold a win whose game another has counted, but together they cannot have won more than they played. */
function checkLedgers(ledgers: Ledger[]): void {
  const tallies = ledgers.flatMap((ledger) => ledger.tallies);
  for (const same of groupBy(tallies, ({ rules }) => formatRules(rules)).values()) {
    if (same.reduce((lead, { played, won }) => lead + won - played, 0) > 0) {
      throw new Error('More games are won than played');
    }
  }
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
    refuseImport(`they are damaged (${messageOf(error)})`);
  }
}
