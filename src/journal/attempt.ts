// An attempt is one line of play in a deal. Each change to it makes a new copy, which names the copies before it.
import { compareText } from '../base/lists.js';
import { countHome, pilesOf } from '../engine/position.js';
import { formatRules } from '../engine/rules.js';
import { fingerprint } from '../saves/fingerprint.js';
import type { Save } from '../saves/format.js';
import type { History } from '../saves/history.js';
import type { Origin } from '../saves/origin.js';
import { SOLVER_MARK } from '../saves/turns.js';
import { GRADES } from '../solver/seeds/grading.js';

/** Who chose the cards: the element at random, the calendar, the page or the player, or a save. */
export const SOURCES = ['random', 'daily', 'given', 'loaded'] as const;
/** What the solver has shown of the deal under its rules. `failed`: it was dealt because no winnable one was found. */
export const PROOFS = ['none', 'failed', 'winnable', ...GRADES] as const;
/** A move or a question to the solver starts a game, and undo and restart leave it started. */
export const STAGES = ['untouched', 'started', 'won', 'given up'] as const;
/** `solved` is a win that the solver played out, which is not the player's. */
export const OUTCOMES = ['won', 'solved', 'lost'] as const;

export type Source = (typeof SOURCES)[number];
export type Proof = (typeof PROOFS)[number];
export type Outcome = (typeof OUTCOMES)[number];

/** How far an attempt had got at one moment. */
export interface Progress {
  moves: number;
  elapsedMs: number;
  assisted: boolean;
  /** The most cards that it has had on the foundations, less those that the solver played there. */
  cardsPaid: number;
  /** The time, or just after the journal's latest entry if the clock is behind that. It sorts lists and streaks. */
  order: number;
}

export interface Attempt extends Progress {
  kind: 'attempt';
  /** `a.5/b.2` is the second change that writer `b` made, carrying on from the fifth change by writer `a`. */
  path: string;
  /** The same for the same cards under any rules. */
  deck: string;
  seed: string | null;
  /** The deck in dealing order, where no seed gives it. */
  cards: string | null;
  /** As `formatRules` writes them. */
  rules: string;
  source: Source;
  /** The date of a daily deal. */
  day: string | null;
  proof: Proof;
  /** Whether it is outside the casino's balance. Only a deal that the game shuffled at random is inside. */
  isPractice: boolean;
  stage: (typeof STAGES)[number];
  /** It stays when the game is undone or restarted, unless the game was only stuck. Only the player's win replaces it. */
  outcome: Outcome | null;
  /** Its progress at that outcome, if it has been played on since. */
  ending: Progress | null;
  /** Whether that outcome came from an earlier release, whose ledger has counted it. */
  isInLedger: boolean;
  playedAt: number;
  /** `null` until its moves have been read, and if an earlier release dropped them. */
  save: string | null;
}

export const replaces = (later: Outcome, earlier?: Outcome | null): boolean =>
  !earlier || (later === 'won' && earlier !== 'won');

/** The player's own win, which nothing may replace. */
export const isWin = ({ stage, outcome }: Attempt): boolean => stage === 'won' && outcome === 'won';

/** Lost only for as long as it stands where the table called it stuck. */
export const isStuck = ({ stage, outcome, ending, isInLedger }: Attempt): boolean =>
  stage === 'started' && outcome === 'lost' && !ending && !isInLedger;

/** The outcome that an undo would not take back. */
export const lastingOutcome = (attempt: Attempt): Outcome | null => (isStuck(attempt) ? null : attempt.outcome);

export const bestOutcome = (outcomes: (Outcome | null | undefined)[]): Outcome | undefined =>
  outcomes.reduce<Outcome | undefined>((best, each) => (each && replaces(each, best) ? each : best), undefined);

export const deckOf = ({ deck, start }: Origin): string => fingerprint(String(deck ?? pilesOf(start)));

