// Statistics and the casino's balance, as pure functions of the journal's entries.
import { compareText, groupBy } from '../base/lists.js';
import { formatRules, parseRules, type Rules } from '../engine/rules.js';
import { type Attempt, bestOutcome, dealOf, type Outcome, scoreFor } from './attempt.js';
import { type Entry, only } from './entries.js';
import { ledgerIdsOf, type Opening, openingOf } from './migrations/ledger.js';
import { joinAll, type Result, type Statistics, tallyOf, toStatistics } from './tally.js';

/** What one deal adds to the opening figures. */
export interface DealResult {
  outcome?: Outcome;
  /** The ending that counts, unless the opening tallies hold it. */
  result?: Result;
  /** Whether the opening tallies have counted the deal as played. */
  isSettled: boolean;
  money: number;
}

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
export const countedIn = (entries: Entry[]): Attempt[] =>
  only('attempt', entries).filter(({ source }) => source !== 'loaded');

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
