import type { Position } from '../../engine/position.js';
import { BestFirst } from '../packed/best-first.js';
import { easierGame } from '../packed/easier-games.js';
import type { Bitboard } from '../packed/fields.js';
import { pack } from '../packed/packing.js';
import type { Verdict } from '../contract.js';
import { runToEnd } from '../../base/slices.js';
import { MAX_NODES } from '../packed/tree.js';

/** The verdict on a position's easier game, which `solve` looks at only when the real one is slow to decide. */
export function easierVerdictOf(position: Position, relax: (board: Bitboard) => Bitboard = easierGame): Verdict {
  const easier = new BestFirst(relax(pack(position)), MAX_NODES);
  while (!easier.verdict) runToEnd(easier.run(Infinity));
  return easier.verdict;
}
