// A review in words: its summary, the luck of the cards, and what only hindsight knows.
import type { Mistake } from '../../coach/review/mistakes.js';
import { MAX_REVIEWED_MOVES, type ReviewProgress } from '../../coach/review/review.js';
import type { Snapshot } from '../../game/snapshot.js';
import type { Words } from '../../lang/words.js';
import { describeLoss, formatFall, formatFigure, nameMistake, stopsOf } from './mistakes.js';

export function offersReview(snapshot: Snapshot): boolean {
  const { settings, replay, state } = snapshot;
  // A review is about winning, which need not be a puzzle's goal.
  const isAllowed = !snapshot.puzzle && (settings.hints !== 'off' || snapshot.isOver);
  return isAllowed && (replay?.length ?? state.moves) <= MAX_REVIEWED_MOVES;
}

type Luck = ReviewProgress['luck'][number];

export function describeLuck(words: Words, { measure }: ReviewProgress, { move, cards, before, after }: Luck): string {
  return words.text(after < before ? 'badLuckAt' : 'goodLuckAt', {
    count: move,
    cards: words.join(cards.map((card) => words.card(card))),
    fall: formatFall(words, measure, before, after),
  });
}

const worstLuckIn = ({ luck }: ReviewProgress): Luck | undefined =>
  luck.filter(({ before, after }) => after < before).sort((a, b) => b.before - b.after - (a.before - a.after))[0];

/** Leads with whichever cost most: the player's decisions, or the cards. Nothing is said until all is judged. */
export function summaryOf(words: Words, review: ReviewProgress): string[] {
  const { stage, mistakes, costs, chances, measure } = review;
  if (stage !== 'done') return [];
  const [worst] = mistakes as (Mistake | undefined)[];
  const luck = worstLuckIn(review);
  const doubt = chances.includes(null) ? [words.text('notAllJudged')] : [];
  if (luck && (!worst || costs.luck > costs.decisions)) {
    return [words.text(worst ? 'luckCostMost' : 'onlyLuck'), describeLuck(words, review, luck), ...doubt];
  }
  if (!worst) return [words.text('noMistake'), ...doubt];
  return [
    words.text(review.isWon ? 'wonDespite' : 'decisionsCostMost'),
    `${words.sentence([nameMistake(words, worst)])} ${describeLoss(words, measure, worst)}`,
    ...doubt,
  ];
}

/** What is known only by seeing every card. The casino is not about winning, so it has none. */
export function hindsightOf(words: Words, { hindsight, lastWinnable, isWon, measure }: ReviewProgress): string[] {
  if (!hindsight || measure === 'cards' || isWon) return [];
  const { deal, loss } = hindsight;
  if (deal !== 'winnable') return [words.text(deal === 'unknown' ? 'dealUnsure' : 'neverWinnable')];
  if (!loss || !lastWinnable) return [words.text('notLostYet')];
  const moves = stopsOf(words, lastWinnable, loss.instead).map(({ text }) => text);
  return [
    words.text(loss.isProved ? 'lostAt' : 'doubtfulAt', { count: loss.move }),
    words.text('instead', { move: words.join(moves, 'semicolon') }),
  ];
}

export function speakReview(words: Words, review: ReviewProgress): string {
  const hindsight = hindsightOf(words, review);
  return [...summaryOf(words, review), ...(hindsight.length ? [`${words.text('hindsight')}:`, ...hindsight] : [])].join(
    ' ',
  );
}

/** The graph's figure at one position. */
export function describeFigure(words: Words, { measure, chances }: ReviewProgress, moves: number): string {
  const chance = moves < chances.length ? formatFigure(words, measure, chances[moves]) : '…';
  return words.text(moves ? 'chanceAfter' : 'chanceAtDeal', { count: moves, chance });
}

/** The graph in words: each move at which the figure that is shown changes. */
export function turnsOfChance(words: Words, review: ReviewProgress): { moves: number; text: string }[] {
  const shown = review.chances.map((chance) => formatFigure(words, review.measure, chance));
  return shown.flatMap((figure, moves) => {
    const luck = review.luck.find(({ move }) => move === moves);
    if (luck) return [{ moves, text: describeLuck(words, review, luck) }];
    return figure === shown[moves - 1] ? [] : [{ moves, text: describeFigure(words, review, moves) }];
  });
}
