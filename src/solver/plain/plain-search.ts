import { legalMoves, type Move, play } from '../../engine/moves.js';
import { countHome, isWon, type Position } from '../../engine/position.js';
import { scoreOf } from '../packed/ranking.js';
import type { Solution } from '../contract.js';

const POSITIONS_PER_SLICE = 4;
/** The memory cap: a position takes some hundreds of bytes while it waits, and its key stays. */
const MAX_KNOWN = 100_000;

/** The moves to a position, last first. */
interface Trail {
  move: Move;
  before?: Trail;
}

interface Candidate {
  position: Position;
  trail?: Trail;
}

/** Hands out the best score first and, among equals, the oldest, which keeps idle moves out of a line. */
class Candidates {
  readonly #byScore: Candidate[][] = [];

  add(candidate: Candidate): void {
    const { position } = candidate;
    const score = scoreOf(position.reserve.length, position.stock.length + position.waste.length, countHome(position));
    while (this.#byScore.length <= score) this.#byScore.push([]);
    this.#byScore[score].push(candidate);
  }

  takeBest(): Candidate | undefined {
    return this.#byScore.find((equals) => equals.length > 0)?.shift();
  }
}

/** Leaves out only what no rule looks at: the order of the columns and foundations, and redeals that have no limit. */
function keyOf({ rules, redealsUsed, reserve, stock, waste, columns }: Position): string {
  const redeals = typeof rules.redeals === 'number' ? redealsUsed : '';
  const sortedColumns = columns.map((cards) => cards.join('')).sort();
  return [redeals, reserve.join(''), stock.join(''), waste.join(''), ...sortedColumns].join('|');
}

function movesOf(last: Trail | undefined): Move[] {
  const moves: Move[] = [];
  for (let trail = last; trail; trail = trail.before) moves.push(trail.move);
  return moves.reverse();
}

function followers({ position, trail }: Candidate): Candidate[] {
  return legalMoves(position).map((move) => {
    const result = play(position, move);
    if (!result.ok) throw new Error(`The engine refused a legal move: ${result.reason}.`);
    return { position: result.position, trail: { move, before: trail } };
  });
}

/** Tries every move that the engine allows, best first. It is slow, but it knows no rules and so suits any. */
export function* plainSearch(
  start: Position,
  maxPositions: number,
  maxKnown: number = MAX_KNOWN,
): Generator<void, Solution> {
  const known = new Set([keyOf(start)]);
  const candidates = new Candidates();
  candidates.add({ position: start });
  for (let visited = 0; visited < maxPositions; visited++) {
    const candidate = candidates.takeBest();
    if (!candidate) return { verdict: 'unwinnable' };
    if (isWon(candidate.position)) return { verdict: 'winnable', moves: movesOf(candidate.trail) };
    if (known.size > maxKnown) break;
    for (const follower of followers(candidate)) {
      const key = keyOf(follower.position);
      if (known.has(key)) continue;
      known.add(key);
      candidates.add(follower);
    }
    if ((visited + 1) % POSITIONS_PER_SLICE === 0) yield;
  }
  return { verdict: 'unknown' };
}
