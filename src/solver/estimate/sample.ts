import type { Card } from '../../engine/cards.js';
import type { Move } from '../../engine/moves.js';
import { countHome, type Position } from '../../engine/position.js';
import { DECK_SIZE } from '../packed/fields.js';
import { pack } from '../packed/packing.js';
import type { Verdict } from '../contract.js';
import { findsWin, verdictOf } from '../solve.js';
import { canPack } from '../packed/support.js';
import { areFew, arrange, scatteredOrdersOf, type View } from './arrangements.js';
import { countOf, isMostlyUndecided, marginOf, meanOf, worthsOf } from './chance.js';
import { haulOf, isGuesswork } from './cards-plan.js';
import type { Measure } from './measure.js';
import { positionAfter } from './lines.js';

/** How many arrangements, the number of the first, and the positions to look at for one line in all of them. */
export interface Effort {
  size: number;
  start: number;
  maxPositions: number;
  /** The positions to look at in choosing a line. */
  planning: number;
}

/** It starts far from the arrangements that choose a plan, so that a plan's luck there does not count twice. */
const EFFORT: Effort = { size: 192, start: 100_000, maxPositions: 400_000, planning: 150_000 };
/** A third of that, for a first look. */
export const GLANCE: Effort = { size: 64, start: EFFORT.start, maxPositions: 400_000 / 3, planning: 50_000 };
/** Playouts are quick, and a card's difference is small beside their spread. */
const PLAYOUTS_PER_SEARCH = 3;
/** If nearly all of the first searches give up, so would most of the rest. */
const PILOT = { size: 24, undecided: 20 };
/** Lines that end alike in so many arrangements end alike in all. */
const TELLING_ORDERS = 24;

/** What a line is worth in each arrangement of a sample, or `null` if most searches gave up. */
export type Worths = number[] | null;

/** A mean, and two standard errors of it. */
export interface Estimate {
  mean: number;
  margin: number;
}

/** Equal for positions that differ only in the order of their columns, or in redeals that are not limited. */
function keyOf({ rules, redealsUsed, reserve, stock, waste, columns }: Position): string {
  return [rules.redeals === 'unlimited' || redealsUsed, reserve, stock, waste, ...columns.map(String).sort()].join('|');
}

/** Arrangements of the cards that a view has not seen. Every line is tried in the same ones, so luck cancels out. */
export class Sample {
  readonly measure: Measure;
  readonly planning: number;
  readonly #orders: Card[][];
  readonly #isExact: boolean;
  readonly #byPlayout: boolean;
  readonly #limit: number;
  readonly #known = new Map<string, Worths>();

  constructor(view: View, measure: Measure, { size, start, maxPositions, planning }: Effort = EFFORT) {
    this.measure = measure;
    this.planning = planning;
    this.#byPlayout = measure === 'cards' && isGuesswork(view);
    this.#orders = scatteredOrdersOf(view.unseen, this.#byPlayout ? size * PLAYOUTS_PER_SEARCH : size, start);
    this.#isExact = areFew(view.unseen);
    this.#limit = maxPositions / this.#orders.length;
  }

  /** Only the last of the moves may show a card. */
  *worthsOf(start: Position, moves: Move[]): Generator<void, Worths> {
    const beforeLast = positionAfter(start, moves.slice(0, -1));
    const endIn = (order: Card[]): Position => positionAfter(arrange(beforeLast, order), moves.slice(-1));
    // Lines that differ only in the order of their moves end alike.
    const key = this.#orders
      .slice(0, TELLING_ORDERS)
      .map((order) => keyOf(endIn(order)))
      .join();
    if (!this.#known.has(key)) {
      this.#known.set(key, yield* this.measure === 'win' ? this.#wins(endIn) : this.#cards(endIn));
    }
    return this.#known.get(key) ?? null;
  }

  estimate(values: number[]): Estimate {
    return { mean: meanOf(values), margin: this.#isExact ? 0 : marginOf(values) };
  }

  /** By how much one line beats another. */
  gain(better: Worths, worse: Worths): Estimate {
    return better && worse ? this.estimate(better.map((worth, index) => worth - worse[index])) : { mean: 0, margin: 0 };
  }

  *#wins(endIn: (order: Card[]) => Position): Generator<void, Worths> {
    const verdicts: Verdict[] = [];
    for (const order of this.#orders) {
      verdicts.push(yield* verdictOf(endIn(order), this.#limit));
      const undecided = countOf(verdicts, 'unknown');
      const isHopeless = verdicts.length === PILOT.size && undecided >= PILOT.undecided;
      if (isHopeless || undecided > this.#orders.length / 2) break;
      yield;
    }
    return isMostlyUndecided(verdicts) ? null : worthsOf(verdicts);
  }

  *#cards(endIn: (order: Card[]) => Position): Generator<void, Worths> {
    const worths: number[] = [];
    for (const order of this.#orders) worths.push((yield* this.#cardsFrom(endIn(order))) / DECK_SIZE);
    return worths;
  }

  *#cardsFrom(end: Position): Generator<void, number> {
    if (!canPack(end.rules)) return (yield* findsWin(end, this.#limit)) ? DECK_SIZE : countHome(end);
    const { cards } = yield* haulOf(pack(end), this.#byPlayout, this.#limit);
    return cards;
  }
}
