import type { Card } from '../../engine/cards.js';
import { withOpenTalon } from '../packed/easier-games.js';
import { Expander, type Frontier } from '../packed/expand.js';
import { type Bitboard, Field, UNLIMITED_REDEALS } from '../packed/fields.js';
import { kindOf, Ring } from '../packed/kinds.js';
import type { PackedMove } from '../packed/packed-move.js';
import { pack, packCard } from '../packed/packing.js';
import { canOpenTalon } from '../packed/pruning.js';
import { scoreOf } from '../packed/ranking.js';
import { NO_NODE, type NodeId, SearchTree } from '../packed/tree.js';
import { arrange, type View } from './arrangements.js';
import { Horizon, type Plan } from './horizon.js';

const POSITIONS_PER_SLICE = 500;
/** The plans that end by uncovering a reserve card. */
const MAX_REVEALS = 24;
/** Of the plans that end with a draw: so many that get furthest, and so many that do least. */
const MAX_HALTS = 4;

/** The cards that go home last lie on top, so that one that is uncovered sets nothing off. */
function dullestArrangement({ position, unseen }: View): Bitboard {
  const heightOf = (card: Card): number => kindOf(packCard(position.base, card)) % Ring.Ranks;
  const order = [...unseen].sort().sort((one, other) => heightOf(other) - heightOf(one));
  return pack(arrange(position, order));
}

/** The game to search. Its last redeal is a spare that no plan may use: with none, hidden cards would prove dead ends. */
function withSpareRedeal(start: Bitboard, horizon: Horizon): Bitboard {
  if (canOpenTalon(start) && !horizon.hidesStock) return withOpenTalon(start);
  const board = start.slice();
  board[Field.RedealsLeft] = horizon.hidesStock ? 1 : Math.min(board[Field.RedealsLeft] + 1, UNLIMITED_REDEALS);
  return board;
}

/**
 * A breadth-first search of what can be done with the cards in sight. It goes on past a reserve card's uncovering, and
 * takes those positions first, so a plan is not listed if a shorter one shows the card and leaves the rest for later.
 */
class Planner implements Frontier {
  /** The positions that have just uncovered a reserve card, and those from which a draw would show a new one. */
  readonly reveals: NodeId[] = [];
  readonly halts: { node: NodeId; score: number }[] = [];
  readonly tree: SearchTree;
  readonly #horizon: Horizon;
  readonly #board: Bitboard;
  readonly #expander: Expander;
  #current: NodeId = NO_NODE;
  /** The next layer's positions, before the uncovering and after it. */
  readonly #before: NodeId[] = [];
  readonly #after: NodeId[] = [];

  constructor(board: Bitboard, horizon: Horizon) {
    this.#horizon = horizon;
    this.#board = board;
    this.tree = new SearchTree(board);
    this.#expander = new Expander(board, this);
    this.add(board, 0);
  }

  *run(maxPositions: number): Generator<void, void> {
    let visited = 0;
    while (this.#before.length > 0 && this.reveals.length < MAX_REVEALS) {
      for (const node of [...this.#after.splice(0), ...this.#before.splice(0)]) {
        if (this.tree.isCrowded()) yield* this.tree.grow();
        this.#current = node;
        this.tree.load(node, this.#board);
        this.#expander.expand();
        if (++visited >= maxPositions) return;
        if (visited % POSITIONS_PER_SLICE === 0) yield;
      }
    }
  }

  add(board: Bitboard, move: PackedMove): void {
    const horizon = this.#horizon;
    const wasPast = horizon.isPastInReserve(this.#board);
    const usesUnseen = wasPast && board[Field.ReserveSize] < this.#board[Field.ReserveSize];
    if (usesUnseen || horizon.isPastInStock(board) || board[Field.RedealsLeft] === 0) return;
    const node = this.tree.add(board, this.#current, move);
    if (node === NO_NODE) return;
    if (horizon.isPastInReserve(board)) {
      this.#after.push(node);
      if (!wasPast) this.reveals.push(node);
    } else {
      this.#before.push(node);
      const score = scoreOf(board[Field.ReserveSize], board[Field.TalonSize], board[Field.HomeSize]);
      if (horizon.hidesStock) this.halts.push({ node, score });
    }
  }
}

/** What a player might do up to the next unseen card, the simplest ways to the reserve first. */
export function* listPlans(view: View, maxPositions: number): Generator<void, Plan[]> {
  const horizon = new Horizon(view);
  const start = dullestArrangement(view);
  const planner = new Planner(withSpareRedeal(start, horizon), horizon);
  yield* planner.run(maxPositions);
  const { reveals, halts, tree } = planner;
  const furthest = [...halts].sort((one, other) => one.score - other.score);
  const halted = [...furthest.slice(0, MAX_HALTS), ...halts.slice(0, MAX_HALTS)].map(({ node }) => node);
  const routes = [...reveals.slice(0, MAX_REVEALS), ...halted].map((end) => tree.routeTo(end));
  return routes.map((route) => horizon.planOf(start, route)).filter((plan) => plan !== undefined);
}

export const withoutRepeats = (plans: (Plan | undefined)[]): Plan[] => [
  ...new Map(plans.filter((plan) => plan !== undefined).map((plan) => [plan.join(), plan])).values(),
];

/** A stock that comes round for ever is best seen whole before anything is decided. */
export const looksFirst = (view: View): boolean =>
  view.position.rules.redeals === 'unlimited' && new Horizon(view).hidesStock;
