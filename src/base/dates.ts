// A day is written `2026-12-01`.

export const DAY_MS = 86_400_000;

/** Whether this is a day of the calendar. */
export function isDate(value: unknown): value is string {
  if (typeof value !== 'string' || !/^\d{4}-\d\d-\d\d$/.test(value)) return false;
  // A day past the end of its month is read as one of the next, and so does not come back the same.
  const midnight = new Date(`${value}T00:00Z`);
  return !Number.isNaN(midnight.getTime()) && midnight.toISOString().startsWith(value);
}

/** The day on the device's own calendar. */
export const localDay = (date: Date): string =>
  new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);

export const monthOf = (day: string): string => day.slice(0, 7);
