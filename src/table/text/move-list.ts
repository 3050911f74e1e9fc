import type { Position } from '../../engine/position.js';
import type { Words } from '../../lang/words.js';
import { describeTurn } from './speech.js';

/** A save may hold a million moves, so the list shows only the stretch of this many that the replay is in. */
const STRETCH = 500;

export interface ListedMove {
  /** How many moves are made once this one is. The deal is move 0. */
  number: number;
  text: string;
}

function listMoves(words: Words, start: Position, codes: readonly string[], first: number): ListedMove[] {
  const list = [{ number: 0, text: words.text('start') }];
  let position = start;
  for (const [index, code] of codes.slice(0, first + STRETCH).entries()) {
    const { text, after } = describeTurn(words, position, code);
    list.push({ number: index + 1, text });
    position = after;
  }
  return list.slice(first);
}

const known = new WeakMap<readonly string[], { words: Words; first: number; list: ListedMove[] }>();

/** The moves of a replay in words, around the one that it is at. */
export function movesAround(words: Words, start: Position, codes: readonly string[], at: number): ListedMove[] {
  const first = at - (at % STRETCH);
  const last = known.get(codes);
  if (last?.words === words && last.first === first) return last.list;
  const list = listMoves(words, start, codes, first);
  known.set(codes, { words, first, list });
  return list;
}
