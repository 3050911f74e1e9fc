import { type FunctionalComponent, h } from '@stencil/core';
import { describeMarks } from '../../../table/geometry/marks.js';
import { describeGoal, describeMovesLeft } from '../../../table/text/puzzle.js';
import { Icon } from './icons';
import type { ViewProps } from './props.js';

const SIGNS = { open: 'flag', met: 'won', outOfMoves: 'close', stuck: 'close' } as const;

/** A band above the game, for the page's goal and its comments. Its marks are told here to a screen reader. */
export const Commentary: FunctionalComponent<Omit<ViewProps, 'send'>> = ({ words, snapshot }) => {
  const { puzzle, commentary } = snapshot;
  const { comment, longestComment, marks } = commentary;
  const [goal, movesLeft] = puzzle ? [describeGoal(words, puzzle), describeMovesLeft(words, puzzle)] : [];
  const told = describeMarks(words, marks).join(' ');
  return [
    (puzzle ?? longestComment) && (
      <div key="commentary" class="commentary" part="commentary">
        {puzzle && (
          <p class="goal" part="goal">
            <Icon name={SIGNS[puzzle.status]} />
            <b key={goal}>{goal}</b> {movesLeft && <span key={movesLeft}>{movesLeft}</span>}
          </p>
        )}
        {longestComment && (
          <p key="comment" class="comment" part="comment" data-longest={longestComment}>
            <span key={comment} dir="auto">
              {comment}
            </span>
          </p>
        )}
      </div>
    ),
    told && (
      <p key={told} class="visually-hidden">
        {told}
      </p>
    ),
  ];
};
