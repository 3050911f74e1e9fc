// Adds results up into a player's record.
import type { Rules } from '../engine/rules.js';
import type { Outcome } from './attempt.js';

/** How one deal ended. */
export interface Result {
  outcome: Outcome;
  rules: Rules;
  moves: number;
  elapsedMs: number;
  /** The oldest ledgers have neither this nor the casino's score. */
  assisted?: boolean;
  score?: number;
  /** Later than that of every result known before it, whatever the device's clock says. */
  endedAt: number;
}

/** The player's record under one set of rules. */
export interface Statistics {
  rules: Rules;
  played: number;
  /** This, the streaks and the two bests are of all the player's wins, helped or not. */
  won: number;
  currentStreak: number;
  bestStreak: number;
  bestTimeMs: number | null;
  fewestMoves: number | null;
  /** The wins that had no help from the solver. */
  unassisted: { won: number; bestTimeMs: number | null; fewestMoves: number | null };
}

export type Wins = Statistics['unassisted'];

/** The statistics of a run of games, with what it takes to join them to the next run's. */
export interface Tally extends Statistics {
  /** The wins before its first game that was not won, or `null` if it has no such game. */
  openingStreak: number | null;
  /** The sum of its games' scores. */
  balance: number;
  endedAt: number;
}

const NO_WINS: Wins = { won: 0, bestTimeMs: null, fewestMoves: null };

export const noStatistics = (rules: Rules): Statistics => ({
  rules,
  played: 0,
  ...NO_WINS,
  currentStreak: 0,
  bestStreak: 0,
  unassisted: NO_WINS,
});

/** `isPlayed` is false for the win of a game that an earlier tally has already counted as played. */
export function tallyOf(result: Result, isPlayed: boolean): Tally {
  const { outcome, rules, moves, elapsedMs, assisted, score: balance = 0, endedAt } = result;
  const played = isPlayed ? 1 : 0;
  if (outcome !== 'won') return { ...noStatistics(rules), played, openingStreak: 0, balance, endedAt };
  const win = { won: 1, bestTimeMs: elapsedMs, fewestMoves: moves };
  const unassisted = assisted === false ? win : NO_WINS;
  return { rules, played, ...win, currentStreak: 1, bestStreak: 1, unassisted, openingStreak: null, balance, endedAt };
}

function least(one: number | null, other: number | null): number | null {
  return one === null || other === null ? (one ?? other) : Math.min(one, other);
}

const joinWins = (one: Wins, other: Wins): Wins => ({
  won: one.won + other.won,
  bestTimeMs: least(one.bestTimeMs, other.bestTimeMs),
  fewestMoves: least(one.fewestMoves, other.fewestMoves),
});

function join(earlier: Tally, later: Tally): Tally {
  const isUnbroken = later.openingStreak === null;
  const streakAcross = earlier.currentStreak + (later.openingStreak ?? later.currentStreak);
  return {
    rules: earlier.rules,
    played: earlier.played + later.played,
    ...joinWins(earlier, later),
    currentStreak: isUnbroken ? streakAcross : later.currentStreak,
    bestStreak: Math.max(earlier.bestStreak, later.bestStreak, streakAcross),
    unassisted: joinWins(earlier.unassisted, later.unassisted),
    openingStreak: earlier.openingStreak ?? (isUnbroken ? null : streakAcross),
    balance: earlier.balance + later.balance,
    endedAt: later.endedAt,
  };
}

/** One tally from any number under the same rules, in any order. */
export const joinAll = (tallies: Tally[]): Tally =>
  [...tallies].sort((one, other) => one.endedAt - other.endedAt || one.won - other.won).reduce(join);

export function toStatistics(tally: Tally): Statistics {
  const { rules, played, won, currentStreak, bestStreak, bestTimeMs, fewestMoves, unassisted } = tally;
  return { rules, played, won, currentStreak, bestStreak, bestTimeMs, fewestMoves, unassisted };
}
