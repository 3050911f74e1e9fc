// Turns the games of releases 1 and 2 into entries. Every format ever released must stay readable.
import * as v from 'valibot';
import { groupBy } from '../../base/lists.js';
import { fingerprint } from '../../saves/fingerprint.js';
import type { Save } from '../../saves/format.js';
import { parseSave } from '../../saves/read.js';
import { type Attempt, copyOf, dealOf, describeSave, SOURCES } from '../attempt.js';
import { type Entry, merge, only, type Place } from '../entries.js';
import { ledger } from './ledger-schema.js';
import { type Ledger, type Opening, openingOf } from './ledger.js';
import { ChosenValue, Day, Id, Time } from '../fields.js';

const game = { source: v.picklist(SOURCES), tag: v.string(), day: Day, movedAt: Time, save: v.string() };
export const GameItem = v.object({
  ...game,
  stage: v.picklist(['fresh', 'started', 'won', 'left']),
  wasWon: v.boolean(),
});
export const OnlyGameItem = v.object({ ...game, id: v.nullable(Id), started: v.optional(v.boolean()) });
export const Choices = v.record(Id, v.object({ chosen: ChosenValue, over: ChosenValue, at: v.optional(Time, 0) }));
export const Names = v.array(Id);

/** Version 1 of `exportRecords()`. */
export const OldExport = v.object({
  games: v.array(v.object({ ...GameItem.entries, id: Id })),
  choices: Choices,
  helped: Names,
  tips: Names,
  ledgers: v.array(v.tuple([Id, v.object(ledger)])),
});

export type OldRecords = v.InferOutput<typeof OldExport>;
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
