/**
 * The fast search. It is best-first and remembers whole positions, not hashes, so running out of them proves a loss.
 *
 * The talon is the stock and the waste together. Twins are the two cards of one rank and colour. A talon card is armed
 * if auto-play would take it on sight. The talon is open if any of its cards can be had at any time. Auto-play does harm
 * under `autoPlay: 'all'`, or if a base card lies covered.
 *
 * Its shortcuts lose no win. pruning.ts has the condition and the reason for each.
 * - Columns are not numbered, and which twin carries which run is ignored.
 * - Draws are folded into the next play, and a position that draws alone reach from a known one is dropped.
 * - A safe card goes home at once, and a card leaves an open talon only for the sake of the next move.
 * - Dead ends are dropped (dead-ends.ts), and an easier game that is lost proves the real one lost (easier-games.ts).
 *
 * testing/agreement.ts checks its verdicts against trying every move of the engine.
 */

import { BestFirst } from './best-first.js';
import { hasOpenTalon } from './board.js';
import { easierGame, withFreeRuns, withOpenTalon } from './easier-games.js';
import { type Bitboard, Field } from './fields.js';
import { canOpenTalon } from './pruning.js';
import { orderFor, Ranking } from './ranking.js';
import type { Route } from './route.js';
import type { Verdict } from '../contract.js';
import { MAX_NODES } from './tree.js';

const POSITIONS_PER_SLICE = 1000;
/** Keeps the easier game's tree to 3.5 MB, with the arrays that it has outgrown. */
export const MAX_EASIER_NODES = 60_000;
/** The tree that a game gets for a first try, before its easier games are looked at. A quick win fits in it. */
const FIRST_TRY_NODES = 6000;

export interface Finding {
  verdict: Verdict;
  /** Empty unless the verdict is `winnable`. */
  route: Route;
  /** How many positions were looked at. */
  positions: number;
}

/** The searches for one verdict, which share a limit on the positions that they look at. */
class Inquiry {
  positions = 0;
  readonly #maxPositions: number;

  constructor(maxPositions: number) {
    this.#maxPositions = maxPositions;
  }

  /** Runs a search to its end or to the limit. If it is not decided at once, an easier game is searched by turns. */
  *decide(search: BestFirst, easierStart?: Bitboard): Generator<void, Verdict> {
    let easier: BestFirst | undefined;
    let current = search;
    for (;;) {
      this.positions += yield* current.run(Math.min(POSITIONS_PER_SLICE, this.#maxPositions - this.positions));
      if (easier?.verdict === 'unwinnable') return 'unwinnable';
      if (search.verdict) return search.verdict;
      if (this.positions >= this.#maxPositions) return 'unknown';
      if (easierStart) {
        easier ??= new BestFirst(easierStart, MAX_EASIER_NODES);
        current = current === search && !easier.verdict ? easier : search;
      }
      yield;
    }
  }

  /** The same for the real game, whose win counts. */
  *find(search: BestFirst, easierStart?: Bitboard): Generator<void, Finding> {
    const verdict = yield* this.decide(search, easierStart);
    return { verdict, route: verdict === 'winnable' ? search.route() : [], positions: this.positions };
  }
}

const easierThan = (game: Bitboard): Bitboard | undefined => (hasOpenTalon(game) ? undefined : easierGame(game));

const gainsByFreeRuns = (game: Bitboard): boolean => withFreeRuns(game)[Field.TwinsDiffer] < game[Field.TwinsDiffer];

/** Decides the game with free runs. If that is not lost, it gives the stages of any win that it found. */
function* scout(inquiry: Inquiry, game: Bitboard, maxNodes: number): Generator<void, Set<number> | 'unwinnable'> {
  const search = new BestFirst(withFreeRuns(game), maxNodes);
  const verdict = yield* inquiry.decide(search, easierThan(game));
  if (verdict === 'unwinnable') return verdict;
  return verdict === 'winnable' ? search.stages() : new Set();
}

/** Searches a game to its end, to the limit or to the memory cap. */
export function* packedSearch(
  start: Bitboard,
  maxPositions: number,
  maxNodes: number = MAX_NODES,
): Generator<void, Finding> {
  const game = canOpenTalon(start) ? withOpenTalon(start) : start;
  const inquiry = new Inquiry(maxPositions);
  if (!gainsByFreeRuns(game)) return yield* inquiry.find(new BestFirst(game, maxNodes), easierThan(game));

  const firstTry = yield* inquiry.find(new BestFirst(game, FIRST_TRY_NODES));
  if (firstTry.verdict !== 'unknown') return firstTry;
  const guide = yield* scout(inquiry, game, maxNodes);
  if (guide === 'unwinnable') return { verdict: guide, route: [], positions: inquiry.positions };
  return yield* inquiry.find(new BestFirst(game, maxNodes, new Ranking(game, orderFor(game), guide)));
}
