// A verdict where every card is known, and otherwise advice.
import { runUntil } from '../../base/slices.js';
import { UNKNOWN } from '../../engine/cards.js';
import type { Move } from '../../engine/moves.js';
import {
  arrangePartial,
  type PartialPosition,
  pileToName,
  playUntilUnknown,
  unnamedIn,
  validatePartial,
} from '../../engine/partial.js';
import { checkOptions, type Solution, type Verdict } from '../contract.js';
import { search, solve } from '../solve.js';
import { type Advice, findAdvice, MAX_POSITIONS } from './advise.js';
import { scatteredOrdersOf } from './arrangements.js';
import { chanceIn } from './chance.js';
import { isSameMove } from './lines.js';

export interface AnalyseOptions {
  /** Give up after about this long, with the verdict `unknown`. */
  timeLimitMs?: number;
}

/** As many as `advise` solves for its chance, so that this one is as exact. */
const ARRANGEMENTS = 48;

/** The move that most of the lines begin with, then the one that most of those go on with, and so on. */
function commonestLine(lines: Move[][]): Move[] {
  const begun = lines.filter(({ length }) => length);
  if (!begun.length) return [];
  const groups = begun.map(([first]) => begun.filter(([other]) => isSameMove(first, other)));
  const [largest] = groups.sort((one, other) => other.length - one.length);
  return [largest[0][0], ...commonestLine(largest.map((line) => line.slice(1)))];
}

/** For what `advise` does not take: unknown cards that lie face up. It follows the wins of most arrangements. */
function* followMostWins(partial: PartialPosition): Generator<void, Advice> {
  const orders = scatteredOrdersOf(unnamedIn(partial), ARRANGEMENTS);
  const verdicts: Verdict[] = [];
  const lines: Move[][] = [];
  for (const order of orders) {
    const solution = yield* search(arrangePartial(partial, order), MAX_POSITIONS / orders.length);
    verdicts.push(solution.verdict);
    if (solution.verdict !== 'winnable') continue;
    lines.push(solution.moves.slice(0, playUntilUnknown(partial, solution.moves).made));
  }
  return { moves: commonestLine(lines), chance: chanceIn(verdicts) };
}

/**
 * With every card known, this is `solve`. With unknown cards it is `advise`, and gives no verdict on them. The moves
 * follow the automatic ones that are due, as `playPartial` makes them. There are none while a card is to be named.
 */
export function analyse(position: PartialPosition, options: AnalyseOptions = {}): Solution | Advice {
  checkOptions(options, ['timeLimitMs']);
  const deadline = performance.now() + (options.timeLimitMs ?? Infinity);
  const partial = playUntilUnknown(validatePartial(position), []).position;
  const unseen = unnamedIn(partial);
  if (!unseen.length) return solve(arrangePartial(partial), options);
  const areFaceDown = !pileToName(partial) && !partial.waste.includes(UNKNOWN);
  const work = areFaceDown ? findAdvice({ position: arrangePartial(partial), unseen }) : followMostWins(partial);
  return runUntil(deadline, work) ?? { verdict: 'unknown' };
}
