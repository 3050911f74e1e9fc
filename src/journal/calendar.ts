import { DAY_MS } from '../base/dates.js';
import { compareText, groupBy } from '../base/lists.js';
import { bestOutcome, dealOf } from './attempt.js';
import { type Entry, only } from './entries.js';
import { shownOutcome } from './history.js';
import { daysIn, openingOf } from './migrations/ledger.js';
import { countedIn } from './statistics.js';

/** The daily deals that have been started, under any rules. */
export interface Calendar {
  /** Oldest first. */
  days: { date: string; outcome: 'playing' | 'won' | 'lost' }[];
  /** Consecutive days won, up to today or yesterday. A later day counts when it comes. */
  currentStreak: number;
  bestStreak: number;
}

export function calendarOf(entries: Entry[], today: string): Calendar {
  // A deal that was won by another route, as by its seed, is won for its day too.
  const played = [...groupBy(countedIn(entries), dealOf).values()].flatMap((attempts) => {
    const outcome = bestOutcome(attempts.map((attempt) => attempt.outcome));
    return attempts.flatMap(({ day }) => (day ? [[day, outcome] as const] : []));
  });
  const days = [...groupBy([...played, ...daysIn(openingOf(only('ledger', entries)))], ([date]) => date)]
    .sort(([one], [other]) => compareText(one, other))
    .map(([date, same]) => ({ date, outcome: shownOutcome(bestOutcome(same.map(([, outcome]) => outcome))) }));

  let [streak, bestStreak, lastWon] = [0, 0, -Infinity];
  for (const { date } of days.filter((day) => day.outcome === 'won' && day.date <= today)) {
    streak = Date.parse(date) - lastWon === DAY_MS ? streak + 1 : 1;
    bestStreak = Math.max(bestStreak, streak);
    lastWon = Date.parse(date);
  }
  return { days, currentStreak: Date.parse(today) - lastWon <= DAY_MS ? streak : 0, bestStreak };
}
