// Statistics, the balance, the calendar and the list of games: each is a pure function of the journal's entries.
import { formatRules, parseRules, type Rules } from '../engine/rules.js';
import { candidateSeed } from '../solver/daily.js';
import {
  type Attempt,
  compareText,
  dealOf,
  groupBy,
  type Outcome,
  replaces,
  rootOf,
  scoreFor,
  writersOf,
} from './attempt.js';
import { type Entry, only } from './entries.js';
import { dailyId, ledgerIdsOf, type Opening, openingOf } from './ledger.js';
import { joinAll, type Result, type Statistics, tallyOf, toStatistics } from './tally.js';

/** A game that has been started. */
export interface GameRecord {
  /** For `resume`. */
  id: string;
  seed: string | null;
  rules: Rules;
  /** The date of a daily deal. */
  day: string | null;
  /** A game that was given up, or played out by the solver, is `lost` until the player wins it. */
  outcome: 'playing' | 'won' | 'lost';
  moves: number;
  elapsedMs: number;
  assisted: boolean;
  /** When it was last played, in milliseconds since 1970. */
  playedAt: number;
  /** `null` for a finished game that is older than the latest 500. */
  save: string | null;
}

/** The daily deals that have been started under one set of rules. */
export interface Calendar {
  /** Oldest first. */
  days: { date: string; outcome: 'playing' | 'won' | 'lost' }[];
  /** Consecutive days won, up to today or yesterday. */
  currentStreak: number;
  bestStreak: number;
}

/** What one deal adds to the opening figures. */
export interface DealResult {
  outcome?: Outcome;
  /** The ending that counts, unless the opening tallies hold it. */
  result?: Result;
  /** Whether the opening tallies have counted the deal as played. */
  isSettled: boolean;
  money: number;
}

const bestOutcome = (outcomes: (Outcome | null | undefined)[]): Outcome | undefined =>
  outcomes.reduce<Outcome | undefined>((best, each) => (each && replaces(each, best) ? each : best), undefined);

/** Every device must pick the same one of two endings, even if they came in the same millisecond. */
const earliestFirst = (one: Result, other: Result): number =>
  one.endedAt - other.endedAt || compareText(JSON.stringify(one), JSON.stringify(other));

function resultOf(attempt: Attempt, rules: Rules): Result[] {
  const { moves, elapsedMs, assisted, order } = attempt.ending ?? attempt;
  return attempt.outcome ? [{ outcome: attempt.outcome, rules, moves, elapsedMs, assisted, endedAt: order }] : [];
}

/** A deal counts once: by its first win, or else by its first other ending. It pays for its best attempt. */
export function judgeDeal(attempts: Attempt[], rules: Rules, opening: Opening): DealResult {
  const ids = opening.results.size || opening.settled.size ? attempts.flatMap(ledgerIdsOf) : [];
  const inherited = ids.flatMap((id) => opening.results.get(id) ?? []);
  const longSettled = inherited.length ? [] : attempts.filter(({ isInLedger }) => isInLedger);
  const settled = bestOutcome([
    ...ids.map((id) => opening.settled.get(id)),
    ...longSettled.map((each) => each.outcome),
  ]);

  const own = attempts.filter(({ isInLedger, stage }) => !isInLedger && stage !== 'untouched');
  const endings = [...inherited, ...own.flatMap((attempt) => resultOf(attempt, rules))];
  const outcome = bestOutcome([settled, ...endings.sort(earliestFirst).map((each) => each.outcome)]);
  const result = outcome === settled ? undefined : endings.find((ending) => ending.outcome === outcome);

  const paying = settled ? [] : own.filter(({ isPractice }) => !isPractice);
  const scores = [
    ...inherited.map(({ score = 0 }) => score),
    ...paying.map(({ cardsPaid, ending }) => scoreFor(Math.max(cardsPaid, ending?.cardsPaid ?? 0))),
  ];
  const money = scores.length ? scores.reduce((best, score) => Math.max(best, score)) : 0;
  return { outcome, result, isSettled: settled !== undefined, money };
}

/** The attempts that count. */
const countedIn = (entries: Entry[]): Attempt[] => only('attempt', entries).filter(({ source }) => source !== 'loaded');

