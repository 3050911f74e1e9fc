import type { Card } from '../engine/cards.js';
import { CanfieldError } from '../base/errors.js';
import { isWon, type Position } from '../engine/position.js';
import { cleanText, parseCard } from '../engine/text.js';
import { checkLength } from './words.js';

/** Win the game, empty the reserve, or bring this card home. Once a goal is met, no move can undo that. */
export type Goal = 'win' | 'reserve' | Card;

const MAX_LENGTH = 100;

export function parseGoal(text: string): Goal {
  checkLength(text, 'A goal', MAX_LENGTH);
  const word = cleanText(text).toLowerCase();
  const goal = word === 'win' || word === 'reserve' ? word : parseCard(word);
  if (!goal) throw new CanfieldError('A goal is win, reserve, or a card such as 6C.');
  return goal;
}

export function isMet(goal: Goal, position: Position): boolean {
  if (goal === 'win') return isWon(position);
  return goal === 'reserve' ? !position.reserve.length : position.foundations.some((cards) => cards.includes(goal));
}
