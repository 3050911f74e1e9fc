// Which game is wanted once the page has changed the attributes that name its cards and rules.
import { changedRules, pickRules, RULE_NAMES, type Rules } from '../../engine/rules.js';
import { startGame } from '../../saves/format.js';
import { underRules } from '../../saves/origin.js';
import { cardsAskedFor } from '../../settings/settings.js';
import { type Dealt, isDealt, settingsOf, type State } from '../state.js';
import { meets } from './stored.js';
import { type Cards, pendingIn, qualityOf, want, type Wanted, wantPagesGame } from './wanted.js';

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
