// The list of the player's games.
import { compareText, groupBy } from '../base/lists.js';
import { parseRules, type Rules } from '../engine/rules.js';
import { type Attempt, type Outcome, rootOf, writersOf } from './attempt.js';
import type { Challenge } from './challenge.js';
import { type Entry, only } from './entries.js';

/** A game that has been started. */
export interface GameRecord {
  /** For `resume`. */
  id: string;
  seed: string | null;
  rules: Rules;
  /** The date of a daily deal. */
  day: string | null;
  /** A game is `lost` while it is stuck, and once it was given up or played out by the solver, until the player wins it. */
  outcome: 'playing' | 'won' | 'lost';
  moves: number;
  elapsedMs: number;
  assisted: boolean;
  /** When it was last played, in milliseconds since 1970. */
  playedAt: number;
  /** `null` only if a release before 4.0 dropped its moves, or they are damaged. */
  save: string | null;
  /** The friend's result, if the deal came as a challenge. */
  challenge: {
    status: 'playing' | 'stuck' | 'won';
    moves: number;
    elapsedMs: number;
    counts: { hints: number; undos: number; restarts: number };
    assisted: boolean;
  } | null;
}

export interface WholeAttempt {
  attempt: Attempt;
  challenge?: Challenge;
}

const resultIn = ({ status, moves, elapsedMs, counts, assisted }: Challenge): GameRecord['challenge'] => ({
  status,
  moves,
  elapsedMs,
  counts,
  assisted,
});

export function shownOutcome(outcome?: Outcome | null): GameRecord['outcome'] {
  if (!outcome) return 'playing';
  return outcome === 'won' ? 'won' : 'lost';
}

/**
 * Every started game by its id, the last played first. The id is a game's first writer. Where two copies went
 * different ways, one of them takes the writer at which it branched off, so that playing on changes no id.
 */
export function attemptsById(entries: Entry[]): Map<string, Attempt> {
  const sortable = ({ path }: Attempt): string =>
    path.replace(/\.(\d+)/g, (_, changes) => ` ${2e15 - Number(changes)}`);
  const named = [...groupBy(only('attempt', entries), rootOf)].flatMap(([root, copies]): [string, Attempt][] => {
    if (copies.length === 1) return [[root, copies[0]]];
    const taken = new Set<string>();
    copies.sort((one, other) => compareText(sortable(one), sortable(other)));
    return copies.map((copy) => {
      const writers = writersOf(copy).map(([writer]) => writer);
      const id = writers.find((writer) => !taken.has(writer)) ?? copy.path;
      for (const writer of writers) taken.add(writer);
      return [id, copy];
    });
  });
  return new Map(named.sort(([id, one], [otherId, other]) => other.order - one.order || compareText(id, otherId)));
}

export function recordsOf(ids: string[], attempts: WholeAttempt[]): GameRecord[] {
  const known = new Map<string, Rules>();
  return attempts.map(({ attempt, challenge }, index) => {
    const { seed, day, moves, elapsedMs, assisted, playedAt, save } = attempt;
    const [id, outcome] = [ids[index], shownOutcome(attempt.outcome)];
    const rules = known.get(attempt.rules) ?? parseRules(attempt.rules);
    known.set(attempt.rules, rules);
    return {
      id,
      seed,
      rules,
      day,
      outcome,
      moves,
      elapsedMs,
      assisted,
      playedAt,
      save,
      challenge: challenge ? resultIn(challenge) : null,
    };
  });
}