export function cardsPaidIn(history: History): number {
  const made = history.codes.slice(0, history.cursor);
  const bySolver = made.flatMap((code, index) =>
    code.endsWith(SOLVER_MARK) ? history.outcomeAt(index + 1).steps : [],
  );
  return countHome(history.position) - bySolver.filter(({ to }) => to.startsWith('foundation')).length;
}

const PRICE_OF_DEAL = 52;
export const PRIZE_FOR_CARD = 5;

export const scoreFor = (cardsPaid: number): number => PRIZE_FOR_CARD * cardsPaid - PRICE_OF_DEAL;

/** The fields of an attempt that its save decides. */
export function describeSave({
  origin,
  history,
  elapsedMs,
  assisted,
}: Save): Pick<Attempt, 'deck' | 'seed' | 'cards' | 'rules' | 'moves' | 'elapsedMs' | 'assisted' | 'cardsPaid'> {
  const { seed, deck, start } = origin;
  const cards = seed === null && deck ? deck.join('') : null;
  const progress = { moves: history.cursor, elapsedMs, assisted, cardsPaid: cardsPaidIn(history) };
  return { deck: deckOf(origin), seed, cards, rules: formatRules(start.rules), ...progress };
}

export function progressOf({ moves, elapsedMs, assisted, cardsPaid, order }: Progress): Progress {
  return { moves, elapsedMs, assisted, cardsPaid, order };
}

/** Names this copy and no other. */
export const copyOf = ({ path }: Attempt): string => path.slice(path.lastIndexOf('/') + 1);

/** The first writer, which all copies of a game share. */
export const rootOf = ({ path }: Attempt): string => path.slice(0, path.indexOf('.'));

/** Equal for the attempts of one deal. A loaded game stands alone. */
export const dealOf = (attempt: Attempt): string =>
  attempt.source === 'loaded' ? rootOf(attempt) : `${attempt.deck} ${attempt.rules}`;

const addChanges = (path: string, count: number): string =>
  path.replace(/\d+$/, (changes) => `${Number(changes) + count}`);

/**
 * The path of the next copy. A writer's changes must follow from each other, so it keeps its name only if its
 * `lastCopy` leads to this one. It is then named once, besides as the root, however often writers take turns.
 */
export function carryOn(path: string, lastCopy: string | undefined, newWriter: string): string {
  const parts = path.split('/');
  if (!lastCopy || !parts.includes(lastCopy)) return `${path}/${newWriter}.1`;
  const others = parts.filter((part, index) => part !== lastCopy || (index === 0 && parts.length > 1));
  return [...others, addChanges(lastCopy, 1)].join('/');
}

/** The path of a new attempt beside this one. It branches off one change earlier, and so does not replace it. */
export const branchFrom = (path: string, newWriter: string): string => `${addChanges(path, -1)}/${newWriter}.0`;

/** For each writer, how many of its changes lead to this copy. */
export const writersOf = ({ path }: Attempt): [writer: string, changes: number][] =>
  path.split('/').map((part) => [part.slice(0, part.indexOf('.')), Number(part.slice(part.indexOf('.') + 1))]);

/** Leaves out each copy that another was carried on from. */
export function newestCopies(copies: Attempt[]): Attempt[] {
  if (copies.length < 2) return copies;
  const paths = copies.map(writersOf);
  const lastOutdated = new Map<string, number>();
  for (const writers of paths) {
    for (const [index, [writer, changes]] of writers.entries()) {
      const outdated = index === writers.length - 1 ? changes - 1 : changes;
      lastOutdated.set(writer, Math.max(outdated, lastOutdated.get(writer) ?? -1));
    }
  }
  return copies.filter((_, index) => {
    const [writer, changes] = paths[index][paths[index].length - 1];
    return changes > (lastOutdated.get(writer) ?? -1);
  });
}

/** A won attempt, or else the one with most moves. No clock has a say. */
export function bestOf(attempts: Attempt[]): Attempt | undefined {
  const isWon = ({ outcome }: Attempt): number => Number(outcome === 'won');
  return [...attempts].sort(
    (one, other) => isWon(other) - isWon(one) || other.moves - one.moves || compareText(one.path, other.path),
  )[0];
}
