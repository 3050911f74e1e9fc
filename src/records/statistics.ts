import { formatRules, type Rules } from '../engine/rules.js';

/** How one game ended. `solved` is a win that the solver played out, which is not the player's. */
export interface Result {
  outcome: 'won' | 'solved' | 'lost';
  rules: Rules;
  moves: number;
  elapsedMs: number;
  endedAt: number;
}

/** The player's record under one set of rules. */
export interface Statistics {
  rules: Rules;
  played: number;
  won: number;
  currentStreak: number;
  bestStreak: number;
  bestTimeMs: number | null;
  fewestMoves: number | null;
}

/** A game counts once, by its first ending; but one tab may still win a game that another has left. */
export const replaces = (later: Result, earlier?: Result): boolean =>
  !earlier || (earlier.outcome === 'lost' && later.outcome === 'won');

export const noStatistics = (rules: Rules): Statistics => ({
  rules,
  played: 0,
  won: 0,
  currentStreak: 0,
  bestStreak: 0,
  bestTimeMs: null,
  fewestMoves: null,
});

/** One entry for each set of rules that has been played. */
export function summarise(results: Result[]): Statistics[] {
  const byRules = new Map<string, Statistics>();
  for (const { outcome, rules, moves, elapsedMs } of [...results].sort((a, b) => a.endedAt - b.endedAt)) {
    const entry = byRules.get(formatRules(rules)) ?? noStatistics(rules);
    byRules.set(formatRules(rules), entry);
    entry.played++;
    entry.currentStreak = outcome === 'won' ? entry.currentStreak + 1 : 0;
    if (outcome !== 'won') continue;
    entry.won++;
    entry.bestStreak = Math.max(entry.bestStreak, entry.currentStreak);
    entry.bestTimeMs = Math.min(entry.bestTimeMs ?? Infinity, elapsedMs);
    entry.fewestMoves = Math.min(entry.fewestMoves ?? Infinity, moves);
  }
  return [...byRules.values()];
}
