// What the table and My games show of the whole journal.
import { parseRules, type Rules } from '../engine/rules.js';
import { dealOf } from '../journal/attempt.js';
import { type Entry, only } from '../journal/entries.js';
import { openingOf } from '../journal/ledger.js';
import { attemptsById, calendarOf, judgeDeal, statisticsOf, totalsOf } from '../journal/results.js';
import { noStatistics } from '../journal/tally.js';
import { isScored } from '../settings/choices.js';
import { type Dealt, type Overview, settingsOf, type Totals } from './state.js';
import { rulesLikeTable } from './wanting.js';

function overviewOf(state: Dealt, entries: Entry[], totals: ReturnType<typeof totalsOf>): Overview {
  const balanceOf = (rules: Rules, balance: number): number | undefined =>
    isScored(settingsOf(state), rules) ? balance : undefined;
  const records = [...totals].map(([name, { statistics, balance }]) => {
    const rules = parseRules(name);
    return { ...(statistics ?? noStatistics(rules)), balance: balanceOf(rules, balance) };
  });
  return {
    records: records.filter(({ played, balance }) => played || balance !== undefined),
    calendar: calendarOf(entries, rulesLikeTable(state), state.now.today),
    games: [...attemptsById(entries).values()],
  };
}

export function sumUp(state: Dealt, journal: Entry[]): Totals {
  const { attempt, game } = state.table;
  const entries = attempt.stage === 'untouched' ? [attempt, ...journal] : journal;
  const totals = totalsOf(entries);
  const ofDeal = only('attempt', entries).filter(
    (each) => each.deck === attempt.deck && dealOf(each) === dealOf(attempt),
  );
  const opening = openingOf(only('ledger', entries));
  const own = attempt.source === 'loaded' ? 0 : judgeDeal(ofDeal, game.origin.start.rules, opening).money;
  return {
    statistics: statisticsOf(totals),
    otherDeals: (totals.get(attempt.rules)?.balance ?? 0) - own,
    overview: state.isListing ? overviewOf(state, journal, totals) : undefined,
  };
}
