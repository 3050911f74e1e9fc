// What the player can do with a game from My games, or one that they have pasted.
import type { Attempt } from '../journal/attempt.js';
import { startGame } from '../saves/format.js';
import { atMove, type Game, soFar, takenOver } from './game.js';
import { review } from './reviewing.js';
import { type Dealt, type Other, report, type Request, type State } from './state.js';
import { playDay, want } from './wanting.js';

const PASTED: Other = { day: null, proof: 'none', source: 'pasted', isPractice: true };

/** The same cards from the start. A game that counts for nothing does not come to count by being tried again. */
function dealAfresh(state: Dealt, { origin }: Game, attempt?: Attempt): State {
  const { seed, deck, start } = origin;
  if (!deck || attempt?.source === 'loaded') return want(state, { source: 'loaded', game: startGame(origin) });
  const cards = { source: 'given', seed, deck, day: attempt?.day } as const;
  return want(state, cards, {
    rules: start.rules,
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
  const watching = { ...state, mode, question: undefined };
  return report(watching, { type: 'change', kind: 'deal', cause: 'restore', steps: [] });
}

/** `day` is given if these are the cards of a day's deal. */
function takeOnFriend(before: Dealt, game: Game, day?: string): State {
  const state = { ...before, friendsGame: game.history.cursor ? game : undefined };
  return day ? playDay(state, day, { rules: game.origin.start.rules }) : dealAfresh(state, game);
}

export function takeUp(before: Dealt, { use, game, attempt, day }: Extract<Request, { type: 'takeUp' }>): State {
  const state = { ...before, fetching: undefined };
  switch (use) {
    case 'playOn':
      return want(state, { source: 'loaded', game: attempt ? game : takenOver(game), attempt });
    case 'deal':
      return attempt ? dealAfresh(state, game, attempt) : takeOnFriend(state, game, day);
    case 'watch':
      return watch(state, game, attempt, true);
    case 'review':
      return review(watch(state, game, attempt, false));
  }
}
