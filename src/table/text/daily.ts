// What the notice of a daily win tells.
import { DAY_MS } from '../../base/dates.js';
import type { Snapshot } from '../../game/snapshot.js';
import type { Calendar } from '../../journal/calendar.js';
import type { Words } from '../../lang/words.js';
import type { RecordFigure } from './statistics.js';

export interface WeekDay {
  day: string;
  isWon: boolean;
}

/** The week that a day is in. */
export function weekOf(words: Words, day: string, { days }: Calendar): WeekDay[] {
  const first = Date.parse(day) - ((new Date(day).getUTCDay() - words.firstWeekday + 7) % 7) * DAY_MS;
  return Array.from({ length: 7 }, (_, index) => {
    const each = new Date(first + index * DAY_MS).toISOString().slice(0, 10);
    return { day: each, isWon: days.some(({ date, outcome }) => date === each && outcome === 'won') };
  });
}

export const dailyFigures = ({ calendar, state, solversMoves }: Snapshot): RecordFigure[] => [
  ['dayStreak', `${calendar?.currentStreak ?? '…'}`],
  ['yourMoves', `${state.moves}`],
  ['solversMoves', `${solversMoves === null ? '–' : (solversMoves ?? '…')}`],
];

/** Only for today's deal, on a page that follows the player's own midnight. */
export function describeNextDeal(words: Words, { state, today, time, settings }: Snapshot): string | undefined {
  const minutes = Math.ceil((new Date(time).setHours(24, 0, 0, 0) - time) / 60_000);
  const values = { hours: Math.floor(minutes / 60), minutes: minutes % 60 };
  return state.day === today && !settings.date ? words.text('nextDealIn', values) : undefined;
}
