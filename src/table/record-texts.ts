import type { TextKey, Words } from '../lang/words.js';
import type { Statistics } from '../journal/tally.js';
import { formatTime } from './speech.js';

/** A named figure of the player's record. */
export type RecordFigure = [name: TextKey, value: string];

const NONE = '–';

const bests = ({ bestTimeMs, fewestMoves }: Statistics['unassisted']): RecordFigure[] => [
  ['bestTime', bestTimeMs === null ? NONE : formatTime(bestTimeMs)],
  ['fewestMoves', `${fewestMoves ?? NONE}`],
];

function shareWon(words: Words, { played, won }: Statistics): string {
  return played ? words.text('percent', { count: Math.round((100 * won) / played) }) : NONE;
}

/** Of all games, helped or not. */
export const mainFigures = (words: Words, entry: Statistics): RecordFigure[] => [
  ['played', `${entry.played}`],
  ['wins', `${entry.won}`],
  ['shareWon', shareWon(words, entry)],
  ['currentStreak', `${entry.currentStreak}`],
];

export const overallFigures = (words: Words, entry: Statistics): RecordFigure[] => [
  ...mainFigures(words, entry),
  ['bestStreak', `${entry.bestStreak}`],
  ['assistedWins', `${entry.won - entry.unassisted.won}`],
  ...bests(entry),
];

export const unassistedFigures = ({ unassisted }: Statistics): RecordFigure[] => [
  ['wins', `${unassisted.won}`],
  ...bests(unassisted),
];

/** Beside a win. One without help is measured against others without. */
export const winFigures = (record: Statistics, wasAssisted: boolean): RecordFigure[] => [
  ['currentStreak', `${record.currentStreak}`],
  ['bestStreak', `${record.bestStreak}`],
  ...bests(wasAssisted ? record : record.unassisted),
];
