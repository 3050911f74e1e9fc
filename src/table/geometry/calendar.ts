// A month of daily deals, as a grid. A day is written `2026-12-01`, and a month `2026-12`.
import { monthOf } from '../../base/dates.js';
import type { Calendar } from '../../journal/calendar.js';

const dateIn = (month: string, day: number, monthsLater: number = 0): Date => {
  const date = new Date(`${month}-01T00:00Z`);
  date.setUTCMonth(date.getUTCMonth() + monthsLater, day);
  return date;
};

const formatDay = (date: Date): string => date.toISOString().slice(0, 10);

export const addMonths = (month: string, count: number): string => monthOf(formatDay(dateIn(month, 1, count)));

export interface Cell {
  day: string;
  isInMonth: boolean;
  outcome?: Calendar['days'][number]['outcome'];
}

/** Room for any month, so that the panel keeps its height. `firstWeekday` is 0 for Sunday. */
export function cellsOf(month: string, firstWeekday: number, { days }: Calendar): Cell[] {
  const before = (dateIn(month, 1).getUTCDay() - firstWeekday + 7) % 7;
  const outcomes = new Map(days.map(({ date, outcome }) => [date, outcome]));
  return Array.from({ length: 6 + 31 }, (_, index) => {
    const day = formatDay(dateIn(month, index + 1 - before));
    return { day, isInMonth: monthOf(day) === month, outcome: outcomes.get(day) };
  });
}
