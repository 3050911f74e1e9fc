// Which of the journal's games answers what is wanted, if any does.
import { formatRules, parseRules } from '../../engine/rules.js';
import { type Attempt, bestOf, isWin } from '../../journal/attempt.js';
import { attemptAt, deckGroup, type Entry, only, type Place, placeGroup } from '../../journal/entries.js';
import type { Journal } from '../../journal/journal.js';
import { formatSave } from '../../saves/write.js';
import type { Game } from '../game.js';
import { type Quality, qualityUnder, type Wanted } from './wanted.js';

/** Whether the deal is the kind that the element would now choose. What it did not choose always is. */
export function meets({ source, proof, rules }: Attempt, wanted: Quality): boolean {
  const quality = qualityUnder(parseRules(rules), wanted);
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
  // A past day that has been won makes way for today's.
  if (isWin(attempt) && attempt.day && wanted.day && attempt.day < wanted.day) return undefined;
  // The choice that gave an untouched deal its rules may have been withdrawn since. A save brings its own.
  const isDealt = !place.isPicked && attempt.source !== 'loaded' && wanted.cards.source !== 'loaded';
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
  const isSame = (attempt: Attempt): boolean => isLoaded(attempt) && movesIn(attempt.save ?? '') === moves;
  // However the player came by the deal, since it may be their own that a friend has sent back.
  const goesOnFromIt = ({ save }: Attempt): boolean => save?.startsWith(moves.split(';at=')[0]) ?? false;
  return open.filter(cards.isSent ? goesOnFromIt : isSame).sort((one, other) => other.order - one.order)[0];
}

export const readPlace = async (tag: string, journal: Journal): Promise<Place | undefined> =>
  only('place', await journal.read(placeGroup(tag)))[0];

/** A place, its deck's entries, and the attempt there. */
interface Earlier {
  attempt?: Attempt;
  place?: Place;
  deck: Entry[];
}

/** A window keeps a game that is in progress, or that was picked in it. Any other gives way to the last one played. */
export const staysInWindow = ({ attempt, place }: Earlier): boolean =>
  attempt !== undefined && (attempt.stage === 'started' || place?.isPicked === true);

/** The attempt that a page would come back to. */
export async function gameToRestore(wanted: Wanted, journal: Journal): Promise<Earlier> {
  const lookAt = async (place?: Place): Promise<Earlier> => {
    const deck = place ? await journal.read(deckGroup(place.deck)) : [];
    return { attempt: place && chooseGame(wanted, place, deck), place, deck };
  };
  const tag = wanted.returnsTo?.tag;
  if (tag === undefined) return lookAt();
  const own = await lookAt(journal.placeInWindow(tag));
  return staysInWindow(own) ? own : lookAt(await readPlace(tag, journal));
}
