// What the player can do with a game from My games, or one that they have pasted.
import { parseRules } from '../../engine/rules.js';
import type { Attempt } from '../../journal/attempt.js';
import { challengeFor } from '../../journal/challenge.js';
import { startGame } from '../../saves/format.js';
import { currentTryAt } from '../deal/stored.js';
import { playDay, todayOf, want } from '../deal/wanted.js';
import { atMove, type Game, soFar, takenOver } from '../game.js';
import { review } from '../help/review.js';
import type { IntentOf } from '../intents.js';
import { showChange } from '../play/announce.js';
import { firstMode, stopLookingBack } from '../play/replay.js';
import type { Dealt, Other, State } from '../state.js';

const PASTED: Other = { day: null, proof: 'none', source: 'pasted', isPractice: true };

/** The same cards from the start. A game that counts for nothing does not come to count by being tried again. */
function dealAfresh(state: Dealt, { origin }: Game, attempt?: Attempt, friendsGame?: Game): State {
  const { seed, deck, start } = origin;
  if (!deck || attempt?.source === 'loaded') {
    return want(state, { source: 'loaded', game: startGame(origin), isSent: !attempt }, { friendsGame });
  }
  const cards = { source: 'given', seed, deck, day: attempt?.day } as const;
  return want(state, cards, {
    rules: start.rules,
    friendsGame,
    isNewGame: attempt !== undefined,
    isShuffled: attempt?.isPractice === false,
  });
}

/** Shows the game from its start. The game on the table waits. */
function watch(state: Dealt, given: Game, attempt: Attempt | undefined, isPlaying: boolean): Dealt {
  const { attempt: shown, game: onTable } = state.table;
  // The table may have gone back through a win, which is still watched to its end.
  const isOwn = attempt?.path === shown.path && onTable.history.cursor === shown.moves;
  const { game } = atMove(soFar(isOwn ? onTable : given), 0);
  const other = isOwn ? undefined : (attempt ?? PASTED);
  const mode = { type: 'watching', game, isPlaying: isPlaying && game.history.codes.length > 0, other } as const;
  return showChange(state, { ...state, mode }, { kind: 'deal', cause: 'restore' });
}

/** `day` is given if these are the cards of a day's deal. */
function takeOnFriend(state: Dealt, game: Game, day?: string): State {
  const friendsGame = game.history.cursor ? game : undefined;
  return day
    ? playDay(state, day, { rules: game.origin.start.rules, friendsGame })
    : dealAfresh(state, game, undefined, friendsGame);
}

export function takeUp(before: Dealt, { use, game, attempt, day }: IntentOf<'takeUp'>): State {
  const state = { ...before, fetching: undefined };
  switch (use) {
    case 'playOn':
      return want(state, { source: 'loaded', game: attempt ? game : takenOver(game), attempt, isSent: !attempt });
    case 'deal':
      return attempt ? dealAfresh(state, game, attempt) : takeOnFriend(state, game, day);
    case 'watch':
      return watch(state, game, attempt, true);
    case 'review':
      return review(watch(state, game, attempt, false));
  }
}

/** A task replays the game, and then takes it up. */
export const takeUpStored = (state: Dealt, fetching: State['fetching']): State => ({
  ...stopLookingBack(state),
  mode: firstMode(state),
  fetching,
});

export function watchFriend(state: Dealt): State {
  const save = challengeFor(state.table.attempt, state.table.deck)?.save;
  return save ? takeUpStored(state, { use: 'watch', save }) : state;
}

/** A day in the calendar leads to its game, under whichever rules that has. Today's does so only if it is unfinished. */
export function openDay(state: Dealt, day: string = todayOf(state)): State {
  const { panel } = state.screen;
  const attempt =
    panel?.type === 'games' ? currentTryAt(day, panel.overview?.games.map((game) => game.attempt) ?? []) : undefined;
  if (attempt?.stage === 'started' && attempt.save) return takeUpStored(state, { use: 'playOn', attempt });
  return playDay(state, day, attempt && day !== todayOf(state) ? { rules: parseRules(attempt.rules) } : {});
}