/** The record and the casino's balance under each set of rules, by the rules as `formatRules` writes them. */
export function totalsOf(entries: Entry[]): Map<string, { statistics?: Statistics; balance: number }> {
  const opening = openingOf(only('ledger', entries));
  const attempts = countedIn(entries);
  const claimed = new Set(opening.results.size ? attempts.flatMap(ledgerIdsOf) : []);
  const unclaimed = [...opening.results].filter(([id]) => !claimed.has(id));
  const opened = [...opening.tallies, ...unclaimed.map(([id, result]) => tallyOf(result, !opening.settled.has(id)))];
  const [earlier, later] = [
    groupBy(opened, ({ rules }) => formatRules(rules)),
    groupBy(attempts, ({ rules }) => rules),
  ];

  const totals = [...new Set([...earlier.keys(), ...later.keys()])].sort().map((name) => {
    const rules = parseRules(name);
    const deals = [...groupBy(later.get(name) ?? [], dealOf).values()].map((same) => judgeDeal(same, rules, opening));
    const before = earlier.get(name) ?? [];
    const tallies = [
      ...before,
      ...deals.flatMap(({ result, isSettled }) => (result ? tallyOf(result, !isSettled) : [])),
    ];
    const amounts = [...before.map(({ balance }) => balance), ...deals.map(({ money }) => money)];
    const balance = amounts.reduce((sum, amount) => sum + amount, 0);
    return [name, { statistics: tallies.length ? toStatistics(joinAll(tallies)) : undefined, balance }] as const;
  });
  return new Map(totals);
}

export const statisticsOf = (totals: ReturnType<typeof totalsOf>): Statistics[] =>
  [...totals.values()].flatMap(({ statistics }) => statistics ?? []);

function shownOutcome(outcome?: Outcome | null): GameRecord['outcome'] {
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

export function historyOf(entries: Entry[], limit: number): GameRecord[] {
  const known = new Map<string, Rules>();
  return [...attemptsById(entries)].slice(0, limit).map(([id, attempt]) => {
    const { seed, day, moves, elapsedMs, assisted, playedAt, save } = attempt;
    const rules = known.get(attempt.rules) ?? parseRules(attempt.rules);
    known.set(attempt.rules, rules);
    return { id, seed, rules, day, outcome: shownOutcome(attempt.outcome), moves, elapsedMs, assisted, playedAt, save };
  });
}

/** Under the standard rules, a day's winnable deal is among its first so many seeds. */
const LIKELY_SEEDS = 30;

/** A ledger names a daily deal by its date and a fingerprint. It has the rules only of its recent results. */
function ledgerDays({ results, settled }: Opening, rules: string): [string, Outcome][] {
  const isUnderRules = (id: string, day: string): boolean => {
    const result = results.get(id);
    if (result) return formatRules(result.rules) === rules;
    return Array.from({ length: LIKELY_SEEDS }, (_, index) =>
      dailyId(day, candidateSeed(day, index + 1), rules),
    ).includes(id);
  };
  const outcomes = [...settled, ...[...results].map(([id, { outcome }]) => [id, outcome] as const)];
  return outcomes.flatMap(([id, outcome]) => {
    const day = /^\d{4}-\d\d-\d\d/.exec(id)?.[0];
    return day && isUnderRules(id, day) ? [[day, outcome]] : [];
  });
}

const DAY_MS = 86_400_000;

export function calendarOf(entries: Entry[], rules: Rules, today: string): Calendar {
  const name = formatRules(rules);
  const attempts = countedIn(entries).filter((attempt) => attempt.rules === name);
  const deals = groupBy(attempts, dealOf);
  const played = attempts.flatMap((attempt) => {
    const { day } = attempt;
    return day ? [[day, bestOutcome((deals.get(dealOf(attempt)) ?? []).map(({ outcome }) => outcome))] as const] : [];
  });
  const byDate = groupBy([...played, ...ledgerDays(openingOf(only('ledger', entries)), name)], ([date]) => date);
  const days = [...byDate]
    .sort(([one], [other]) => compareText(one, other))
    .map(([date, same]) => ({ date, outcome: shownOutcome(bestOutcome(same.map(([, outcome]) => outcome))) }));

  let [streak, bestStreak, lastWon] = [0, 0, -Infinity];
  for (const { date } of days.filter(({ outcome }) => outcome === 'won')) {
    streak = Date.parse(date) - lastWon === DAY_MS ? streak + 1 : 1;
    bestStreak = Math.max(bestStreak, streak);
    lastWon = Date.parse(date);
  }
  return { days, currentStreak: Date.parse(today) - lastWon <= DAY_MS ? streak : 0, bestStreak };
}
