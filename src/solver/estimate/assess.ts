// What each decision cost, between one card that came to light and the next.

import { legalMoves, type Move, playLegal } from '../../engine/moves.js';
import { mapSlowly } from '../../base/slices.js';
import { verdictOf } from '../solve.js';
import { areFew, showsUnseen, type View } from './arrangements.js';
import { meanOf } from './chance.js';
import { bestLine, weigh, type WeighedLine } from './best-line.js';
import { Horizon } from './horizon.js';
import { clearChange, type Measure } from './measure.js';
import { isSameMove, positionAfter } from './lines.js';
import { type Explanation, refute } from './refute.js';
import { type Estimate, GLANCE, Sample, type Worths } from './sample.js';

/** Moves that were played from a view. Only the last may show a card. */
export interface Stretch extends View {
  moves: Move[];
}

export interface Assessment {
  /** At the start and after each move, not counting what the last move shows. `null` where most searches gave up. */
  figures: (Estimate | null)[];
  /** Each clear mistake, by its index among the moves. `isFutile` if the real cards are proved to beat its better line too. */
  mistakes: (Explanation & { index: number; isFutile: boolean })[];
}

/** As shares of a clear change: the least drop that the graph shows, and how much of a mistake must be beyond doubt. */
const LEAST = { drop: 0.3, sure: 0.4 };
/** Lets a cost of exactly a clear change count as one, whatever floating point makes of it. */
const ROUNDING = 1e-9;
/** For the better line with the real cards. */
const HINDSIGHT_POSITIONS = 100_000;

/**
 * A position is worth its best line to the next unseen card. Nothing is learnt on the way, so the figure can only fall,
 * and the moves at which it does are found by halving.
 */
class Assessor {
  /** The better line for each mistake, by the move's index. */
  readonly mistakes = new Map<number, Move[]>();
  /** For each view, the worths that its figure is taken from. */
  readonly worths: Worths[] = [];
  readonly #sample: Sample;
  readonly #views: View[];
  readonly #moves: Move[];
  /** The best line from each view that has been searched. */
  readonly #lines: (WeighedLine | undefined)[] = [];

  constructor(sample: Sample, views: View[], moves: Move[]) {
    this.#sample = sample;
    this.#views = views;
    this.#moves = moves;
  }

  *run(): Generator<void, void> {
    const last = this.#moves.length;
    const end = this.#showsCard(last)
      ? yield* weigh(this.#sample, this.#views[last - 1].position, this.#moves.slice(-1))
      : yield* this.#search(last);
    this.worths[last] = end.worths;
    const leavesRoom = !end.worths || 1 - meanOf(end.worths) >= clearChange(this.#sample.measure, 1);
    if (leavesRoom && last > 0) yield* this.#search(0);
    yield* this.#fill(0, last);
  }

  #showsCard(index: number): boolean {
    return showsUnseen(this.#views[0], this.#views[index].position);
  }

  *#search(index: number, earlier?: WeighedLine): Generator<void, WeighedLine> {
    return (this.#lines[index] = yield* bestLine(this.#sample, this.#views[index], earlier, this.#lines[index]));
  }

  /** Gives a figure to the views from `first`, which has been searched, up to `last`, which has its figure. */
  *#fill(first: number, last: number): Generator<void, void> {
    const line = this.#lines[first];
    if (first === last || !line || !this.#differs(line.worths, this.worths[last])) {
      this.worths.fill(this.worths[last], first, last);
    } else if (last > first + 1) {
      const middle = Math.floor((first + last) / 2);
      yield* this.#search(middle, line);
      yield* this.#fill(middle, last);
      yield* this.#fill(first, middle);
    } else {
      yield* this.#judge(first, line);
    }
  }

  /** The figure falls at this move, unless the line from before it turns out to be there still. */
  *#judge(index: number, best: WeighedLine): Generator<void, void> {
    const next = index + 1;
    const after = this.#showsCard(next) ? undefined : yield* this.#search(next, best);
    if (after && this.#differs(after.worths, this.worths[next])) {
      if (next < this.#moves.length) yield* this.#judge(next, after);
      else this.worths[next] = after.worths;
    }
    this.worths[index] = this.#differs(best.worths, this.worths[next]) ? best.worths : this.worths[next];
    const isClear = [this.worths[next], ...(after ? [after.worths] : [])].every((worse) =>
      this.#beats(best.worths, worse, 1, LEAST.sure),
    );
    const isOtherMove = best.moves.length > 0 && !isSameMove(best.moves[0], this.#moves[index]);
    if (isClear && isOtherMove) this.mistakes.set(index, best.moves);
    else this.mistakes.delete(index);
  }

  /** Whether the graph steps from one to the other: down by more than noise, or to where it is not sure. */
  #differs(earlier: Worths, later: Worths): boolean {
    return later ? this.#beats(earlier, later, LEAST.drop, 0) : earlier !== null;
  }

  #beats(better: Worths, worse: Worths, least: number, sure: number): boolean {
    if (!better) return false;
    const { mean, margin } = this.#sample.gain(better, worse);
    const clear = clearChange(this.#sample.measure, meanOf(better));
    return mean >= least * clear - ROUNDING && mean - margin > sure * clear;
  }
}

/**
 * With limited redeals each draw of the first pass ends a stretch, and the searches are slow. Most of those stretches
 * have no better line, which a small sample shows. This gives their one figure, and nothing where a decision is in doubt.
 */
function* glanceAt(views: View[], moves: Move[]): Generator<void, Estimate | null | undefined> {
  const [start] = views;
  const [before, after] = views.slice(-2);
  const isSlow = start.position.rules.redeals !== 'unlimited' && new Horizon(start).hidesStock && !areFew(start.unseen);
  if (!isSlow || !after || !showsUnseen(start, after.position)) return undefined;
  const sample = new Sample(start, 'win', GLANCE);
  const { worths } = yield* weigh(sample, before.position, moves.slice(-1));
  if (!worths) return null;
  const hadChoice = views.slice(0, -1).some(({ position }) => legalMoves(position).length > 1);
  const best = hadChoice ? yield* bestLine(sample, start) : { worths };
  const isInDoubt = sample.gain(best.worths, worths).mean >= LEAST.drop * clearChange('win', 1);
  return isInDoubt ? undefined : sample.estimate(worths);
}

export function* assess({ moves, ...start }: Stretch, measure: Measure): Generator<void, Assessment> {
  let { position } = start;
  const later = yield* mapSlowly(moves, (move) => {
    position = playLegal(position, move).position;
    return { position, unseen: start.unseen };
  });
  const views = [start, ...later];
  const level = measure === 'win' ? yield* glanceAt(views, moves) : undefined;
  if (level !== undefined) return { figures: views.map(() => level), mistakes: [] };
  const sample = new Sample(start, measure);
  const assessor = new Assessor(sample, views, moves);
  yield* assessor.run();
  const mistakes: Assessment['mistakes'] = [];
  for (const [index, better] of assessor.mistakes) {
    const end = positionAfter(views[index].position, better);
    const isFutile = measure === 'win' && (yield* verdictOf(end, HINDSIGHT_POSITIONS)) === 'unwinnable';
    mistakes.push({ index, isFutile, ...(yield* refute(views[index], moves[index], better, measure)) });
  }
  const estimates = new Map([...new Set(assessor.worths)].map((worths) => [worths, worths && sample.estimate(worths)]));
  return { figures: assessor.worths.map((worths) => estimates.get(worths) ?? null), mistakes };
}
