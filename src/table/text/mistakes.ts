// A mistake in words: what it cost, why it was one, and the better line.
import { costOf, type Mistake } from '../../coach/review/mistakes.js';
import { type Move, playLegal } from '../../engine/moves.js';
import type { Position } from '../../engine/position.js';
import type { Practice } from '../../game/state.js';
import { scoreFor } from '../../journal/attempt.js';
import type { Words } from '../../lang/words.js';
import type { Measure } from '../../solver/estimate/measure.js';
import type { Reason } from '../../solver/estimate/refute.js';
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

/** A play by its card alone, for where it is not legal. */
export function describePlay(words: Words, move: Move): string {
  if (move.type === 'draw') return words.text('draw');
  const card = words.card(move.card);
  return move.to === 'foundation'
    ? words.text('wentHome', { card })
    : words.text('moved', { card, pile: words.pile(move.to) });
}

export function describeReason(words: Words, { reason }: { reason: Reason }): string {
  if (reason.type === 'noCause') return words.text(reason.type);
  const card = reason.card && words.card(reason.card);
  if (reason.type !== 'unseenCause') {
    const onto = 'onto' in reason ? words.card(reason.onto) : undefined;
    return words.text(reason.type, { card, onto, holder: onto });
  }
  const rivals = words.join(reason.rivals.map((rival) => words.card(rival)));
  const tooSoon = card && reason.inStock > 0 && words.text('tooSoon', { card, count: reason.inStock });
  return [words.text(reason.type), tooSoon, rivals && words.text('rivals', { rivals })].filter(Boolean).join(' ');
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

/** A line as far as its first play. */
export function describeOpening(words: Words, start: Position, line: Move[]): string {
  const opening = line.slice(0, line.findIndex(({ type }) => type === 'play') + 1 || undefined);
  return words.join(
    stopsOf(words, start, opening).map(({ text }) => text),
    'semicolon',
  );
}

/** What practice says after so many moves. */
export function describeJudgement(words: Words, measure: Measure, { mistake, tried, judgement }: Practice): string {
  if (!judgement) return words.text('thinking');
  if (!('best' in judgement)) {
    if (judgement.verdict === 'unsure') return words.text('practiceUnsure');
    return words.text(tried.length ? 'practiceGoesOn' : 'practicePrompt', { count: mistake.move });
  }
  const { chance, reason } = judgement;
  const [figure, best] = [chance, judgement.best].map((each) => formatFigure(words, measure, each));
  if (!reason) return words.text('practiceKeeps', { figure });
  return `${words.text('practiceLoses', { figure, best })} ${describeReason(words, { reason })}`;
}
