/**
 * Fair advice, in five steps.
 * 1. Solve some arrangements of the unseen cards, or all if there are four cards or fewer. That gives the chance.
 * 2. If redeals are unlimited and some of the stock is unseen, draw.
 * 3. List the ways to the next unseen card (plans.ts), with the openings of the wins from step 1.
 * 4. Try those plans in many arrangements, and drop those that fall behind (race.ts).
 * 5. In an open talon, reorder the winner to take fewer draws (fewer-draws.ts).
 */

import type { Card } from '../../engine/cards.js';
import type { Move } from '../../engine/moves.js';
import type { Position } from '../../engine/position.js';
import { validatePosition } from '../../engine/validate.js';
import type { Bitboard } from '../packed/fields.js';
import { shortenLongWin } from '../packed/long-wins.js';
import { checkOptions, type Verdict } from '../contract.js';
import { type Finding, packedSearch } from '../packed/packed-search.js';
import { pack, unpackLine } from '../packed/packing.js';
import { runToEnd } from '../../base/slices.js';
import { search } from '../solve.js';
import { canPack } from '../packed/support.js';
import { arrange, ordersOf, readUnseen, untilShown, type View } from './arrangements.js';
import { chanceIn } from './chance.js';
import { withFewerDraws } from './fewer-draws.js';
import { Horizon } from './horizon.js';
import { listPlans, looksFirst, withoutRepeats } from './plans.js';
import { race, tryToWin } from './race.js';

export interface AdviseOptions {
  /** The face-down cards that the player has never seen. */
  unseen: Card[];
  /** About how many positions to look at in all. */
  maxPositions?: number;
}

export interface Advice {
  /** Up to the first move that shows an unseen card, or to the win. Empty if no way to either is found. */
  moves: Move[];
  /** From 0 to 1: the share of the unseen cards' arrangements that a player who saw all could win. */
  chance: number;
}

export const MAX_POSITIONS = 400_000;
/** How the effort is shared out. */
const SHARES = { chance: 0.24, plans: 0.01, race: 0.75 };
/** How many arrangements are solved for the chance, and how many more the race may use. */
const SAMPLES = { chance: 48, race: 152 };
/** Even the least effort finds the plain ways to an unseen card. */
const MIN_PLANNING = 200;

/** Follows the first arrangement that can be won. That is the best play where there is only one, and suits any rules. */
function* followWin(view: View, maxPositions: number): Generator<void, Advice> {
  const worlds = ordersOf(view.unseen, SAMPLES.chance).map((order) => arrange(view.position, order));
  const verdicts: Verdict[] = [];
  let moves: Move[] | undefined;
  for (const world of worlds) {
    const solution = yield* search(world, Math.max(maxPositions / worlds.length, 1));
    verdicts.push(solution.verdict);
    if (solution.verdict === 'winnable') moves ??= untilShown({ ...view, position: world }, solution.moves);
  }
  return { moves: moves ?? [], chance: chanceIn(verdicts) };
}

function* weighPlans(view: View, maxPositions: number): Generator<void, Advice> {
  const { position, unseen } = view;
  const horizon = new Horizon(view);
  const packed = (order: Card[]): Bitboard => pack(arrange(position, order));
  const orders = ordersOf(unseen, SAMPLES.chance + SAMPLES.race);
  const solved = orders.slice(0, SAMPLES.chance).map(packed);
  const findings: Finding[] = [];
  for (const world of solved) {
    findings.push(yield* packedSearch(world, Math.max((SHARES.chance * maxPositions) / solved.length, 1)));
    yield;
  }
  const chance = chanceIn(findings.map(({ verdict }) => verdict));

  const plans = withoutRepeats(
    looksFirst(view)
      ? [horizon.planOf(solved[0], [])]
      : [
          ...(yield* listPlans(view, Math.max(SHARES.plans * maxPositions, MIN_PLANNING))),
          ...findings.map(({ route }, index) => (route.length > 0 ? horizon.planOf(solved[index], route) : undefined)),
        ],
  );
  if (plans.length === 0) return { moves: [], chance };
  // Lost arrangements tell plans apart only by how far they get, which matters only if there is no other kind.
  const hopeful = solved.filter((_, index) => chance === 0 || findings[index].verdict !== 'unwinnable');
  const worlds = plans.length > 1 ? [...hopeful, ...orders.slice(SAMPLES.chance).map(packed)] : [];
  const plan = yield* race(plans, worlds, tryToWin, SHARES.race * maxPositions);
  const world = arrange(position, orders[0]);
  const { moves } = yield* unpackLine(world, plan);
  return { moves: yield* withFewerDraws({ position: world, unseen }, moves), chance };
}

/** The search behind `advise`, for a view known to be valid. It yields after every millisecond or so of work. */
export function* findAdvice(view: View, maxPositions: number = MAX_POSITIONS): Generator<void, Advice> {
  if (!canPack(view.position.rules)) return yield* followWin(view, maxPositions);
  if (view.unseen.length === 0) {
    const { moves, chance } = yield* followWin(view, maxPositions);
    return { moves: yield* shortenLongWin(view.position, moves, maxPositions), chance };
  }
  // The place of a single unseen card is known.
  const sure = view.unseen.length === 1 ? yield* followWin(view, maxPositions / 2) : undefined;
  return sure?.moves.length ? sure : yield* weighPlans(view, sure ? maxPositions / 2 : maxPositions);
}

/** What to play next, for a player who knows which cards are unseen but not which of their places each is in. */
export function advise(position: Position, options: AdviseOptions): Advice {
  checkOptions(options, ['maxPositions'], ['unseen']);
  const start = validatePosition(position);
  return runToEnd(findAdvice({ position: start, unseen: readUnseen(start, options.unseen) }, options.maxPositions));
}
