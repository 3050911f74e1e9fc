import type { Move } from '../engine/moves.js';
import { isWon, type Position } from '../engine/position.js';
import { isStuck } from '../engine/progress.js';
import { runToEnd } from '../base/slices.js';
import { parseSave } from './read.js';
import { parseTurn } from './turns.js';

/** What `readSave` finds. The cards and the turns are checked; the last three are only what the save says. */
export interface SaveSummary {
  /** The seed that gives this deck, or `null` for a given deal or position. */
  seed: string | null;
  /** The position before the first turn, with the rules. */
  start: Position;
  /** Every turn, those that were undone and could be redone included. */
  turns: (Move | { type: 'finish' })[];
  /** How many of them are made. */
  at: number;
  position: Position;
  status: 'playing' | 'stuck' | 'won';
  elapsedMs: number;
  assisted: boolean;
  counts: { hints: number; undos: number; restarts: number };
}

export function statusOf(position: Position): SaveSummary['status'] {
  if (isWon(position)) return 'won';
  return isStuck(position) ? 'stuck' : 'playing';
}

/** Replays a save through the rules. It throws whatever the element's `load()` would reject with. */
export function readSave(text: string): SaveSummary {
  const { origin, history, elapsedMs, assisted, counts } = runToEnd(parseSave(text));
  const { position, cursor, codes } = history;
  return {
    seed: origin.seed,
    start: origin.start,
    turns: codes.map(parseTurn),
    at: cursor,
    position,
    status: statusOf(position),
    elapsedMs,
    assisted,
    counts,
  };
}
