import { isDate } from '../../base/dates.js';
import { runToEnd } from '../../base/slices.js';
import { deal } from '../../engine/deal.js';
import { CanfieldError, quote } from '../../base/errors.js';
import { completeRules, formatRules, type Rules } from '../../engine/rules.js';
import { shuffle } from '../../engine/shuffle.js';
import { playOut } from '../estimate/playout.js';
import { pack } from '../packed/packing.js';
import { canPack } from '../packed/support.js';
import { settledVerdict } from './settled-deals.js';
import { findsWin } from '../solve.js';

/** Where one deal in 1,000 can be won, this many candidates all fail on one day in 22,000. */
export const MAX_CANDIDATES = 10_000;
/** So many candidates make a batch. Batches can be searched side by side, and the earliest with a seed has the answer. */
export const BATCH_SIZE = 20;
/** The positions that make a proof quick. */
export const QUICK_PROOF = 2000;
/** With one pass on alternating colours, few deals are won quickly unless a playout brings so many cards home. */
const PROMISING_CARDS = 18;
/** The last resort. These can be won under the standard rules even with no redeals; any others have to prove them. */
const SPARE_SEEDS = [146802, 316330, 489688, 667373, 677687, 695631, 727310, 869790, 871227, 927303, 932222, 949521];

type Proof = (seed: string) => Generator<void, boolean>;

/** The seeds that a prefix stands for, counted from 1: `2026-12-25`, `2026-12-25-2`, … */
export const candidateSeed = (prefix: string, place: number): string => (place > 1 ? `${prefix}-${place}` : prefix);

/** Searches one batch, counted from 0, or else all of them. The spare seeds follow the last. */
function* firstProved(
  prefix: string,
  rules: Rules,
  batch: number | undefined,
  proves: Proof,
): Generator<void, string | undefined> {
  const last = batch === undefined ? MAX_CANDIDATES : (batch + 1) * BATCH_SIZE;
  for (let place = (batch ?? 0) * BATCH_SIZE + 1; place <= last; place++) {
    const seed = candidateSeed(prefix, place);
    if (yield* proves(seed)) return seed;
    yield;
  }
  return last < MAX_CANDIDATES ? undefined : yield* findSpareSeed(prefix, rules);
}

export function* findSpareSeed(prefix: string, rules: Rules): Generator<void, string | undefined> {
  // The prefix picks where to begin, so that a date gives everyone the same spare.
  const first = shuffle(prefix).indexOf('AS');
  for (let offset = 0; offset < SPARE_SEEDS.length; offset++) {
    const seed = String(SPARE_SEEDS[(first + offset) % SPARE_SEEDS.length]);
    if (yield* findsWin(deal(shuffle(seed), rules), Infinity)) return seed;
    yield;
  }
  return undefined;
}

/** The search behind `dailySeed`, which yields after every millisecond or so. It gives nothing where that throws. */
export function* findDailySeed(
  date: string,
  given?: Partial<Rules>,
  batch?: number,
): Generator<void, string | undefined> {
  if (!isDate(date)) throw new CanfieldError(`The date must be a real day written as YYYY-MM-DD, not ${quote(date)}.`);
  const rules = completeRules(given);
  return yield* firstProved(date, rules, batch, function* (seed) {
    const verdict = settledVerdict(seed, rules);
    return verdict ? verdict === 'winnable' : yield* findsWin(deal(shuffle(seed), rules), Infinity);
  });
}

/** Like `findDailySeed` for any prefix, but it passes over seeds that are slow to decide, so releases may differ. */
export function* findWinnableSeed(
  prefix: string,
  given?: Partial<Rules>,
  batch?: number,
): Generator<void, string | undefined> {
  const rules = completeRules(given);
  const isRare = rules.redeals === 0 && !rules.build && canPack(rules);
  return yield* firstProved(prefix, rules, batch, function* (seed) {
    const position = deal(shuffle(seed), rules);
    // A playout takes a fiftieth of the time of a search.
    if (isRare && playOut(pack(position)) < PROMISING_CARDS) return false;
    return yield* findsWin(position, QUICK_PROOF);
  });
}

/**
 * The seed that `seed="daily"` deals on a date such as `2026-12-01`: the first of `2026-12-01`,
 * `2026-12-01-2`, … that can be won under these rules. Throws if none can be found.
 */
export function dailySeed(date: string, rules?: Partial<Rules>): string {
  const seed = runToEnd(findDailySeed(date, rules));
  if (seed !== undefined) return seed;
  const named = formatRules(rules ?? {});
  throw new CanfieldError(`No winnable deal was found among ${MAX_CANDIDATES} seeds for ${date} under ${named}.`);
}
