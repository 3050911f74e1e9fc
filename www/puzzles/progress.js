// What follows from the results: the player's level, what is solved, and which puzzle comes next.

const TOP_LEVEL = 5;
/** Three puzzles solved go up a level, and two missed go down one. */
const POINTS = { level: 6, solved: 2, missed: 3 };
/** A missed puzzle comes back the next day, or after so many others for each time that it was missed. */
const GAP = 5;
const DAILY_LEVELS = [2, 3];
const DAY_MS = 86_400_000;

/** Counts the days of the player's own calendar. */
export function dayOf(time) {
  const date = new Date(time);
  return Date.UTC(date.getFullYear(), date.getMonth(), date.getDate()) / DAY_MS;
}

export function puzzleOfDay(puzzles, now) {
  const offered = puzzles.filter(({ level }) => DAILY_LEVELS.includes(level));
  return offered[dayOf(now) % offered.length];
}

const levelAt = (points) => 1 + Math.floor(points / POINTS.level);

/** Only the first try at a puzzle counts. To solve an easier one or miss a harder one says nothing new. */
export function levelOf(puzzles, results) {
  const untried = new Map(puzzles.map(({ id, level }) => [id, level]));
  let points = 0;
  for (const { id, outcome } of results.filter((each) => each.outcome !== 'skipped')) {
    const level = untried.get(id);
    untried.delete(id);
    if (outcome === 'solved' && level >= levelAt(points)) points += POINTS.solved;
    if (outcome === 'missed' && level <= levelAt(points)) points -= POINTS.missed;
    points = Math.max(0, Math.min(points, TOP_LEVEL * POINTS.level - 1));
  }
  return levelAt(points);
}

export const solvedIn = (results) =>
  new Set(results.filter(({ outcome }) => outcome === 'solved' || outcome === 'late').map(({ id }) => id));

/** The puzzles that are to come back, the longest waiting first, each with whether it is due. */
export function missedIn(results, now) {
  const tries = results.filter(({ outcome }) => outcome !== 'late');
  const missed = new Map();
  for (const [index, { id, outcome, time }] of tries.entries()) {
    const misses = (missed.get(id)?.misses ?? 0) + 1;
    const isDue = tries.length - 1 - index >= GAP * misses || dayOf(time) < dayOf(now);
    missed.delete(id);
    if (outcome !== 'solved') missed.set(id, { misses, isDue });
  }
  return missed;
}

/**
 * A missed puzzle that is due, though never two in a row. Otherwise a new one of the player's level, with another theme
 * than the last. `wish` may name a level and a theme, and `random` is from 0 up to 1.
 */
export function nextPuzzle(puzzles, results, { last, wish = {}, now, random }) {
  const offered = puzzles.filter((puzzle) => puzzle !== last && (!wish.theme || puzzle.theme === wish.theme));
  const wasBack = results.filter(({ id, outcome }) => id === last?.id && outcome !== 'late').length > 1;
  const due = [...missedIn(results, now)].flatMap(([id, { isDue }]) =>
    offered.filter((puzzle) => isDue && puzzle.id === id && (!wish.level || puzzle.level === wish.level)),
  );
  if (due.length && !wasBack) return due[0];

  const level = wish.level ?? levelOf(puzzles, results);
  const tried = new Set(results.map(({ id }) => id));
  const costOf = (puzzle) =>
    (tried.has(puzzle.id) ? 2 * TOP_LEVEL : 0) +
    2 * Math.abs(puzzle.level - level) +
    Number(puzzle.theme === last?.theme);
  const least = Math.min(...offered.map(costOf));
  const best = offered.filter((puzzle) => costOf(puzzle) === least);
  return best[Math.floor(random * best.length)];
}
