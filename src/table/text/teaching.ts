// What the table shows and says at a review's mistakes: arrows, steps through the better line, and practice.
import type { Mistake } from '../../coach/review/mistakes.js';
import type { ReviewProgress } from '../../coach/review/review.js';
import { wouldStillLose } from '../../coach/review/story.js';
import { liftRefusal, type Move } from '../../engine/moves.js';
import type { PlayerIntent } from '../../game/intents.js';
import type { Snapshot } from '../../game/snapshot.js';
import type { Lesson } from '../../game/state.js';
import type { Words } from '../../lang/words.js';
import { describeJudgement, describeLoss, describePlay, describeReason, nameMistake, stopsOf } from './mistakes.js';
import { describeLuck } from './review.js';

export const inPlayOrder = (mistakes: Mistake[]): Mistake[] => [...mistakes].sort((a, b) => a.move - b.move);

/** A better line that only draws leaves no play to find. */
export const toPractise = (mistakes: Mistake[]): Mistake[] =>
  inPlayOrder(mistakes).filter(({ instead, keyMove }) =>
    instead.slice(0, keyMove + 1).some(({ type }) => type === 'play'),
  );

/** Where a replay is in its own game, while the table may show a line that branches off there. */
export const placeIn = ({ lesson, state }: Snapshot): number => (lesson ? lesson.at : state.moves);

/** The mistake that is about to be made, or else the one that has just been. At the end, the summary leads. */
export function mistakeAt(snapshot: Snapshot): Mistake | undefined {
  const find = (number: number): Mistake | undefined => snapshot.review?.mistakes.find(({ move }) => move === number);
  const { lesson } = snapshot;
  const place = placeIn(snapshot);
  if (lesson?.type === 'branch' && lesson.branch.kind === 'winningLine') return undefined;
  return place === snapshot.review?.moves ? undefined : (find(place + 1) ?? find(place));
}

export interface Arrow {
  move: Move;
  kind: 'played' | 'better' | 'plain';
}

export function arrowsOf(snapshot: Snapshot): Arrow[] {
  const { lesson, review } = snapshot;
  if (!review || lesson?.type === 'practice') return [];
  if (lesson) {
    const { kind, moves, blocked } = lesson.branch;
    // A card that does not come up has no place on the table for an arrow to start from.
    const { position } = snapshot.state;
    const isInReach = blocked?.type === 'play' && !liftRefusal(position, blocked.card);
    const move = moves.at(lesson.made) ?? (isInReach ? blocked : undefined);
    if (!move) return [];
    if (kind !== 'playedLine') return [{ move, kind: 'better' }];
    return [{ move, kind: lesson.made < moves.length ? 'plain' : 'played' }];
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

/** One step through whatever is on the table: the game, or a line. */
export function stepOf(words: Words, snapshot: Snapshot, direction: 1 | -1): PlayerIntent | undefined {
  const { lesson, replay = [], state } = snapshot;
  if (lesson?.type === 'practice') return undefined;
  if (!lesson) {
    const moves = state.moves + direction;
    return moves < 0 || moves > replay.length ? undefined : { type: 'seek', moves };
  }
  const { branch } = lesson;
  const stops = [0, ...stopsOf(words, branch.start, branch.moves).map(({ made }) => made)];
  const made = stops[stops.indexOf(lesson.made) + direction] as number | undefined;
  return made === undefined ? undefined : { type: 'showBranch', branch, made };
}

/** Why a move was a mistake, and what it cost. */
export function explainMistake(words: Words, review: ReviewProgress, mistake: Mistake): string {
  const told = `${describeReason(words, mistake)} ${describeLoss(words, review.measure, mistake)}`;
  return wouldStillLose(review, mistake) ? `${told} ${words.text('lostAnyway')}` : told;
}

export const describeBlocked = (words: Words, move: Move): string =>
  words.text('blocked', { move: describePlay(words, move) });

/** The line that is shown and its last step, for the row under the table. */
export function describePlace(words: Words, lesson: Lesson): string {
  if (lesson.type === 'practice') return words.text('practice');
  const { kind, start, moves, blocked } = lesson.branch;
  if (blocked && lesson.made === moves.length) return describeBlocked(words, blocked);
  return `${words.text(kind)}: ${stopsOf(words, start, moves.slice(0, lesson.made)).at(-1)?.text}`;
}

/** What the review has to say of the position that is shown, for a screen reader. */
export function speakLesson(words: Words, snapshot: Snapshot): string {
  const { review, lesson } = snapshot;
  if (!review) return '';
  if (lesson?.type === 'practice') return lesson.judgement ? describeJudgement(words, review.measure, lesson) : '';
  if (lesson) {
    const { moves, blocked } = lesson.branch;
    return blocked && lesson.made === moves.length ? words.sentence([describeBlocked(words, blocked)]) : '';
  }
  const luck = review.luck.find(({ move }) => move === placeIn(snapshot));
  const mistake = review.mistakes.find(({ move }) => move === placeIn(snapshot) + 1);
  const told = mistake && [
    `${words.text('mistakeNext')} ${words.sentence([nameMistake(words, mistake)])}`,
    explainMistake(words, review, mistake),
  ];
  return [...(luck ? [describeLuck(words, review, luck)] : []), ...(told ?? [])].join(' ');
}
