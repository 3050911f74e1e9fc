// Releases 1 and 2 kept their records in `localStorage`.
import * as v from 'valibot';
import { isObject } from '../../base/checks.js';
import { messageOf } from '../../base/errors.js';
import { inSlices } from '../../base/slices.js';
import { isWon } from '../../engine/position.js';
import { fingerprint } from '../../saves/fingerprint.js';
import { parseSave } from '../../saves/read.js';
import { only, PLAYER_GROUP } from '../entries.js';
import { Id, read } from '../fields.js';
import type { Journal } from '../journal.js';
import { unlessBlocked } from '../storage/device.js';
import { ledger, result, totals } from './ledger-schema.js';
import { Choices, GameItem, migrate, Names, type OldRecords, OnlyGameItem } from './old-records.js';

/** The items under one key that are still to be migrated, as text by name. */
function listItems(storage: Storage, prefix: string): Map<string, string> {
  const names = Object.keys(storage).filter((name) => name.startsWith(prefix));
  const items = new Map(names.map((name) => [name.slice(prefix.length), storage.getItem(name) ?? '']));
  for (const item of items.keys()) if (item.startsWith('aside:')) items.delete(item);
  return items;
}

/** Reads the `localStorage` items, and gives the fault of each one that cannot be read. */
function* readItems(items: Map<string, string>): Generator<void, { records: OldRecords; faults: Map<string, string> }> {
  const records: OldRecords = { games: [], choices: {}, helped: [], tips: [], ledgers: [] };
  const own: OldRecords['ledgers'][number][1] = { through: -1, tallies: [], settled: [], results: [] };
  // A device has an id only once it has exported. Until then, two tabs must still agree on one.
  let device = fingerprint(items.get('totals') ?? '');
  const faults = new Map<string, string>();

  function* readItem(item: string, text: string): Generator<void, void> {
    const [kind, id = ''] = item.split(/:(.*)/);
    const version = ['game', 'settings'].includes(item) || kind === 'result' ? 1 : 2;
    const data: unknown = JSON.parse(text);
    if (isObject(data) && Number(data.version) > version) throw new RangeError(`newer version ${Number(data.version)}`);
    if (item === 'game') {
      const { started, id: ownId, ...rest } = read(OnlyGameItem, data);
      const wasWon = isWon((yield* parseSave(rest.save)).history.position);
      const unwon = started ? 'started' : 'fresh';
      const source = ownId === null ? 'loaded' : rest.source;
      records.games.push({ ...rest, id: ownId ?? 'loaded', source, wasWon, stage: wasWon ? 'won' : unwon });
    } else if (kind === 'game') {
      const stored = { ...read(GameItem, data), id: read(Id, id) };
      yield* parseSave(stored.save);
      records.games.push(stored);
    } else if (kind === 'result') own.results.push([read(Id, id), read(v.object(result), data)]);
    else if (kind === 'totals') Object.assign(own, read(v.object(totals), data));
    else if (kind === 'ledger') records.ledgers.push([read(Id, id), read(v.object(ledger), data)]);
    else if (kind === 'settings') records.choices = read(v.object({ choices: Choices }), data).choices;
    else if (kind === 'helped' || kind === 'tips') records[kind] = read(v.object({ names: Names }), data).names;
    else device = read(v.object({ id: Id }), data).id;
  }

  for (const [item, text] of items) {
    try {
      yield* readItem(item, text);
    } catch (error) {
      faults.set(item, error instanceof RangeError ? `is from a ${error.message}` : `is damaged (${messageOf(error)})`);
    }
  }
  if (own.results.length || own.tallies.length) records.ledgers.push([device, own]);
  return { records, faults };
}

/** Moves the items into the journal. It can be interrupted or repeated, since merging is a union. */
export async function moveLocalStorage(journal: Journal, today: string): Promise<void> {
  const prefix = `${journal.name}:`;
  const storage = journal.isStored ? unlessBlocked(journal.device.localStorage) : undefined;
  const items = storage && listItems(storage, prefix);
  // The device's id stays, since another tab may be in the middle of reading the items.
  if (!items || items.size === Number(items.has('device'))) return;
  const { records, faults } = await inSlices(readItems(items));
  const entries = await inSlices(migrate(records, only('ledger', await journal.read(PLAYER_GROUP)), today));
  const isKept = await journal.write(entries);
  for (const [item, text] of items) {
    const fault = faults.get(item);
    if (fault) journal.report({ type: 'storageUnreadable', message: `The stored ${item} ${fault}. It is set aside.` });
    if (!isKept || (item === 'device' && !fault) || storage.getItem(prefix + item) !== text) continue;
    unlessBlocked(() => {
      if (fault) storage.setItem(`${prefix}aside:${Date.now()}:${item}`, text);
      storage.removeItem(prefix + item);
    });
  }
}
