import { deal } from '../../engine/deal.js';
import { autoFinish } from '../../engine/finish.js';
import type { Rules } from '../../engine/rules.js';
import { shuffle } from '../../engine/shuffle.js';
import { candidateSeed, findSpareSeed, MAX_CANDIDATES, QUICK_PROOF } from './daily.js';
import { findsWin } from '../solve.js';
import { easeOf } from '../estimate/novice.js';

export const GRADES = ['easy', 'medium', 'hard'] as const;
export type Grade = (typeof GRADES)[number];

/**
 * Whether grades predict how a player does. Building in suit leaves so few choices that nearly every winnable deal is
 * won, and with one pass of the stock on alternating colours hardly any is.
 */
export const canGrade = ({ build = 'alternate', redeals }: Rules): boolean =>
  build === 'any' || (build === 'alternate' && redeals !== 0);

/** A deal is graded against others under the same rules. */
const POOL_SIZE = 20;
/** Where few deals can be won, a smaller pool is better than a long wait. */
const PATIENCE = 150;
/** Where each grade lies between the hardest deal of the pool and the easiest. */
const EASE: Record<Grade, number> = { easy: 1, medium: 0.5, hard: 0 };

interface Rated {
  seed: string;
  ease: number;
}

function pick(pool: Rated[], grade: Grade): string {
  const eases = pool.map(({ ease }) => ease);
  const wanted = EASE[grade] * Math.max(...eases) + (1 - EASE[grade]) * Math.min(...eases);
  return pool.sort((one, other) => Math.abs(one.ease - wanted) - Math.abs(other.ease - wanted))[0].seed;
}

/** One of the seeds that a prefix stands for, proved winnable, of this grade, and not won by auto finish alone. */
export function* findGradedSeed(prefix: string, rules: Rules, grade: Grade): Generator<void, string | undefined> {
  const pool: Rated[] = [];
  const wantsMore = (tried: number): boolean =>
    pool.length < POOL_SIZE && tried < (pool.length ? PATIENCE : MAX_CANDIDATES);
  for (let tried = 0; wantsMore(tried); tried++) {
    const seed = candidateSeed(prefix, tried + 1);
    const position = deal(shuffle(seed), rules);
    const isFit = (yield* findsWin(position, QUICK_PROOF)) && !autoFinish(position);
    if (isFit) pool.push({ seed, ease: yield* easeOf(position) });
    yield;
  }
  if (pool.length) return pick(pool, grade);
  const spare = yield* findSpareSeed(prefix, rules);
  return spare && !autoFinish(deal(shuffle(spare), rules)) ? spare : undefined;
}
