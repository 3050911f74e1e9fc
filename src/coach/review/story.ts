// What a finished review comes to: how the game went, and the habit that would have helped most.

import { groupBy } from '../../base/lists.js';
import { turningPointOf } from './findings.js';
import { costOf, type Mistake } from './mistakes.js';
import type { ReviewProgress } from './review.js';

/** `lost` gives no cause, since none stands out in what was judged. `unsure` is neither proved lost nor winnable. */
export type Ending = 'won' | 'winnable' | 'lostByDecisions' | 'lostByLuck' | 'lost' | 'unsure';

export const isAllJudged = ({ chances, decided }: ReviewProgress): boolean => ![...chances, ...decided].includes(null);

const costOfAll = (mistakes: Mistake[]): number => mistakes.reduce((sum, mistake) => sum + costOf(mistake), 0);

/** The mistakes that had a part in a loss, the losing move first. One whose better line loses too had none. */
export function mistakesBeforeLoss(review: ReviewProgress): Mistake[] {
  const isLoss = ({ move }: Mistake): number => Number(move === review.hindsight?.loss?.move);
  const costly = review.mistakes.filter((mistake) => isLoss(mistake) || !wouldStillLose(review, mistake));
  return costly.sort((one, other) => isLoss(other) - isLoss(one));
}

export function endingOf(review: ReviewProgress): Ending {
  const { isWon, hindsight, chances, costs } = review;
  if (isWon) return 'won';
  if (hindsight?.deal === 'unwinnable') return 'lostByLuck';
  const untraced = hindsight?.isLost ? 'lost' : 'unsure';
  if (hindsight?.deal !== 'winnable') return untraced;
  const { loss } = hindsight;
  if (!loss) return 'winnable';
  if (!loss.isProved) return untraced;
  const costly = mistakesBeforeLoss(review);
  if (costly.some(({ move }) => move === loss.move)) return 'lostByDecisions';
  if (!isAllJudged(review)) return 'lost';
  // The game is lost, so whatever chance is left on the graph is bad luck that has yet to show.
  if (costOfAll(costly) > Math.max(costs.luck + (chances.at(-1) ?? 0), 0)) return 'lostByDecisions';
  return costly.length > 0 || turningPointOf(review)?.cause === 'luck' ? 'lostByLuck' : 'lost';
}

/** Whether the better line would have lost as well, with the cards as they lay. */
export const wouldStillLose = ({ hindsight, measure }: ReviewProgress, { move, isFutile }: Mistake): boolean =>
  measure === 'win' &&
  (isFutile || hindsight?.deal === 'unwinnable' || (hindsight?.loss?.isProved === true && hindsight.loss.move < move));

export type Habit = 'count' | 'keep' | 'look' | 'wait';

function habitFor({ reason, played, view }: Mistake): Habit | undefined {
  if (reason.type === 'noCause') return undefined;
  if (played.type === 'draw') return 'look';
  // Only a stock that is drawn in threes can be counted.
  if (reason.type === 'shiftsStock') return view.position.rules.draw === 3 ? 'count' : undefined;
  return played.to === 'foundation' ? 'keep' : 'wait';
}

/** The habit against the mistakes that cost most between them. */
export function habitOf({ mistakes }: ReviewProgress): Habit | undefined {
  const groups = [...groupBy(mistakes.filter(habitFor), (mistake) => `${habitFor(mistake)}`).values()];
  const costliest = groups.sort((one, other) => costOfAll(other) - costOfAll(one)).at(0);
  return costliest && habitFor(costliest[0]);
}
