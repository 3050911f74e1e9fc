// What asks for another game. Each function here only says which is wanted; a task then finds it.
import type { Card } from '../../engine/cards.js';
import { pickRules, type Rules } from '../../engine/rules.js';
import { normaliseSeed, shuffle } from '../../engine/shuffle.js';
import { parseDeck } from '../../engine/text.js';
import type { Attempt, Proof } from '../../journal/attempt.js';
import { choosableRules } from '../../settings/choices.js';
import { DAILY } from '../../settings/settings.js';
import { canGrade } from '../../solver/seeds/grading.js';
import type { Game } from '../game.js';
import { clearMessage, putDown } from '../screen.js';
import { type Dealt, pageDayOf, settingsOf, type State } from '../state.js';

/** How winnable a deal of the element's own choosing must be. */
export type Quality = Exclude<Proof, 'failed'>;

export type Cards =
  /** `seed` is tried first, so that the deck stays if it can. */
  | { source: 'random'; seed: string }
  | { source: 'daily'; day: string }
  /** It has a day if it is another try at that day's deal, and `begun` if that try starts part of the way through. */
  | { source: 'given'; seed: string | null; deck: Card[]; day?: string | null; begun?: Game }
  /** With an attempt, it is that game from the journal. One that `isSent` gives way to the player's own play from there. */
  | { source: 'loaded'; game: Game; attempt?: Attempt; isSent?: boolean };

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
  /** The friend's game of this deal. */
  friendsGame?: Game;
  cause: 'player' | 'script';
}

const SEED_LENGTH = 8;

export function qualityOf(state: State): Quality {
  const { winnable, difficulty } = settingsOf(state);
  if (difficulty !== 'any') return difficulty;
  return winnable ? 'winnable' : 'none';
}

/** Under rules where grades mean nothing, a deal is only proved winnable. */
export const qualityUnder = (rules: Rules, quality: Quality): Quality =>
  quality === 'none' || canGrade(rules) ? quality : 'winnable';

/** The day whose deal is "today's". */
export const todayOf = ({ page, now }: State): string => page.asked.date ?? now.today;

export const pendingIn = ({ mode }: State): Wanted | undefined => (mode.type === 'dealing' ? mode.wanted : undefined);

/** Anything that is not said is as the settings have it. A New game that is overtaken still gives up. */
function wantedFor(state: State, cards: Cards, rest: Partial<Wanted> = {}): Wanted {
  const settings = settingsOf(state);
  const cause = state.now.cause === 'player' ? 'player' : 'script';
  const givesUp = pendingIn(state)?.givesUp ?? false;
  const usual = { rules: pickRules(settings), quality: qualityOf(state), day: pageDayOf(state), isNewGame: false };
  return { cards, ...usual, isShuffled: cards.source === 'random', givesUp, cause, ...rest };
}

export const want = (state: State, cards: Cards, rest?: Partial<Wanted>): State => ({
  ...putDown(clearMessage(state)),
  mode: { type: 'dealing', wanted: wantedFor(state, cards, rest), isSlow: false },
  review: undefined,
  fetching: undefined,
});

function cardsOfSeed(state: State, seed: string): Cards {
  if (seed === DAILY) return { source: 'daily', day: todayOf(state) };
  return seed
    ? { source: 'given', seed, deck: shuffle(seed) }
    : { source: 'random', seed: state.now.random.slice(-SEED_LENGTH) };
}

/** The game that the page's attributes ask for. A replay of a save shows that save, not what the player made of it. */
export function pagesGame(state: State): Wanted {
  const { asked, given } = state.page;
  const returnsTo = asked.replay && given ? undefined : { tag: state.page.tag, onlyIfStarted: false };
  if (given) return wantedFor(state, { source: 'loaded', game: given }, { returnsTo });
  if (asked.deal) return wantedFor(state, { source: 'given', seed: null, deck: parseDeck(asked.deal) }, { returnsTo });
  return wantedFor(state, cardsOfSeed(state, normaliseSeed(asked.seed ?? '')), { returnsTo });
}

export function wantPagesGame(state: State): State {
  const wanted = pagesGame(state);
  return want(state, wanted.cards, wanted);
}

/** The rules of the player's next random deal, unless they choose others. */
export const rulesLikeTable = (state: Dealt): Rules =>
  choosableRules(settingsOf(state), pendingIn(state)?.rules ?? state.table.game.origin.start.rules);

/** The table's rules may be a friend's, so the daily deal never takes them. Nor does a script's game after a save. */
export function newGame(state: Dealt, seed: string, chosen?: Rules): State {
  const isAfterSave = state.now.cause !== 'player' && state.table.attempt.source === 'loaded';
  const rules = chosen ?? (seed === DAILY || isAfterSave ? pickRules(settingsOf(state)) : rulesLikeTable(state));
  return want(state, cardsOfSeed(state, seed), { rules, givesUp: true, isNewGame: true });
}

/** Turns to a day's deal, and sets the game aside. */
export const playDay = (state: Dealt, day: string, rest?: Partial<Wanted>): State =>
  want(state, { source: 'daily', day }, { isNewGame: true, ...rest });

/** Whether a slow search for a new game is under way, which the player may stop. */
export function mayStopDealing(state: State): boolean {
  const { mode } = state;
  return mode.type === 'dealing' && mode.isSlow && mode.wanted.isNewGame && settingsOf(state).controls !== 'none';
}
