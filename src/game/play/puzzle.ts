// The goal that a page or a friend has set, and how far the player has got with it.
import { isOneOf } from '../../base/checks.js';
import { normaliseSeed } from '../../engine/shuffle.js';
import { parseDeck } from '../../engine/text.js';
import { deckOf } from '../../journal/attempt.js';
import { type Goal, isMet } from '../../notation/goal.js';
import { History } from '../../saves/history.js';
import type { Terms } from '../../saves/terms.js';
import { DAILY } from '../../settings/settings.js';
import { type Game, judge, sharedMoves } from '../game.js';
import type { Dealt } from '../state.js';

export interface Puzzle {
  goal: Goal;
  /** How many moves the page had made when the puzzle began. They are not the player's to take back. */
  start: number;
  /** Without a limit, these two are `Infinity`. */
  maxMoves: number;
  movesLeft: number;
  status: 'open' | 'met' | 'outOfMoves' | 'stuck';
}

/** Whether the table has the cards that the page names, if it names any. Its goal, marks and comments are about those. */
export function showsPagesCards({ page: { asked, given, badAttribute }, table }: Dealt): boolean {
  if (isOneOf(['game', 'position', 'moves', 'deal'], badAttribute?.attribute)) return false;
  const { origin } = table.game;
  if (given) return deckOf(given.origin) === table.attempt.deck;
  if (asked.deal) return String(parseDeck(asked.deal)) === String(origin.deck);
  return ['', DAILY, origin.seed].includes(normaliseSeed(asked.seed ?? ''));
}

/** A game's terms, and the move from which they hold. */
export type TermsInForce = Terms & Pick<Puzzle, 'start'>;

/** A shared puzzle brings its own terms. Any other game has the page's, if it has the page's cards. */
export function termsOf(state: Dealt, game: Game): TermsInForce {
  const { origin, history } = game;
  if (origin.terms || origin !== state.table.game.origin || !showsPagesCards(state)) {
    return { ...origin.terms, start: 0 };
  }
  const { asked, given } = state.page;
  const reveal = (asked.position && !asked.game && asked.reveal) || undefined;
  if (!asked.goal) return { reveal, start: 0 };
  const start = given ? Math.min(given.history.cursor, sharedMoves(given, game), history.cursor) : 0;
  return { goal: asked.goal, maxMoves: asked.maxMoves === 'unlimited' ? undefined : asked.maxMoves, reveal, start };
}

export function puzzleOf(state: Dealt, game: Game = state.table.game): Puzzle | undefined {
  const { goal, start, maxMoves = Infinity } = termsOf(state, game);
  if (!goal || state.page.asked.replay) return undefined;
  const { history } = game;
  const spare = start + maxMoves - history.cursor;
  const puzzle = { goal, start, maxMoves, movesLeft: Math.max(spare, 0) };
  const inTime = spare < 0 ? history.outcomeAt(start + maxMoves).position : history.position;
  if (isMet(goal, inTime)) return { ...puzzle, status: 'met' };
  if (spare <= 0) return { ...puzzle, status: 'outOfMoves' };
  return { ...puzzle, status: judge(game).status === 'stuck' ? 'stuck' : 'open' };
}

/** The game as a friend is to get it: from where the puzzle begins, with the page's terms written into it. */
export function asPuzzle(game: Game, { start, ...terms }: TermsInForce = { start: 0 }): Game {
  if (!terms.goal && !terms.reveal) return game;
  const { position } = game.history.outcomeAt(start);
  const history = new History(position);
  for (const code of game.history.codes.slice(start, game.history.cursor)) history.take(code);
  return { ...game, origin: { seed: null, start: position, terms }, history };
}
