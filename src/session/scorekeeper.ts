import { sameRules } from '../engine/rules.js';
import { counts, type Entry, isInProgress } from './entry.js';
import type { GameStorage } from './game-storage.js';
import { scoreOf } from './score.js';
import type { Snapshot, Standing } from './snapshot.js';

function recordOf(storage: GameStorage, { game }: Entry): Standing['record'] {
  return storage.records.results.statistics().find(({ rules }) => sameRules(rules, game.origin.start.rules));
}

const settledFor = ({ records }: GameStorage, { game }: Entry): number =>
  records.results.balance(game.origin.start.rules);

/** How a game stands as it comes on the table, or is played on after a win. */
export function standingOf(storage: GameStorage, entry: Entry): Standing {
  const settled = settledFor(storage, entry);
  if (!counts(entry)) return { isUndecided: false, winCounts: false, settled };
  const outcome = storage.records.results.outcomeOf(entry.id);
  if (entry.game.state.status !== 'won') return { isUndecided: !outcome, winCounts: outcome !== 'won', settled };
  return { isUndecided: false, winCounts: outcome === 'won', settled, record: recordOf(storage, entry) };
}

/** Records the win that has just been played. `isFirst` is false if this game was won before, in any tab. */
export function recordWin(storage: GameStorage, entry: Entry): { standing: Standing; isFirst: boolean } {
  const { games, results } = storage.records;
  const { game, id } = entry;
  const outcome = results.outcomeOf(id);
  const storedWin = counts(entry) && games.get(id)?.wasWon === true;
  const isFirst = !entry.wasWon && !storedWin && outcome !== 'won' && outcome !== 'solved';
  const isPlayers = !game.history.playedBySolver;
  entry.wasWon = true;
  if (counts(entry)) storage.recallHelp(game);
  const winCounts = storage.record(entry, isPlayers ? 'won' : 'solved') && isPlayers;
  const record = counts(entry) ? recordOf(storage, entry) : undefined;
  return { standing: { isUndecided: false, winCounts, settled: settledFor(storage, entry), record }, isFirst };
}

export const balanceOf = (entry: Entry, { isUndecided, settled }: Standing): number =>
  isUndecided && isInProgress(entry) ? settled + scoreOf(entry.game.history.position) : settled;

export function stakeOf(entry: Entry, { isUndecided }: Standing, day: string | null): Snapshot['stake'] {
  if (!isInProgress(entry)) return 'nothing';
  if (entry.source === 'daily' && entry.day === day) return isUndecided ? 'lossUntilWon' : 'nothing';
  return isUndecided ? 'loss' : 'moves';
}
