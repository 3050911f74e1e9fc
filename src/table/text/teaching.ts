// What the table shows and says at a review's mistakes: arrows, steps through the better line, and practice.
import type { Mistake } from '../../coach/review/mistakes.js';
import type { Move } from '../../engine/moves.js';
import type { PlayerIntent } from '../../game/intents.js';
import type { Snapshot } from '../../game/snapshot.js';
import type { Words } from '../../lang/words.js';
import { describeJudgement, describeLoss, describeReason, nameMistake, stopsOf } from './mistakes.js';
import { describeLuck } from './review.js';

export const inPlayOrder = (mistakes: Mistake[]): Mistake[] => [...mistakes].sort((a, b) => a.move - b.move);

/** Where a replay is in its own game, while the table may show a line that branches off there. */
export const placeIn = ({ lesson, state }: Snapshot): number => (lesson ? lesson.mistake.move - 1 : state.moves);

/** The mistake that is about to be made, or else the one that has just been. At the end, the summary leads. */
export function mistakeAt(snapshot: Snapshot): Mistake | undefined {
  const find = (number: number): Mistake | undefined => snapshot.review?.mistakes.find(({ move }) => move === number);
  const place = placeIn(snapshot);
  return place === snapshot.review?.moves ? undefined : (find(place + 1) ?? find(place));
}

export interface Arrow {
  move: Move;
  kind: 'played' | 'better';
}

export function arrowsOf(snapshot: Snapshot): Arrow[] {
  const { lesson, review } = snapshot;
  if (!review || lesson?.type === 'practice') return [];
  if (lesson) {
    return lesson.mistake.instead.slice(lesson.made, lesson.made + 1).map((move) => ({ move, kind: 'better' }));
  }
  const next = placeIn(snapshot) + 1;
  const loss = review.measure === 'win' ? review.hindsight?.loss : undefined;
  const shown = [...review.mistakes, ...(loss ? [loss] : [])].find(({ move }) => move === next);
  if (!shown) return [];
  return [
    { move: shown.played, kind: 'played' },
    { move: shown.instead[0], kind: 'better' },
  ];
}

/** One step through whatever is on the table: the game, or the better line. */
export function stepOf(words: Words, snapshot: Snapshot, direction: 1 | -1): PlayerIntent | undefined {
  const { lesson, replay = [], state } = snapshot;
  if (lesson?.type === 'practice') return undefined;
  if (!lesson) {
    const moves = state.moves + direction;
    return moves < 0 || moves > replay.length ? undefined : { type: 'seek', moves };
  }
  const { mistake } = lesson;
  const stops = [0, ...stopsOf(words, mistake.view.position, mistake.instead).map(({ made }) => made)];
  const made = stops[stops.indexOf(lesson.made) + direction] as number | undefined;
  return made === undefined ? undefined : { type: 'showBetterLine', mistake, made };
}

/** What the review has to say of the position that is shown, for a screen reader. */
export function speakLesson(words: Words, snapshot: Snapshot): string {
  const { review, lesson } = snapshot;
  if (!review || lesson?.type === 'betterLine') return '';
  const { measure } = review;
  if (lesson?.judgement) return describeJudgement(words, measure, lesson.mistake, lesson.judgement);
  if (lesson) return lesson.tried ? '' : words.text('practicePrompt', { count: lesson.mistake.move });
  const luck = review.luck.find(({ move }) => move === placeIn(snapshot));
  const mistake = review.mistakes.find(({ move }) => move === placeIn(snapshot) + 1);
  const told = mistake && [
    `${words.text('mistakeNext')} ${words.sentence([nameMistake(words, mistake)])}`,
    describeLoss(words, measure, mistake),
    describeReason(words, mistake),
  ];
  return [...(luck ? [describeLuck(words, review, luck)] : []), ...(told ?? [])].join(' ');
}
