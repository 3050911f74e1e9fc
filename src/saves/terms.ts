import type { Card } from '../engine/cards.js';

/** Win the game, empty the reserve, or bring this card home. Once a goal is met, no move can undo that. */
export type Goal = 'win' | 'reserve' | Card;

/** What makes a position a puzzle. A page sets these as attributes, and Share writes them into the save. */
export interface Terms {
  goal?: Goal;
  maxMoves?: number;
  reveal?: 'reserve';
}
