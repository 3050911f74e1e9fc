// A page's goal, and how far the player has got with it.
import { isOneOf } from '../../base/checks.js';
import { normaliseSeed } from '../../engine/shuffle.js';
import { parseDeck } from '../../engine/text.js';
import { deckOf } from '../../journal/attempt.js';
import { type Goal, isMet } from '../../notation/goal.js';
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

export function puzzleOf(state: Dealt, game: Game = state.table.game): Puzzle | undefined {
  const { asked, given } = state.page;
  const { goal } = asked;
  if (!goal || asked.replay || !showsPagesCards(state)) return undefined;
  const { history } = game;
  const start = given ? Math.min(given.history.cursor, sharedMoves(given, game), history.cursor) : 0;
  const maxMoves = asked.maxMoves === 'unlimited' ? Infinity : asked.maxMoves;
  const spare = start + maxMoves - history.cursor;
  const puzzle = { goal, start, maxMoves, movesLeft: Math.max(spare, 0) };
  const inTime = spare < 0 ? history.outcomeAt(start + maxMoves).position : history.position;
  if (isMet(goal, inTime)) return { ...puzzle, status: 'met' };
  if (spare <= 0) return { ...puzzle, status: 'outOfMoves' };
  return { ...puzzle, status: judge(game).status === 'stuck' ? 'stuck' : 'open' };
}
