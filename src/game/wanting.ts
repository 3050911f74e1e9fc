// What asks for another game. Each function here only says which is wanted; a task then finds it.
import { parseDeck } from '../engine/text.js';
import { changedRules, pickRules, RULE_NAMES, type Rules } from '../engine/rules.js';
import { normaliseSeed, shuffle } from '../engine/shuffle.js';
import { startGame } from '../saves/format.js';
import { underRules } from '../saves/origin.js';
import { choosableRules } from '../settings/choices.js';
import { cardsAskedFor, DAILY } from '../settings/settings.js';
import { type Cards, meets, type Quality, type Wanted } from './choose.js';
import { type Dealt, isDealt, pageDayOf, settingsOf, type State } from './state.js';

const SEED_LENGTH = 8;

export function qualityOf(state: State): Quality {
  const { winnable, difficulty } = settingsOf(state);
  if (difficulty !== 'any') return difficulty;
  return winnable ? 'winnable' : 'none';
}

/** The day whose deal is "today's". */
export const todayOf = ({ page, now }: State): string => page.asked.date ?? now.today;

const pendingIn = ({ mode }: State): Wanted | undefined => (mode.type === 'dealing' ? mode.wanted : undefined);

/** Anything that is not said is as the settings have it. A New game that is overtaken still gives up. */
function wantedFor(state: State, cards: Cards, rest: Partial<Wanted> = {}): Wanted {
  const settings = settingsOf(state);
  const cause = state.now.cause === 'player' ? 'player' : 'script';
  const givesUp = pendingIn(state)?.givesUp ?? false;
  const usual = { rules: pickRules(settings), quality: qualityOf(state), day: pageDayOf(state), isNewGame: false };
  return { cards, ...usual, isShuffled: cards.source === 'random', givesUp, cause, ...rest };
}

export const want = (state: State, cards: Cards, rest?: Partial<Wanted>): State => ({
  ...state,
  mode: { type: 'dealing', wanted: wantedFor(state, cards, rest), isSlow: false },
  question: undefined,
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

/** The table's cards for a game under these rules. A loaded position may not be possible under them. */
function sameCards({ table: { attempt, game } }: Dealt, rules: Rules): Cards | undefined {
  const { seed, deck } = game.origin;
  if (attempt.day) return { source: 'daily', day: attempt.day };
  if (attempt.source === 'random' && seed) return { source: 'random', seed };
  if (attempt.source !== 'loaded' && deck) return { source: 'given', seed, deck };
  try {
    return { source: 'loaded', game: startGame(underRules(game.origin, rules)) };
  } catch {
    return undefined;
  }
}

/** Asks for the game in hand again, under some changed rules and the quality now in force. */
function dealAgain(state: State, changed: Partial<Rules>, returnsTo?: Wanted['returnsTo']): State {
  const pending = pendingIn(state);
  if (pending) {
    const rules = pickRules({ ...pending.rules, ...changed });
    return want(state, pending.cards, {
      ...pending,
      rules,
      quality: qualityOf(state),
      returnsTo: pending.isNewGame ? undefined : (returnsTo ?? pending.returnsTo),
    });
  }
  if (!isDealt(state)) return state;
  const rules = pickRules({ ...state.table.game.origin.start.rules, ...changed });
  const cards = sameCards(state, rules);
  const { attempt, place } = state.table;
  if (!cards) return wantPagesGame(state);
  return want(state, cards, { rules, returnsTo, day: place.day, isShuffled: !attempt.isPractice });
}

/** Only an untouched deal gives way to one of another quality. */
function followQuality(before: State, state: State): State {
  const quality = qualityOf(state);
  if (qualityOf(before) === quality) return state;
  const attempt = state.table?.attempt;
  const isSwapped = pendingIn(state) ?? (attempt?.stage === 'untouched' && !meets(attempt, quality));
  return isSwapped ? dealAgain(state, {}) : state;
}

/** After the page has changed its attributes. */
export function followPage(before: State, state: State): State {
  if (state.page.tag === before.page.tag) return followQuality(before, state);
  const [old, { asked }, settings] = [before.page.asked, state.page, settingsOf(state)];
  const keepsCards = cardsAskedFor(old) === cardsAskedFor(asked) && old.game === asked.game && old.date === asked.date;
  // A written game has been read afresh under the new rules.
  if (!keepsCards || before.page.written || state.page.written || !isDealt(state)) return wantPagesGame(state);
  const named = RULE_NAMES.filter((name) => old[name] !== asked[name]).map((name) => [name, settings[name]]);
  const changed = { ...changedRules(settingsOf(before), settings), ...(Object.fromEntries(named) as Partial<Rules>) };
  return dealAgain(state, changed, { tag: state.page.tag, onlyIfStarted: true });
}
