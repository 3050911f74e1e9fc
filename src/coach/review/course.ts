// Joins the assessments of a game's stretches into one graph, and tells its decisions from its luck.

import type { Card } from '../../engine/cards.js';
import type { Assessment } from '../../solver/estimate/assess.js';
import type { Line } from '../../solver/estimate/hindsight.js';
import { clearChange, type Measure } from '../../solver/estimate/measure.js';
import type { Estimate } from '../../solver/estimate/sample.js';

/** From 0 to 1, or `null` where it is not sure. */
export type Figure = number | null;

/** A move at which the cards that came to light changed the figure clearly, for better or worse. */
export interface Luck {
  move: number;
  cards: Card[];
  before: number;
  after: number;
}

export interface Course {
  /** The graph: the figure at the deal, and after each move with all that it showed. */
  chances: Figure[];
  /** The same, but before the cards that each move showed. The two differ only where a move shows a card. */
  decided: Figure[];
  /** In the order of play. */
  luck: Luck[];
  /** The graph's falls by decisions, and its net fall by luck, which is negative if luck helped. */
  costs: { decisions: number; luck: number };
}

/** The assessments of stretches, by the number of moves before each. */
export type Assessments = Record<number, Assessment | undefined>;

/**
 * In margins. The difference of two samples has √2 times the margin of one, and a game gives noise dozens of tries. One
 * limit serves the graph and the luck, so that each step that is drawn has its remark.
 */
const NOISE = 1.25 * Math.SQRT2;

const isNoise = (last: number, { mean, margin }: Estimate): boolean =>
  mean > 0 && Math.abs(mean - last) <= NOISE * margin;

/** Each stretch has a sample of its own. A level one keeps the last figure, if its sample cannot tell the two apart. */
function figuresAfter(last: Figure | undefined, { figures }: Assessment): Figure[] {
  const [first] = figures;
  const isLevel = figures.every((figure) => figure?.mean === first?.mean);
  const isKept = isLevel && typeof last === 'number' && first && isNoise(last, first);
  return figures.map((figure) => (isKept ? last : (figure?.mean ?? null)));
}

const fall = (from: Figure, to: Figure): number => (from === null || to === null ? 0 : from - to);

/** The course of a game from its deal, as far as its stretches are assessed without a gap. */
export function courseOf(line: Line, starts: number[], assessments: Assessments, measure: Measure): Course {
  const course: Course = { chances: [], decided: [], luck: [], costs: { decisions: 0, luck: 0 } };
  const { chances, decided, luck, costs } = course;
  let last: Figure | undefined;
  for (const [count, start] of starts.entries()) {
    const assessment = assessments[start];
    if (!assessment) break;
    const figures = figuresAfter(last, assessment);
    const [before, after] = [last === undefined ? figures[0] : last, figures[0]];
    const [sampled] = assessment.figures;
    const length = (starts[count + 1] ?? line.length) - start;
    chances.push(...figures.slice(0, length));
    decided.push(before, ...figures.slice(1, length));
    if (before !== null && after !== null && start > 0 && sampled && !isNoise(before, sampled)) {
      const cards = line[start - 1].unseen.filter((card) => !line[start].unseen.includes(card)).reverse();
      const isClear = Math.abs(after - before) >= clearChange(measure, Math.max(before, after));
      if (isClear && cards.length > 0) luck.push({ move: start, cards, before, after });
    }
    last = figures[figures.length - 1];
  }
  for (let move = 1; move < chances.length; move++) {
    costs.decisions += fall(chances[move - 1], decided[move]);
    costs.luck += fall(decided[move], chances[move]);
  }
  return course;
}
