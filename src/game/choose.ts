// Which game belongs on the table: one from the journal, or a new deal.
import type { Card } from '../engine/cards.js';
import { formatRules, type Rules } from '../engine/rules.js';
import { type Attempt, bestOf, type Proof } from '../journal/attempt.js';
import { attemptAt, type Entry, only, type Place } from '../journal/entries.js';
import { formatSave } from '../saves/write.js';
import type { Game } from './game.js';

/** How winnable a deal of the element's own choosing must be. */
export type Quality = Exclude<Proof, 'failed'>;

export type Cards =
  /** `seed` is tried first, so that the deck stays if it can. */
  | { source: 'random'; seed: string }
  | { source: 'daily'; day: string }
  /** It has a day if it is another try at that day's deal, and `begun` if that try starts part of the way through. */
  | { source: 'given'; seed: string | null; deck: Card[]; day?: string | null; begun?: Game }
  /** With an attempt, it is that game from the journal. */
  | { source: 'loaded'; game: Game; attempt?: Attempt };

/** The game that has been asked for. */
export interface Wanted {
  cards: Cards;
  rules: Rules;
  /** What a random deal must be. The daily deal is one for everyone, so it is winnable and never graded. */
  quality: Quality;
  /** Whether the game shuffled these cards at random, now or for an earlier try. Only then can they pay. */
  isShuffled: boolean;
  /** The place to look at first, for a game to come back to. */
  returnsTo?: { tag: string; onlyIfStarted: boolean };
  /** The date that a daily page is to remember the game under. */
  day: string | null;
  /** New game gives up the game on the table, and does not take up an earlier attempt at the same deal. */
  givesUp: boolean;
  isNewGame: boolean;
  cause: 'player' | 'script';
}

/** Whether the deal is the kind that the element would now choose. What it did not choose always is. */
export function meets({ source, proof }: Attempt, quality: Quality): boolean {
  if (source === 'daily') return proof !== 'none';
  if (source !== 'random' || quality === 'none') return true;
  return quality === 'winnable' ? proof !== 'none' : proof === quality || proof === 'failed';
}

/** The game at a place, if it is the one to come back to. `deck` holds the entries for the place's deck. */
export function chooseGame(wanted: Wanted, place: Place, deck: Entry[]): Attempt | undefined {
  const attempt = attemptAt(place, deck);
  if (!attempt) return undefined;
  const isOfAnotherDay = place.day !== wanted.day;
  if (attempt.stage !== 'started' && (isOfAnotherDay || wanted.returnsTo?.onlyIfStarted)) return undefined;
  // The choice that gave an untouched deal its rules may have been withdrawn since. A save brings its own.
  const isDealt = attempt.source !== 'loaded' && wanted.cards.source !== 'loaded';
  if (attempt.stage === 'untouched' && isDealt && attempt.rules !== formatRules(wanted.rules)) return undefined;
  return attempt.stage !== 'untouched' || meets(attempt, wanted.quality) ? attempt : undefined;
}

/** A save without its clock and counts. */
export const movesIn = (save: string): string => save.slice(0, save.lastIndexOf(';ms='));

/** The try at a day's deal that was played last. One that was given up comes after all others. */
export function currentTryAt(day: string, attempts: Attempt[]): Attempt | undefined {
  const tries = attempts.filter((attempt) => attempt.day === day).sort((one, other) => other.order - one.order);
  return tries.find(({ stage }) => stage !== 'given up') ?? tries[0];
}

/** The attempt to take up in place of a game that has just been dealt or loaded, if there is one. */
export function chooseAttempt(wanted: Wanted, dealt: Game, deck: Entry[]): Attempt | undefined {
  const { cards } = wanted;
  const rules = formatRules(dealt.origin.start.rules);
  const attempts = only('attempt', deck).filter((attempt) => attempt.rules === rules && attempt.save);
  const open = attempts.filter(({ stage }) => stage !== 'given up');
  // A day's deal is one game, which can be taken up again even after it was given up.
  if (cards.source === 'daily') return currentTryAt(cards.day, attempts);
  if (wanted.isNewGame) return undefined;
  if (cards.source === 'loaded' && cards.attempt) return cards.attempt;
  const isLoaded = ({ source }: Attempt): boolean => source === 'loaded';
  if (cards.source !== 'loaded') return bestOf(open.filter((attempt) => !isLoaded(attempt)));
  const moves = movesIn(formatSave(dealt));
  return open.find((attempt) => isLoaded(attempt) && movesIn(attempt.save ?? '') === moves);
}
