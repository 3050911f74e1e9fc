import { variants } from '../../engine/variants.js';
import type { TextKey, Words } from '../../lang/words.js';
import type { Statistics } from '../../journal/tally.js';
import { variantOf } from '../../settings/settings.js';
import { nameVariant } from './names.js';
import { formatTime } from './speech.js';

/** A named figure of the player's record. */
export type RecordFigure = [name: TextKey, value: string];

const AUTO_PLAY_LABELS = { off: 'off', base: 'firstTwo', all: 'all' } as const;
const NONE = '–';

/** Each set of rules has a record of its own. The name tells apart all that New game offers. */
export function nameRecord(words: Words, { rules }: Pick<Statistics, 'rules'>): string {
  const isUsual = rules.autoPlay === variants[variantOf(rules) ?? 'canfield'].autoPlay;
  const autoPlay = words.text('autoPlayIs', { choice: words.text(AUTO_PLAY_LABELS[rules.autoPlay]) });
  return words.join([nameVariant(words, rules), words.text('drawCount', { count: rules.draw }), !isUsual && autoPlay]);
}

/** Where games have been played under other rules than those shown. */
export function describeTotal(words: Words, records: Statistics[], shown: Statistics): string | undefined {
  const sum = (name: 'played' | 'won'): number => records.reduce((total, record) => total + record[name], 0);
  return sum('played') > shown.played ? words.text('allRules', { played: sum('played'), won: sum('won') }) : undefined;
}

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
