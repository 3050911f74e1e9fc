// What the table says of a page's goal, comments and marks.
import { isCard } from '../../engine/cards.js';
import type { Puzzle } from '../../game/play/puzzle.js';
import type { Snapshot } from '../../game/snapshot.js';
import type { Words } from '../../lang/words.js';
import { describeMarks } from '../geometry/marks.js';

export function describeGoal(words: Words, { goal }: Pick<Puzzle, 'goal'>): string {
  if (isCard(goal)) return words.text('goalCard', { card: words.card(goal) });
  return words.text(goal === 'win' ? 'goalWin' : 'goalReserve');
}

export const describeMovesLeft = (words: Words, { movesLeft }: Puzzle): string =>
  movesLeft < Infinity ? words.text('movesLeft', { count: movesLeft }) : '';

export function describeOutcome(words: Words, { puzzle, playedBySolver }: Snapshot): string {
  if (puzzle?.status === 'met') return words.text(playedBySolver ? 'solutionShown' : 'goalMet');
  return words.text(puzzle?.status === 'stuck' ? 'goalStuck' : 'outOfMoves');
}

/** For a screen reader, after a change. The goal is repeated only where the puzzle begins. */
export function speakCommentary(words: Words, { puzzle, commentary, state }: Snapshot): string[] {
  const isOpen = puzzle?.status === 'open';
  return [
    isOpen && state.moves === puzzle.start ? describeGoal(words, puzzle) : '',
    isOpen && puzzle.movesLeft < Infinity ? words.sentence([describeMovesLeft(words, puzzle)]) : '',
    commentary.comment,
    ...describeMarks(words, commentary.marks),
  ];
}
