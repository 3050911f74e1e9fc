// What happens when a game comes on the table.
import { type Attempt, dealOf, describeSave } from '../journal/attempt.js';
import { merge, type Place } from '../journal/entries.js';
import { formatSave } from '../saves/write.js';
import { announce, emit } from './announce.js';
import type { Wanted } from './choose.js';
import { openingMoves } from './commentary.js';
import { atMove, judge } from './game.js';
import { markDeck, placeFor, recallHelp } from './record.js';
import { giveUp } from './playing.js';
import { type Dealt, type Found, isDealt, type Mode, PLAYING, report, type State, store } from './state.js';

export function firstMode(state: Dealt): Mode {
  if (!state.page.asked.replay) return PLAYING;
  return { type: 'watching', game: atMove(state.table.game, openingMoves(state)).game, isPlaying: false };
}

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
  const totals = old && dealOf(old.attempt) === dealOf(attempt) ? before.totals : undefined;
  let state: Dealt = {
    ...before,
    table,
    lastCopy: found.attempt ? before.lastCopy : attempt.path,
    totals,
    unsummed: before.unsummed + 1,
    question: undefined,
    review: undefined,
  };
  if (!found.place && !state.page.asked.replay) state = store(state, [place]);
  if (found.game.origin.start.rules.reserve === 'open') state = markDeck(state, 'exposed');
  if (attempt.source !== 'loaded' && attempt.stage !== 'won') state = recallHelp(state);
  return { ...state, mode: firstMode(state) };
}

/** Only now is the old game given up, so that the search for a new one can be stopped at no cost. */
export function arrive(before: State, wanted: Wanted, found: Found): State {
  const old = before.table?.attempt;
  const proved = found.attempt && found.proof !== 'none' ? { ...found.attempt, proof: found.proof } : found.attempt;
  const attempt = proved ?? firstAttempt(before, wanted, found);
  const leaves = old?.stage === 'started' && old.path !== attempt.path;
  const left = isDealt(before) && leaves && wanted.givesUp ? giveUp(before) : before;
  const isPicked = !wanted.returnsTo && wanted.cards.source !== 'random';
  let state = putOnTable(left, found, attempt, { day: wanted.day, isPicked });
  if (found.proof === 'failed') {
    const message = `No winnable deal was found under the rules ${attempt.rules}, so this one is not proved.`;
    state = emit(state, { name: 'error', detail: { code: 'no-winnable-deal', message } });
  }
  const isOnlyProved =
    old?.stage === 'untouched' && !found.attempt && old.proof !== attempt.proof && dealOf(old) === dealOf(attempt);
  if (isOnlyProved && !wanted.isNewGame) return state;
  const cause = found.attempt || attempt.source === 'loaded' ? 'restore' : wanted.cause;
  state = announce(state, { kind: 'deal', cause, steps: [] }, { kind: 'deal' });
  return leaves && !wanted.givesUp && wanted.cause === 'player' ? report(state, { type: 'setAside' }) : state;
}
