// What asks for another game. Each function here only says which is wanted; a task then finds it.
import { parseDeck } from '../engine/notation.js';
import { changedRules, formatRules, pickRules, RULE_NAMES, type Rules } from '../engine/rules.js';
import { normaliseSeed, shuffle } from '../engine/shuffle.js';
import { underRules } from '../saves/origin.js';
import { type InForce, rulesInMenu } from '../settings/choices.js';
import { cardsAskedFor, DAILY } from '../settings/settings.js';
import { type Cards, meets, type Quality, type Wanted } from './choose.js';
import { startGame } from './game.js';
import { placeFor } from './record.js';
import { type Dealt, isDealt, pageDayOf, settingsOf, type State, store } from './state.js';

const SEED_LENGTH = 8;

export function qualityOf({ winnable, difficulty }: InForce): Quality {
  if (difficulty !== 'any') return difficulty;
  return winnable ? 'winnable' : 'none';
}

const pendingIn = ({ mode }: State): Wanted | undefined => (mode.type === 'dealing' ? mode.wanted : undefined);

/** Anything that is not said is as the settings have it. A New game that is overtaken still gives up. */
function wantedFor(state: State, cards: Cards, rest: Partial<Wanted> = {}): Wanted {
  const settings = settingsOf(state);
  const cause = state.now.cause === 'player' ? 'player' : 'script';
  const givesUp = pendingIn(state)?.givesUp ?? false;
  const usual = { rules: pickRules(settings), quality: qualityOf(settings), day: pageDayOf(state), isNewGame: false };
  return { cards, ...usual, givesUp, cause, ...rest };
}

export const want = (state: State, cards: Cards, rest?: Partial<Wanted>): State => ({
  ...state,
  mode: { type: 'dealing', wanted: wantedFor(state, cards, rest), isSlow: false },
  question: undefined,
  review: undefined,
});

function cardsOfSeed({ page, now }: State, seed: string): Cards {
  if (seed === DAILY) return { source: 'daily', day: page.asked.date ?? now.today };
  return seed
    ? { source: 'given', seed, deck: shuffle(seed) }
    : { source: 'random', seed: now.random.slice(-SEED_LENGTH) };
}

/** The game that the page's attributes ask for. A replay of a save shows that save, not what the player made of it. */
export function pagesGame(state: State): Wanted {
  const { asked, given } = state.page;
  const returnsTo = asked.replay && given ? undefined : { tag: state.tag, onlyIfStarted: false };
  if (given) return wantedFor(state, { source: 'loaded', game: given }, { returnsTo });
  if (asked.deal) return wantedFor(state, { source: 'given', seed: null, deck: parseDeck(asked.deal) }, { returnsTo });
  return wantedFor(state, cardsOfSeed(state, normaliseSeed(asked.seed ?? '')), { returnsTo });
}

export function wantPagesGame(state: State): State {
  const wanted = pagesGame(state);
  return want(state, wanted.cards, wanted);
}

/** The rules of the next deal. A script's new game does not keep those of a save. */
export function nextRules(state: Dealt): Rules {
  const { attempt, game } = state.table;
  const settings = settingsOf(state);
  if (state.now.cause !== 'player' && attempt.source === 'loaded') return pickRules(settings);
  return rulesInMenu(settings, pendingIn(state)?.rules ?? game.origin.start.rules);
}

export const newGame = (state: Dealt, seed: string): State =>
  want(state, cardsOfSeed(state, seed), { rules: nextRules(state), givesUp: true, isNewGame: true });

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
  const quality = qualityOf(settingsOf(state));
  if (pending) {
    const rules = pickRules({ ...pending.rules, ...changed });
    return want(state, pending.cards, {
      ...pending,
      rules,
      quality,
      returnsTo: pending.isNewGame ? undefined : (returnsTo ?? pending.returnsTo),
    });
  }
  if (!isDealt(state)) return state;
  const rules = pickRules({ ...state.table.game.origin.start.rules, ...changed });
  const cards = sameCards(state, rules);
  return cards ? want(state, cards, { rules, returnsTo, day: state.table.place.day }) : wantPagesGame(state);
}

/** Only an untouched deal gives way to one of another quality. */
export function followQuality(before: State, state: State): State {
  const quality = qualityOf(settingsOf(state));
  if (quality === qualityOf(settingsOf(before))) return state;
  const attempt = state.table?.attempt;
  const isSwapped = pendingIn(state) ?? (attempt?.stage === 'untouched' && !meets(attempt, quality));
  return isSwapped ? dealAgain(state, {}) : state;
}

/** After the page has changed its attributes. */
export function followPage(before: State, state: State): State {
  if (state.tag === before.tag) return followQuality(before, state);
  const [old, { asked }, settings] = [before.page.asked, state.page, settingsOf(state)];
  const keepsCards = cardsAskedFor(old) === cardsAskedFor(asked) && old.game === asked.game && old.date === asked.date;
  if (!keepsCards || !isDealt(state)) return wantPagesGame(state);
  const named = RULE_NAMES.filter((name) => old[name] !== asked[name]).map((name) => [name, settings[name]]);
  const changed = { ...changedRules(settingsOf(before), settings), ...(Object.fromEntries(named) as Partial<Rules>) };
  return dealAgain(state, changed, { tag: state.tag, onlyIfStarted: true });
}

/** After the player has chosen other rules. A started game waits in a place of its own until its rules are chosen again. */
export function followMenu(state: Dealt, changed: Partial<Rules>): State {
  const { attempt, game, deck, place } = state.table;
  const tagFor = (rules: Partial<Rules>): string => `${state.tag}|${formatRules(rules)}`;
  const { rules } = game.origin.start;
  const aside = { ...placeFor(state, attempt, deck, place.day), tag: tagFor(rules) };
  const kept = attempt.stage === 'started' ? store(state, [aside]) : state;
  const tag = tagFor({ ...(pendingIn(state)?.rules ?? rules), ...changed });
  return dealAgain(kept, changed, { tag, onlyIfStarted: true });
}
