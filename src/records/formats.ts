// The shape of each stored item. An item keeps version 1 for as long as release 1.0 could read it.
import { isCount, isList, isObject, isOneOf } from '../engine/checks.js';
import { completeRules } from '../engine/rules.js';
import type { Ledger, Totals } from './ledger.js';
import { type Outcome, OUTCOMES, type Result, type Tally, type Wins } from './statistics.js';
import type { Format } from './store.js';

const SOURCES = ['random', 'daily', 'given', 'loaded'] as const;
const STAGES = ['fresh', 'started', 'won', 'left'] as const;

/** What is known about a game beyond its save. */
export interface GameFacts {
  /** Who chose the cards: the element at random, the calendar, the page or the player, or a save. */
  source: (typeof SOURCES)[number];
  /** The seed, deal, date and rules that the page asked for. */
  tag: string;
  /** On a daily page, the day that it belongs to. */
  day: string | null;
  /** Whether it has ever been won, by anyone. */
  wasWon: boolean;
  /** When the player last moved in it, or asked for it; 0 if they have done neither. */
  movedAt: number;
}

export interface StoredGame extends GameFacts {
  /** `started` lasts over undo and restart. Only a daily game is kept once it is `left`. */
  stage: (typeof STAGES)[number];
  /** As `formatRules` gives them, so that a game can be found without being replayed. */
  rules: string;
  save: string;
}

/** The one game that a key held in release 1.0. A loaded one had no id. */
export type FirstGame = Omit<GameFacts, 'wasWon'> & { id: string | null; started: boolean; save: string };

/** By a setting's name: what the player chose, the page's value that it was chosen over, and when. */
export type Choices = Record<string, { chosen: unknown; over: unknown; at?: number }>;

// Each reader gives its value, or throws.
type Reader<T> = (value: unknown) => T;

function where<T>(isSound: (value: unknown) => value is T): Reader<T> {
  return (value) => {
    if (!isSound(value)) throw new TypeError('A stored value is not sound.');
    return value;
  };
}

export const text = where((value) => typeof value === 'string');
export const fields = where(isObject);
const count = where(isCount);
const amount = where((value): value is number => Number.isSafeInteger(value));
const flag = where((value) => typeof value === 'boolean');
const oneOf = <T>(values: readonly T[]): Reader<T> => where((value) => isOneOf(values, value));
const orNull = <T>(read: Reader<T>, value: unknown): T | null => (value === null ? null : read(value));
export const listOf = <T>(read: Reader<T>, value: unknown): T[] => where(isList)(value).map(read);

/** A list of `[name, value]`. */
export function pairsOf<T>(read: Reader<T>, value: unknown): [string, T][] {
  return listOf(where(isList), value).map(([name, each]) => [text(name), read(each)]);
}

function readFacts(data: Record<string, unknown>): Omit<GameFacts, 'wasWon'> {
  const { source, tag, day, movedAt } = data;
  return { source: oneOf(SOURCES)(source), tag: text(tag), day: orNull(text, day), movedAt: count(movedAt) };
}

export function readGame(value: unknown): StoredGame {
  const data = fields(value);
  const { stage, wasWon, rules, save } = data;
  return {
    ...readFacts(data),
    stage: oneOf(STAGES)(stage),
    wasWon: flag(wasWon),
    rules: text(rules),
    save: text(save),
  };
}

function readResult(value: unknown): Result {
  const { outcome, rules, moves, elapsedMs, assisted, score, endedAt } = fields(value);
  return {
    outcome: oneOf(OUTCOMES)(outcome),
    rules: completeRules(fields(rules)),
    moves: count(moves),
    elapsedMs: count(elapsedMs),
    assisted: assisted === undefined ? undefined : flag(assisted),
    score: score === undefined ? undefined : amount(score),
    endedAt: count(endedAt),
  };
}

function readWins(value: unknown): Wins {
  const { won, bestTimeMs, fewestMoves } = fields(value);
  return { won: count(won), bestTimeMs: orNull(count, bestTimeMs), fewestMoves: orNull(count, fewestMoves) };
}

function readTally(value: unknown): Tally {
  const { rules, played, currentStreak, bestStreak, unassisted, openingStreak, balance, endedAt } = fields(value);
  return {
    rules: completeRules(fields(rules)),
    played: count(played),
    ...readWins(value),
    currentStreak: count(currentStreak),
    bestStreak: count(bestStreak),
    unassisted: readWins(unassisted),
    openingStreak: orNull(count, openingStreak),
    balance: amount(balance),
    endedAt: count(endedAt),
  };
}

function readTotals(value: unknown): Totals {
  const { through, tallies, settled } = fields(value);
  return {
    through: through === -1 ? through : count(through),
    tallies: listOf(readTally, tallies),
    settled: pairsOf<Outcome>(oneOf(OUTCOMES), settled),
  };
}

export const readLedger = (value: unknown): Ledger => ({
  ...readTotals(value),
  results: pairsOf(readResult, fields(value).results),
});

export function readChoices(value: unknown): Choices {
  const entries = Object.entries(fields(value)).map(([name, choice]) => {
    const { chosen, over, at = 0 } = fields(choice);
    return [name, { chosen, over, at: count(at) }] as const;
  });
  return Object.fromEntries(entries);
}

export const FIRST_GAME: Format<FirstGame> = {
  version: 1,
  parse: (data) => ({
    ...readFacts(data),
    id: orNull(text, data.id),
    started: data.started === true,
    save: text(data.save),
  }),
};
export const SETTINGS: Format<{ choices: Choices }> = {
  version: 1,
  parse: ({ choices }) => ({ choices: readChoices(choices) }),
};
export const RESULT: Format<Result> = { version: 1, parse: readResult };
export const GAME: Format<StoredGame> = { version: 2, parse: readGame };
export const TOTALS: Format<Totals> = { version: 2, parse: readTotals };
export const LEDGER: Format<Ledger> = { version: 2, parse: readLedger };
export const NAMES: Format<{ names: string[] }> = {
  version: 2,
  parse: ({ names }) => ({ names: listOf(text, names) }),
};
export const DEVICE: Format<{ id: string }> = { version: 2, parse: ({ id }) => ({ id: text(id) }) };
