import { type FunctionalComponent, h } from '@stencil/core';
import { type Branch, isSameBranch } from '../../../coach/review/branches.js';
import type { Threes } from '../../../coach/review/threes.js';
import { type Card, isRed, rankOf, suitOf } from '../../../engine/cards.js';
import type { Words } from '../../../lang/words.js';
import { positionAfter } from '../../../solver/estimate/lines.js';
import { stopsOf } from '../../../table/text/mistakes.js';
import { describeBlocked } from '../../../table/text/teaching.js';
import { pip } from '../../cards/pips.js';
import { Button } from './button';
import { Icon } from './icons';
import type { ViewProps } from './props.js';

const Title: FunctionalComponent<{ words: Words; kind: Branch['kind'] }> = ({ words, kind }) => (
  <b class={`sign sign-${kind === 'playedLine' ? 'played' : 'better'}`}>
    <Icon name={kind === 'playedLine' ? 'close' : 'won'} />
    {words.text(kind)}
  </b>
);

/** A line as a row of buttons, one for each step. */
export const Steps: FunctionalComponent<ViewProps & { branch: Branch }> = ({ words, snapshot, branch, send }) => {
  const { lesson } = snapshot;
  const { kind, start, moves, blocked } = branch;
  const made = lesson?.type === 'branch' && isSameBranch(lesson.branch, branch) ? lesson.made : 0;
  return (
    <div key={kind} class="steps" role="group" aria-label={words.text(kind)}>
      <Title words={words} kind={kind} />
      {stopsOf(words, start, moves).map((stop) => (
        <button
          key={stop.made}
          class="button chip"
          part="button"
          aria-current={stop.made === made ? 'step' : undefined}
          onClick={() => send({ type: 'showBranch', branch, made: stop.made === made ? 0 : stop.made })}
        >
          {stop.text}
        </button>
      ))}
      {blocked && <span class="chip blocked">{describeBlocked(words, blocked)}</span>}
    </div>
  );
};

interface PassProps {
  words: Words;
  kind: Branch['kind'];
  threes: Threes;
  wanted: Card;
}

/** One pass of the stock in small cards. A screen reader is told which of them land on top. */
export const Pass: FunctionalComponent<PassProps> = ({ words, kind, threes, wanted }) => {
  const tops = threes.map((cards) => cards.at(-1)).map((card) => (card ? words.card(card) : words.text('faceDown')));
  return (
    <div class="pass" role="img" aria-label={`${words.text(kind)}: ${words.join(tops)}`}>
      <Title words={words} kind={kind} />
      {threes.map((cards) => (
        <span class="three">
          {cards.map((card) =>
            card ? (
              <span class={{ [`small-card suit-${suitOf(card)}`]: true, red: isRed(card), wanted: card === wanted }}>
                {words.rankLetter(rankOf(card))}
                <svg viewBox="-6 -6 12 12">
                  <path d={pip(suitOf(card), 0, 0, 10)} />
                </svg>
              </span>
            ) : (
              <span class="small-card">?</span>
            ),
          )}
        </span>
      ))}
    </div>
  );
};

/** The rest of a review's line, in a band above a game that is being tried again. */
export const Guide: FunctionalComponent<ViewProps> = ({ words, snapshot: { guide }, send }) => {
  if (!guide) return null;
  const { branch, made } = guide;
  const stops = stopsOf(words, positionAfter(branch.start, branch.moves.slice(0, made ?? 0)), branch.moves.slice(made));
  return (
    <div key="guide" class="commentary guide" part="commentary">
      <Title words={words} kind={branch.kind} />
      <ol aria-label={words.text(branch.kind)} tabindex="0">
        {stops.map(({ text }, index) => (
          <li
            key={`${index} ${text}`}
            class="chip"
            aria-current={index === 0 && made !== undefined ? 'step' : undefined}
          >
            {text}
          </li>
        ))}
      </ol>
      <Button kind="icon-only" icon="close" label={words.text('close')} onPress={() => send({ type: 'closeGuide' })} />
    </div>
  );
};
