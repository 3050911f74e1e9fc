// What My games and the table show of the whole journal.
import { parseRules } from '../../engine/rules.js';
import { dealOf, isWin } from '../../journal/attempt.js';
import { type Calendar, calendarOf } from '../../journal/calendar.js';
import { type Entry, only } from '../../journal/entries.js';
import { attemptsById, type WholeAttempt } from '../../journal/history.js';
import type { Journal } from '../../journal/journal.js';
import { openingOf } from '../../journal/migrations/ledger.js';
import { countedIn, judgeDeal, totalsOf } from '../../journal/statistics.js';
import { noStatistics, type Statistics } from '../../journal/tally.js';
import { isScored } from '../../settings/choices.js';
import { todayOf } from '../deal/wanted.js';
import { type Dealt, settingsOf } from '../state.js';

export interface Overview {
  /** What it was read for. It is read again when that changes. */
  key: string;
  /** One for each set of rules, with its balance if it is played for money. */
  records: (Statistics & { balance?: number })[];
  calendar: Calendar;
  /** The last played first. Those that are listed have their moves. */
  games: WholeAttempt[];
}

export const noOverview = (key: string): Overview => ({ key, records: [], calendar: calendarOf([], ''), games: [] });

export async function readOverview(state: Dealt, journal: Journal, key: string, listed: number): Promise<Overview> {
  const entries = await journal.readResults();
  const games = [...attemptsById(entries).values()];
  const records = [...totalsOf(withUntouched(state, entries))].map(([name, { statistics, balance }]) => {
    const rules = parseRules(name);
    return {
      ...(statistics ?? noStatistics(rules)),
      balance: isScored(settingsOf(state), rules) ? balance : undefined,
    };
  });
  return {
    key,
    records: records.filter(({ played, balance }) => played || balance !== undefined),
    calendar: calendarOf(entries, state.now.today),
    games: [
      ...(await journal.readWhole(games.slice(0, listed))),
      ...games.slice(listed).map((attempt) => ({ attempt })),
    ],
  };
}

/** What the table needs of it: the record beside a win, the days beside a daily deal, and the casino's balance. */
export interface Totals {
  key: string;
  deal?: string;
  record?: Statistics;
  calendar?: Calendar;
  /** The balance under the table's rules, without its deal. */
  otherDeals?: number;
}

/** Changes when the totals would. The table's own moves do not change them until they win. */
export const totalsKey = ({ revision, now, table: { attempt } }: Dealt): string =>
  [revision, now.today, dealOf(attempt), attempt.stage === 'won' && attempt.path].join();

const withUntouched = ({ table: { attempt } }: Dealt, entries: Entry[]): Entry[] =>
  attempt.stage === 'untouched' ? [attempt, ...entries] : entries;

export async function readTotals(state: Dealt, journal: Journal): Promise<Totals> {
  const { attempt, game } = state.table;
  const [entries, deal] = [await journal.readResults(), dealOf(attempt)];
  const { statistics, balance = 0 } = totalsOf(entries).get(attempt.rules) ?? {};
  const ofDeal = countedIn(entries).filter((each) => each.deck === attempt.deck && dealOf(each) === deal);
  const own = judgeDeal(ofDeal, game.origin.start.rules, openingOf(only('ledger', entries))).money;
  return {
    key: totalsKey(state),
    deal,
    record: statistics,
    calendar: calendarOf(entries, state.now.today),
    otherDeals: balance - own,
  };
}

/** The rules under which today's deal has been won. */
export async function readWonToday(state: Dealt, journal: Journal): Promise<string[]> {
  const attempts = only('attempt', await journal.readResults());
  return attempts.filter((attempt) => attempt.day === todayOf(state) && isWin(attempt)).map(({ rules }) => rules);
}
