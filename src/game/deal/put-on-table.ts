// What happens when a game comes on the table.
import { type Attempt, dealOf, describeSave, isWin } from '../../journal/attempt.js';
import { merge, only, type Place } from '../../journal/entries.js';
import { formatSave } from '../../saves/write.js';
import { mayDeal } from '../../settings/choices.js';
import { type Game, judge } from '../game.js';
import { announce } from '../play/announce.js';
import { giveUp } from '../play/moves.js';
import { markDeck, placeFor, recallHelp } from '../play/record.js';
import { firstMode } from '../play/replay.js';
import { looksOver } from '../play/status.js';
import { type Notice, say, withScreen } from '../screen.js';
import { type Dealt, emit, isDealt, nextOrder, settingsOf, type State, store } from '../state.js';
import type { Found } from './find.js';
import type { Wanted } from './wanted.js';

function firstAttempt({ now }: State, { cards, isShuffled }: Wanted, { game, proof }: Found): Attempt {
  return {
    kind: 'attempt',
    ...describeSave(game),
    path: `${now.random}.0`,
    source: cards.source,
    day: ('day' in cards && cards.day) || null,
    proof,
    isPractice: !isShuffled || proof !== 'none',
    stage: 'untouched',
    outcome: judge(game).status === 'won' ? 'won' : null,
    ending: null,
    isInLedger: false,
    playedAt: now.time,
    order: 0,
    save: formatSave(game),
  };
}

export function putOnTable(before: State, found: Found, attempt: Attempt, how: Pick<Place, 'day' | 'isPicked'>): Dealt {
  const old = before.table;
  const deck = merge([...found.deck, ...(old?.attempt.deck === attempt.deck ? old.deck : [])]);
  const place = found.place ?? placeFor(before, attempt, deck, how, found.replaces);
  const table = { game: found.game, attempt, place, deck, isBlind: found.isBlind, isTimed: false };
  const lastCopy = found.attempt ? before.lastCopy : attempt.path;
  let state: Dealt = { ...before, table, lastCopy, review: undefined };
  if (!found.place && !state.page.asked.replay) state = store(state, [place]);
  if (found.game.origin.start.rules.reserve === 'open') state = markDeck(state, 'exposed');
  if (attempt.source !== 'loaded' && attempt.stage !== 'won') state = recallHelp(state);
  return { ...state, mode: firstMode(state) };
}

/** People try the link that they have sent. */
function isPlayersOwn(game: Game, { table }: Dealt): boolean {
  const sent = formatSave(game);
  return only('attempt', table.deck).some(({ save }) => save === sent);
}

function keepChallenge(state: Dealt, game: Game): Dealt {
  const { deck, rules: name, moves, elapsedMs, assisted, cardsPaid } = describeSave(game);
  const result = { status: judge(game).status, moves, elapsedMs, counts: game.counts, assisted, cardsPaid };
  return store(state, [{ kind: 'challenge', deck, name, ...result, save: formatSave(game), order: nextOrder(state) }]);
}

const tellToo = (state: Dealt, message: Notice): Dealt =>
  say(withScreen(state, { message }), ...state.screen.speech.notices, message);

/** Only now is the old game given up, so that the search for a new one can be stopped at no cost. */
export function arrive(before: State, wanted: Wanted, found: Found): State {
  const old = before.table?.attempt;
  const proved = found.attempt && found.proof !== 'none' ? { ...found.attempt, proof: found.proof } : found.attempt;
  const attempt = proved ?? firstAttempt(before, wanted, found);
  const leaves = old?.stage === 'started' && old.path !== attempt.path;
  // Nothing is given up only to look at a day that has been won.
  const givesUp =
    wanted.givesUp &&
    !(attempt.day && only('attempt', found.deck).some((each) => isWin(each) && dealOf(each) === dealOf(attempt)));
  const left = isDealt(before) && leaves && givesUp ? giveUp(before) : before;
  const isPicked = !wanted.returnsTo && wanted.cards.source !== 'random';
  let state = putOnTable(left, found, attempt, { day: wanted.day, isPicked });
  const friendsGame = wanted.friendsGame && !isPlayersOwn(wanted.friendsGame, state) ? wanted.friendsGame : undefined;
  if (friendsGame) state = keepChallenge(state, friendsGame);
  if (found.proof === 'failed') {
    const message = `No winnable deal was found under the rules ${attempt.rules}, so this one is not proved.`;
    state = emit(state, { name: 'error', detail: { code: 'no-winnable-deal', message } });
  }
  const isOnlyProved =
    old?.stage === 'untouched' && !found.attempt && old.proof !== attempt.proof && dealOf(old) === dealOf(attempt);
  if (isOnlyProved && !wanted.isNewGame) return state;
  const cause = found.attempt || attempt.source === 'loaded' ? 'restore' : wanted.cause;
  state = announce(before, state, { kind: 'deal', cause });
  if (friendsGame && !looksOver(state)) return tellToo(state, { type: 'challenge' });
  // Only a player who may deal has Resume in My games.
  if (!leaves || givesUp || wanted.cause !== 'player' || !mayDeal(settingsOf(state))) return state;
  return tellToo(state, { type: 'setAside' });
}
