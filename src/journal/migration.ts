// Turns what earlier releases stored and exported into entries. Every format ever released must stay readable.
import * as v from 'valibot';
import { isObject } from '../engine/checks.js';
import { messageOf } from '../engine/errors.js';
import { isWon } from '../engine/position.js';
import { fingerprint } from '../saves/fingerprint.js';
import type { Save } from '../saves/format.js';
import { parseSave } from '../saves/read.js';
import { type Attempt, copyOf, dealOf, describeSave, groupBy, SOURCES } from './attempt.js';
import { type Entry, merge, only, type Place } from './entries.js';
import { type Ledger, type Opening, openingOf } from './ledger.js';
import { ChosenValue, Day, Id, ledger, read, result, Time, totals } from './schemas.js';

const game = { source: v.picklist(SOURCES), tag: v.string(), day: Day, movedAt: Time, save: v.string() };
const GameItem = v.object({ ...game, stage: v.picklist(['fresh', 'started', 'won', 'left']), wasWon: v.boolean() });
const OnlyGameItem = v.object({ ...game, id: v.nullable(Id), started: v.optional(v.boolean()) });
const Choices = v.record(Id, v.object({ chosen: ChosenValue, over: ChosenValue, at: v.optional(Time, 0) }));
const Names = v.array(Id);

/** Version 1 of `exportRecords()`. */
export const OldExport = v.object({
  games: v.array(v.object({ ...GameItem.entries, id: Id })),
  choices: Choices,
  helped: Names,
  tips: Names,
  ledgers: v.array(v.tuple([Id, v.object(ledger)])),
});

type OldRecords = v.InferOutput<typeof OldExport>;
type OldGame = OldRecords['games'][number];

/** The path names so many turns one by one, and any further ones together. */
const TURNS_IN_PATH = 400;

/** Old copies have no lineage, so it is made from their turns: a copy replaces those whose turns it starts with. */
function pathOf(id: string, { history: { codes } }: Save, isOver: boolean): string {
  const parts = [...codes.slice(0, TURNS_IN_PATH), codes.slice(TURNS_IN_PATH).join('')].filter(Boolean);
  const writers = [id];
  for (const part of parts) writers.push(fingerprint(writers[writers.length - 1] + part));
  return `${writers.join('.1/')}.${isOver ? 2 : 1}`;
}

function attemptOf(
  { id, source, day, stage, wasWon, movedAt, save: text }: OldGame,
  save: Save,
  opening: Opening,
): Attempt {
  const ended = opening.results.get(id);
  const won = wasWon && (save.history.playedBySolver ? 'solved' : 'won');
  const outcome = ended?.outcome ?? opening.settled.get(id) ?? (won || (stage === 'left' ? 'lost' : null));
  // An old export can hold, as unfinished, a game that was given up afterwards.
  const isGivenUp =
    stage === 'left' || (outcome === 'lost' && source !== 'daily' && (ended?.endedAt ?? Infinity) >= movedAt);
  const stages = { fresh: 'untouched', started: 'started', won: 'won', left: 'given up' } as const;
  const isDaily = source === 'daily';
  // One id stood for any game that a page had loaded.
  const root = source === 'loaded' ? fingerprint(id + describeSave(save).deck) : id;
  return {
    kind: 'attempt',
    ...describeSave(save),
    path: stage === 'fresh' ? `${root}.0` : pathOf(root, save, isGivenUp),
    source,
    day: isDaily ? day : null,
    proof: isDaily && save.origin.seed !== day ? 'winnable' : 'none',
    isPractice: false,
    stage: isGivenUp ? 'given up' : stages[stage],
    outcome,
    ending: null,
    isInLedger: outcome !== null,
    playedAt: movedAt,
    order: movedAt,
    save: text,
  };
}

/** A page came back to a game of today's, or else to the save that it had last loaded, or else to an unfinished game. */
function placeOf(own: { old: OldGame; attempt: Attempt }[], today: string): Place {
  const latest = Math.max(...own.map(({ old }) => old.movedAt));
  const rankOf = ({ day, movedAt, source, stage }: OldGame): number =>
    [day === today && movedAt > 0, source === 'loaded' && movedAt === latest, stage === 'started', true].indexOf(true);
  const [{ old, attempt }] = [...own].sort((a, b) => rankOf(a.old) - rankOf(b.old) || b.old.movedAt - a.old.movedAt);
  const untouched = attempt.stage === 'untouched' ? attempt : null;
  const passedOver = own.map((each) => copyOf(each.attempt)).filter((copy) => copy !== copyOf(attempt));
  const { tag, day, movedAt: order } = old;
  return {
    kind: 'place',
    tag,
    deck: attempt.deck,
    deal: dealOf(attempt),
    copy: copyOf(attempt),
    passedOver,
    untouched,
    day,
    order,
  };
}

/** `known` are the journal's ledgers. Throws if a game cannot be replayed. */
export function* migrate(records: OldRecords, known: Ledger[], today: string): Generator<void, Entry[]> {
  const ledgers = records.ledgers.map(([name, each]): Ledger => ({ kind: 'ledger', name, ...each }));
  const opening = openingOf(only('ledger', merge([...known, ...ledgers])));
  const games = [];
  for (const old of records.games) {
    games.push({ old, attempt: attemptOf(old, yield* parseSave(old.save), opening) });
    yield;
  }
  const attempts = games.map(({ attempt }) => attempt);
  const open = games.filter(({ attempt }) => attempt.stage !== 'given up');
  const helped = [...records.helped, ...attempts.filter(({ assisted }) => assisted).map(({ deck }) => deck)];
  return [
    ...ledgers,
    ...attempts.filter(({ stage }) => stage !== 'untouched'),
    ...[...groupBy(open, ({ old }) => old.tag).values()].map((own) => placeOf(own, today)),
    ...helped.map((deck): Entry => ({ kind: 'mark', deck, name: 'helped' })),
    ...records.tips.map((name): Entry => ({ kind: 'tip', name })),
    ...Object.entries(records.choices).map(([name, { chosen, over, at }]): Entry => ({
      kind: 'choice',
      name: name === 'preset' ? 'variant' : name,
      chosen,
      over,
      order: at,
    })),
  ];
}

/** The items under one key that are still to be migrated, as text by name. */
export function listItems(storage: Storage, prefix: string): Map<string, string> {
  const names = Object.keys(storage).filter((name) => name.startsWith(prefix));
  const items = new Map(names.map((name) => [name.slice(prefix.length), storage.getItem(name) ?? '']));
  for (const item of items.keys()) if (item.startsWith('aside:')) items.delete(item);
  return items;
}

/** Reads the `localStorage` items, and gives the fault of each one that cannot be read. */
export function* readItems(
  items: Map<string, string>,
): Generator<void, { records: OldRecords; faults: Map<string, string> }> {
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
