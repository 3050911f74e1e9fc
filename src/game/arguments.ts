// A call acts on its arguments as they were when it was made, so they are read at once, and not in its turn.
import { isCount, isObject } from '../base/checks.js';
import { CanfieldError, quote } from '../base/errors.js';
import type { Move } from '../engine/moves.js';
import { normaliseSeed } from '../engine/shuffle.js';

/** A script can pass any value as a move. The copy has only its plain parts, which an event can carry. */
export function copyMove(move: Move): Move {
  const { type, card, to } = (move ?? {}) as Record<string, unknown>;
  const parts = Object.entries({ ...move, type, card, to });
  return Object.fromEntries(parts.filter(([, part]) => typeof part === 'string')) as Move;
}

/** The seed that `newGame` is given, or `''` for none. */
export function seedIn(options?: { seed?: string | number }): string {
  if (!isObject(options ?? {})) throw new CanfieldError(`newGame takes { seed }, not ${quote(options)}.`);
  return normaliseSeed(options?.seed ?? '');
}

export function limitIn(options?: { limit?: number }): number {
  if (!isObject(options ?? {})) throw new CanfieldError(`getHistory takes { limit }, not ${quote(options)}.`);
  const limit = options?.limit ?? Infinity;
  if (isCount(limit) || limit === Infinity) return limit;
  throw new CanfieldError(`The limit must be a whole number from 0, not ${quote(limit)}.`);
}
