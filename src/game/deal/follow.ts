// Keeps the table level with what other tabs, imports and late storage add to the journal.
import { rootOf } from '../../journal/attempt.js';
import { attemptAt, deckGroup, merge, only, PLAYER_GROUP } from '../../journal/entries.js';
import type { Journal } from '../../journal/journal.js';
import { carryReview } from '../help/review.js';
import type { Intent, IntentOf } from '../intents.js';
import { announce } from '../play/announce.js';
import { storeTable } from '../play/record.js';
import { type Dealt, isDealt, type State, store, withTable } from '../state.js';
import { replayAttempt } from './find.js';
import { putOnTable } from './put-on-table.js';
import { gameToRestore, staysInWindow } from './stored.js';
import { pagesGame, wantPagesGame } from './wanted.js';

/** The table shows what a reload would, except that a game begun before storage answered stays. */
export async function followJournal(state: Dealt, journal: Journal): Promise<Intent> {
  const { attempt: shown, place, isBlind } = state.table;
  const [player, { entries: deck, isWhole }] = await Promise.all([
    journal.read(PLAYER_GROUP),
    journal.tryToRead(deckGroup(shown.deck)),
  ]);
  const followed = { type: 'followed', player, deck, isWhole } as const;
  if (state.page.asked.replay) return followed;
  const own = { attempt: attemptAt(place, deck), place, deck };
  const stays = staysInWindow(own) && (shown.stage === 'started' || place.isPicked);
  const pages = stays ? own : await gameToRestore(pagesGame({ ...state, player }), journal);
  const next = pages.attempt ? pages : own;
  if (!next.attempt) return { ...followed, found: shown.stage === 'started' ? 'given up' : undefined };
  const isKept = isBlind && shown.stage !== 'untouched' && rootOf(next.attempt) !== rootOf(shown);
  const game = isKept || next.attempt.path === shown.path ? undefined : await replayAttempt(next.attempt, journal);
  return { ...followed, found: game && { ...next, game, proof: 'none' } };
}

export function follow(before: Dealt, { player, deck, isWhole, found }: IntentOf<'followed'>): State {
  const known = withTable(before, { deck: merge([...before.table.deck, ...deck]) });
  const state = { ...known, player: merge([...before.player, ...player]), followed: before.revision };
  if (found === 'given up') return wantPagesGame(state);
  if (found?.attempt) {
    const followed = carryReview(state, putOnTable(state, found, found.attempt, state.table.place));
    return announce(state, followed, { kind: 'follow', cause: 'restore' });
  }
  if (!state.table.isBlind || !isWhole) return state;
  // Its place must now pass over the games that storage turns out to hold.
  const seeing = withTable(state, { isBlind: false });
  return seeing.table.attempt.stage === 'untouched' ? seeing : storeTable(seeing);
}

export const revise = (state: State): State => ({ ...state, revision: state.revision + 1 });

/** The player has erased their records. Only the game on the table is left, with the help that it has had. */
export function forgetRecords(before: State): State {
  const state = revise({ ...before, player: [] });
  if (!isDealt(state) || state.page.asked.replay) return state;
  const marks = only('mark', state.table.deck);
  return storeTable(store(withTable(state, { deck: [] }), marks));
}
