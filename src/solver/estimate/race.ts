import { BestFirst } from '../packed/best-first.js';
import { withOpenTalon } from '../packed/easier-games.js';
import { type Bitboard, Field } from '../packed/fields.js';
import { canOpenTalon } from '../packed/pruning.js';
import { orderFor, Ranking, scoreOf } from '../packed/ranking.js';
import { makeMove } from '../packed/route.js';
import { MAX_NODES } from '../packed/tree.js';
import { marginOf, meanOf } from './chance.js';
import type { Plan } from './horizon.js';

const POSITIONS_PER_SLICE = 1000;
/** A win that takes longer to find is seldom one that could be found without seeing the cards. */
const TRIAL_POSITIONS = 3000;
/** What starting a search costs, in positions. */
const TRIAL_OVERHEAD = 20;
/** The most that a trial with no win is worth. It tells plans apart where wins are rare. */
const NEAR_MISS = 0.4;
/** A plan drops out once it is unlikely to beat the leader by more than this. */
const NEGLIGIBLE_GAIN = 0.01;

const scoreOfBoard = (board: Bitboard): number =>
  scoreOf(board[Field.ReserveSize], board[Field.TalonSize], board[Field.HomeSize]);

/** The usual order, which also notes how near a win the search has come. */
class WatchedRanking extends Ranking {
  bestScore = Infinity;

  override levelOf(board: Bitboard): number {
    this.bestScore = Math.min(this.bestScore, scoreOfBoard(board));
    return super.levelOf(board);
  }
}

interface Runner {
  plan: Plan;
  /** What it was worth in each arrangement so far. */
  worths: number[];
}

/** What the board that a plan has led to is worth, with a win as 1, and what it cost to find that out. */
export type Trial = (
  board: Bitboard,
  limit: number,
  start: Bitboard,
) => Generator<void, { worth: number; positions: number }>;

export const tryToWin: Trial = function* (board, limit, start) {
  const game = canOpenTalon(board) ? withOpenTalon(board) : board;
  const ranking = new WatchedRanking(game, orderFor(game));
  const search = new BestFirst(game, MAX_NODES, ranking);
  let positions = TRIAL_OVERHEAD;
  while (!search.verdict && positions < limit) {
    positions += yield* search.run(Math.min(POSITIONS_PER_SLICE, limit - positions));
    yield;
  }
  const progress = 1 - ranking.bestScore / scoreOfBoard(start);
  return { worth: search.verdict === 'winnable' ? 1 : NEAR_MISS * progress, positions };
};

function mayOvertake(leader: Runner, { worths }: Runner): boolean {
  const gains = worths.map((worth, index) => worth - leader.worths[index]);
  return meanOf(gains) + marginOf(gains) > NEGLIGIBLE_GAIN;
}

/** Tries the plans in one arrangement after another, and drops those that fall behind. Of equals, the first wins. */
export function* race(plans: Plan[], worlds: Bitboard[], trial: Trial, maxPositions: number): Generator<void, Plan> {
  const limit = Math.max(
    Math.min(TRIAL_POSITIONS, maxPositions / plans.length),
    maxPositions / plans.length / worlds.length,
  );
  let field: Runner[] = plans.map((plan) => ({ plan, worths: [] }));
  let spent = 0;
  for (const world of worlds) {
    if (field.length === 1 || spent >= maxPositions) break;
    for (const { plan, worths } of field) {
      const board = world.slice();
      for (const move of plan) makeMove(board, move);
      const { worth, positions } = yield* trial(board, limit, world);
      worths.push(worth);
      spent += positions;
    }
    const [leader, ...others] = field.sort((one, other) => meanOf(other.worths) - meanOf(one.worths));
    // The field shrinks at a steady rate, so that the last of the effort goes to the best two.
    const places = Math.ceil(plans.length * (2 / plans.length) ** Math.min(spent / maxPositions, 1));
    field = [leader, ...others.filter((runner) => mayOvertake(leader, runner))].slice(0, places);
  }
  return field[0].plan;
}
