// What the table and My games show of the whole journal.
import { parseRules, type Rules } from '../engine/rules.js';
import { dealOf } from '../journal/attempt.js';
import { type Entry, only } from '../journal/entries.js';
import { openingOf } from '../journal/migrations/ledger.js';
import { calendarOf } from '../journal/calendar.js';
import { attemptsById } from '../journal/history.js';
import type { Journal } from '../journal/journal.js';
import { judgeDeal, statisticsOf, totalsOf } from '../journal/statistics.js';
import { noStatistics } from '../journal/tally.js';
import { isScored } from '../settings/choices.js';
import { type Dealt, type Overview, settingsOf, type Totals } from './state.js';

async function overviewOf(
  state: Dealt,
  journal: Journal,
  entries: Entry[],
  totals: ReturnType<typeof totalsOf>,
): Promise<Overview> {
  const games = [...attemptsById(entries).values()];
  const balanceOf = (rules: Rules, balance: number): number | undefined =>
    isScored(settingsOf(state), rules) ? balance : undefined;
  const records = [...totals].map(([name, { statistics, balance }]) => {
    const rules = parseRules(name);
    return { ...(statistics ?? noStatistics(rules)), balance: balanceOf(rules, balance) };
  });
  return {
    records: records.filter(({ played, balance }) => played || balance !== undefined),
    calendar: calendarOf(entries, state.now.today),
    games: [...(await journal.withMoves(games.slice(0, state.listed))), ...games.slice(state.listed)],
  };
}

export async function sumUp(state: Dealt, journal: Journal): Promise<Totals> {
  const stored = await journal.readResults();
  const { attempt, game } = state.table;
  const entries = attempt.stage === 'untouched' ? [attempt, ...stored] : stored;
  const totals = totalsOf(entries);
  const ofDeal = only('attempt', entries).filter(
    (each) => each.deck === attempt.deck && dealOf(each) === dealOf(attempt),
  );
  const opening = openingOf(only('ledger', entries));
  const own = attempt.source === 'loaded' ? 0 : judgeDeal(ofDeal, game.origin.start.rules, opening).money;
  return {
    statistics: statisticsOf(totals),
    otherDeals: (totals.get(attempt.rules)?.balance ?? 0) - own,
    overview: state.listed ? await overviewOf(state, journal, stored, totals) : undefined,
  };
}
