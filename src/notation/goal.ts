import { CanfieldError } from '../base/errors.js';
import { isWon, type Position } from '../engine/position.js';
import { cleanText, parseCard } from '../engine/text.js';
import type { Goal } from '../saves/terms.js';
import { checkLength } from './words.js';

export type { Goal };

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
