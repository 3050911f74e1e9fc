// A mistake in words: what it cost, why it was one, and the better line.
import type { MistakeReason } from '../../coach/review/mistake-reasons.js';
import { costOf, type Mistake } from '../../coach/review/mistakes.js';
import type { Judgement } from '../../coach/review/practice.js';
import type { Card } from '../../engine/cards.js';
import { type Destination, type Move, playLegal } from '../../engine/moves.js';
import type { Position } from '../../engine/position.js';
import { scoreFor } from '../../journal/attempt.js';
import type { Words } from '../../lang/words.js';
import type { Measure } from '../../solver/estimate/measure.js';
import { describeStep } from './speech.js';

/** A chance is never rounded to 0% or 100%. In the casino the figure is a number of cards. */
export function formatFigure(words: Words, measure: Measure, figure: number | null): string {
  if (figure === null) return words.text('notSure');
  if (measure === 'cards') return words.text('cards', { count: Math.round(520 * figure) / 10 });
  const count = Number.isInteger(figure) ? 100 * figure : Math.min(Math.max(Math.round(100 * figure), 1), 99);
  return words.text('percent', { count });
}

export const formatFall = (words: Words, measure: Measure, before: number, after: number): string =>
  words.text('fromTo', { before: formatFigure(words, measure, before), after: formatFigure(words, measure, after) });

export function describeMove(words: Words, position: Position, move: Move): string {
  if (move.type === 'draw') return words.text(position.stock.length ? 'draw' : 'redeal');
  return describeStep(words, playLegal(position, move).steps[0]);
}

const describePlay = (words: Words, card: Card, to: Destination): string =>
  to === 'foundation'
    ? words.text('wentHome', { card: words.card(card) })
    : words.text('moved', { card: words.card(card), pile: words.pile(to) });

function claimsOf(words: Words, reason: MistakeReason): (string | false)[] {
  const card = words.card(reason.card);
  switch (reason.type) {
    case 'drewPast':
    case 'playFirst':
    case 'betterPlay':
      return [words.text(reason.type, { move: describePlay(words, reason.card, reason.to) })];
    case 'takesPlace':
      if (!reason.onto) return [words.text('takesSpace', { card })];
      return [words.text(reason.type, { card, onto: words.card(reason.onto) })];
    case 'buries':
    case 'shiftsStock':
      return [words.text(reason.type, { card })];
    case 'neededInColumn':
      return [words.text(reason.type, { card, holder: words.card(reason.holder) })];
    case 'tooSoon': {
      const rivals = words.join(reason.rivals.map((rival) => words.card(rival)));
      return [words.text(reason.type, { card, count: reason.unseen }), rivals && words.text('rivals', { rivals })];
    }
    case 'needless':
      return [
        words.text(reason.type, { card, frees: words.card(reason.frees) }),
        reason.covered !== null && words.text('alsoCovered', { card: words.card(reason.covered) }),
      ];
  }
}

export function describeReason(words: Words, { reason }: Mistake): string {
  const draws = 'draws' in reason && reason.draws > 0 && words.text('takesDraws', { count: reason.draws });
  return [...claimsOf(words, reason), draws].filter(Boolean).join(' ');
}

export const nameMistake = (words: Words, { move, played, view }: Mistake): string =>
  words.text('mistakeAt', { count: move, move: describeMove(words, view.position, played) });

export function describeLoss(words: Words, measure: Measure, mistake: Mistake): string {
  const fall = formatFall(words, measure, mistake.chances.best, mistake.chances.played);
  if (measure === 'win') return words.text('chanceFell', { fall });
  return words.text('cardsFell', { fall, count: Math.round(scoreFor(52 * costOf(mistake)) - scoreFor(0)) });
}

/** A step of a line, and how many of the line's moves are made once it is. */
export interface Stop {
  made: number;
  text: string;
}

/** Each play is a step, and so is each row of draws, which ends where one sends a card home. */
export function stopsOf(words: Words, start: Position, line: Move[]): Stop[] {
  const stops: Stop[] = [];
  let position = start;
  for (const [index, move] of line.entries()) {
    const count = index + 1 - (stops.at(-1)?.made ?? 0);
    const text = count > 1 ? words.text('drawTimes', { count }) : describeMove(words, position, move);
    const { position: after, steps } = playLegal(position, move);
    const setOff = move.type === 'draw' && steps.length > 1 && describeStep(words, steps[1]);
    if (move.type !== 'draw' || line[index + 1]?.type !== 'draw' || setOff) {
      stops.push({ made: index + 1, text: words.join([text, setOff]) });
    }
    position = after;
  }
  return stops;
}

export function describeJudgement(words: Words, measure: Measure, mistake: Mistake, judgement: Judgement): string {
  const { verdict, chance } = judgement;
  if (verdict === 'unsure') return words.text('practiceUnsure');
  const [figure, best] = [chance, mistake.chances.best].map((each) => formatFigure(words, measure, each));
  return words.text(verdict === 'keeps' ? 'practiceKeeps' : 'practiceLoses', { figure, best });
}
