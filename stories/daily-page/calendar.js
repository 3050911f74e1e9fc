// The page and the server share this, so that they agree on what day it is.
const TIME_ZONE = 'Europe/London';
const DAYS_IN_ARCHIVE = 30;
const DAY_MS = 86_400_000;

/** The days that can be played, today first, each as `2026-12-01`. */
export function openDays() {
  // Sweden writes its dates in this form.
  const today = Date.parse(new Date().toLocaleDateString('sv', { timeZone: TIME_ZONE }));
  return Array.from({ length: DAYS_IN_ARCHIVE }, (_, ago) => new Date(today - ago * DAY_MS).toISOString().slice(0, 10));
}
