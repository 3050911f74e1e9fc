// A review in words: its summary, the luck of the cards, and what only hindsight knows.
import { winningLineOf } from '../../coach/review/branches.js';
import { turningPointOf } from '../../coach/review/findings.js';
import { MAX_REVIEWED_MOVES, type ReviewProgress } from '../../coach/review/review.js';
import { endingOf, habitOf, isAllJudged, mistakesBeforeLoss, wouldStillLose } from '../../coach/review/story.js';
import type { Snapshot } from '../../game/snapshot.js';
import type { TextKey, Words } from '../../lang/words.js';
import { clearChange } from '../../solver/estimate/measure.js';
import { describeLoss, describeOpening, formatFall, formatFigure, nameMistake } from './mistakes.js';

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

/** The casino is about cards, so its story is what came home against what could be expected. */
function tellOfCards(words: Words, review: ReviewProgress): string[] {
  const { cardsHome, chances, costs } = review;
  const [first] = chances;
  const lead = words.sentence([words.text('cardsHome', { count: cardsHome })]);
  if (first === null) return [lead];
  const isClear = isAllJudged(review) && Math.abs(costs.luck) >= clearChange('cards', first);
  const figure = formatFigure(words, 'cards', Math.abs(costs.luck));
  return [
    lead,
    words.text('expectedAtDeal', { figure: formatFigure(words, 'cards', first) }),
    ...(isClear ? [words.text(costs.luck > 0 ? 'luckHurt' : 'luckHelped', { figure })] : []),
  ];
}

function tellOfEnding(words: Words, review: ReviewProgress): string[] {
  const { hindsight, mistakes } = review;
  const say = (...keys: TextKey[]): string[] => keys.map((key) => words.text(key));
  const ending = endingOf(review);
  switch (ending) {
    case 'won':
      return say(mistakes.length ? 'wonDespite' : 'replayWon');
    case 'winnable': {
      const win = winningLineOf(review);
      const next = win ? [words.text('winGoesOn', { move: describeOpening(words, win.start, win.moves) })] : [];
      return [...say('stillWinnable'), ...next];
    }
    case 'lostByLuck': {
      if (hindsight?.needsAutoPlayOff) return say('needsAutoPlayOff');
      if (hindsight?.deal === 'unwinnable') return say(ending, 'neverWinnable');
      const luck = worstLuckIn(review);
      const turn = turningPointOf(review);
      const excuse = turn?.cause === 'luck' ? [words.text('noWayToKnow', { count: turn.move })] : [];
      return [...say(ending), ...excuse, ...(luck ? [describeLuck(words, review, luck)] : [])];
    }
    case 'lostByDecisions':
      return say(ending);
    case 'lost':
      return say('lostFromHere');
    case 'unsure':
      return say('unknown');
  }
}

/** Leads with what happened, and then tells of the decisions. Nothing is said until the review is done. */
export function summaryOf(words: Words, review: ReviewProgress): string[] {
  const { stage, mistakes, measure } = review;
  if (stage !== 'done') return [];
  const isToBlame = measure === 'win' && endingOf(review) === 'lostByDecisions';
  const worst = (isToBlame ? mistakesBeforeLoss(review) : mistakes).at(0);
  const told = measure === 'cards' ? tellOfCards(words, review) : tellOfEnding(words, review);
  if (worst) {
    const named = `${words.sentence([nameMistake(words, worst)])} ${describeLoss(words, measure, worst)}`;
    told.push(isToBlame ? named : words.text('worstMistake', { mistake: named }));
    if (!isToBlame && wouldStillLose(review, worst)) told.push(words.text('lostAnyway'));
  }
  if (isAllJudged(review)) return worst ? told : [...told, words.text('noMistake')];
  const hasRest = !worst && review.chances.some((chance) => chance !== null);
  return [...told, words.text('notAllJudged'), ...(hasRest ? [words.text('noMistakeElsewhere')] : [])];
}

const HABIT_TEXTS = { count: 'habitCount', keep: 'habitKeep', look: 'habitLook', wait: 'habitWait' } as const;

export function describeHabit(words: Words, review: ReviewProgress): string | undefined {
  const habit = review.stage === 'done' ? habitOf(review) : undefined;
  return habit && words.text(HABIT_TEXTS[habit]);
}

/** Where a game that could be won was lost, which only seeing every card tells. The casino is not about winning. */
export function hindsightOf(words: Words, review: ReviewProgress): string[] {
  const [loss, win] = [review.hindsight?.loss, winningLineOf(review)];
  if (!loss || !win) return [];
  return [
    words.text(loss.isProved ? 'lostAt' : 'doubtfulAt', { count: loss.move }),
    words.text('instead', { move: describeOpening(words, win.start, win.moves) }),
  ];
}

export function speakReview(words: Words, review: ReviewProgress): string {
  const titled = (title: TextKey, text?: string): string[] => (text ? [`${words.text(title)}: ${text}`] : []);
  return [
    ...summaryOf(words, review),
    ...titled('hindsight', hindsightOf(words, review).join(' ')),
    ...titled('habit', describeHabit(words, review)),
  ].join(' ');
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
