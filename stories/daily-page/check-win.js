import { isDeepStrictEqual } from 'node:util';
import { deal, readSave, shuffle } from 'canfield-game/engine';
import { dailySeed } from 'canfield-game/solver';
import { openDays } from './calendar.js';

/** A day's first position, with its rules. Finding the seed can take a second, so it is done once. */
const starts = new Map();

function startOf(date) {
  if (!starts.has(date)) starts.set(date, deal(shuffle(dailySeed(date))));
  return starts.get(date);
}

/** Gives the number of moves if the save is a legal win of that day's deal, and otherwise throws with the reason. */
export function checkWin({ date, save }) {
  if (!openDays().includes(date)) throw new Error('That day is not open.');
  const { start, status, at } = readSave(save);
  if (!isDeepStrictEqual(start, startOf(date))) throw new Error(`That is not the deal of ${date}.`);
  if (status !== 'won') throw new Error('That game is not won.');
  return at;
}
