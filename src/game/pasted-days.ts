// A pasted game may be a day's deal, and is then played as that one, so that it counts in the calendar.
import { isDate } from '../base/dates.js';
import { DAILY } from '../settings/settings.js';
import { deal, type Means } from './finding.js';
import type { Pasted, Reading } from './pasted.js';

/** A day's seed is its date, or its date and a number. A bare date may mean the day, even if that has other cards. */
async function readAsDay(reading: Reading, means: Means): Promise<Reading[]> {
  if (reading === DAILY) return [reading];
  const { seed, start } = reading.origin;
  const day = seed?.replace(/^(.{10})-\d+$/, '$1');
  if (!isDate(day)) return [reading];
  const { game } = await deal({ cards: { source: 'daily', day }, rules: start.rules, quality: 'winnable' }, means);
  if (game.origin.seed === seed) return [{ ...reading, day }];
  return seed === day && !reading.history.cursor ? [reading, { ...game, day }] : [reading];
}

export async function withDays(pasted: Pasted, means: Means): Promise<Pasted> {
  const readings = await Promise.all(pasted.readings.map((reading) => readAsDay(reading, means)));
  return { ...pasted, readings: readings.flat() };
}
