import { type FunctionalComponent, h } from '@stencil/core';
import type { Mistake } from '../../../coach/review/mistakes.js';
import type { ReviewProgress } from '../../../coach/review/review.js';
import type { Lesson } from '../../../game/state.js';
import { describeJudgement, describeLoss, describeReason, nameMistake, stopsOf } from '../../../table/text/mistakes.js';
import { inPlayOrder } from '../../../table/text/teaching.js';
import { Button } from './button';
import { Icon } from './icons';
import type { ViewProps } from './props.js';

type LessonProps = ViewProps & { review: ReviewProgress };

export const MistakeCard: FunctionalComponent<LessonProps & { mistake: Mistake }> = (props) => {
  const { words, snapshot, review, mistake, send } = props;
  const made = snapshot.lesson?.type === 'betterLine' ? snapshot.lesson.made : 0;
  return (
    <section key={`mistake ${mistake.move}`} class="lesson">
      <h3 class="sign sign-played">
        <Icon name="close" />
        {nameMistake(words, mistake)}
      </h3>
      <p>
        {describeReason(words, mistake)} {describeLoss(words, review.measure, mistake)}
      </p>
      <div class="better-line" role="group" aria-label={words.text('betterLine')}>
        <b class="sign sign-better">
          <Icon name="won" />
          {words.text('betterLine')}
        </b>
        {stopsOf(words, mistake.view.position, mistake.instead).map((stop) => (
          <button
            key={stop.made}
            class="button chip"
            part="button"
            aria-current={stop.made === made ? 'step' : undefined}
            onClick={() => send({ type: 'showBetterLine', mistake, made: stop.made === made ? 0 : stop.made })}
          >
            {stop.text}
          </button>
        ))}
      </div>
    </section>
  );
};

export const Practice: FunctionalComponent<LessonProps & { lesson: Extract<Lesson, { type: 'practice' }> }> = (
  props,
) => {
  const { words, review, lesson, send } = props;
  const { mistake, tried, judgement } = lesson;
  const all = inPlayOrder(review.mistakes);
  const next = all.find(({ move }) => move > mistake.move);
  const isKept = judgement?.verdict === 'keeps';
  const waiting = words.text(tried ? 'thinking' : 'practicePrompt', { count: mistake.move });
  const text = judgement ? describeJudgement(words, review.measure, mistake, judgement) : waiting;
  return (
    <section key={`practice ${mistake.move}`} class="lesson practice">
      <h3>{words.text('practiceTitle', { count: all.indexOf(mistake) + 1, total: all.length })}</h3>
      <p key={text} class={judgement ? `sign sign-${isKept ? 'better' : 'played'}` : undefined}>
        {judgement && judgement.verdict !== 'unsure' && <Icon name={isKept ? 'won' : 'close'} />}
        {text}
      </p>
      <div class="buttons">
        {judgement && (
          <Button
            key="again"
            kind={isKept ? 'plain' : 'primary'}
            label={words.text('tryDeal')}
            onPress={() => send({ type: 'practise', mistake })}
          />
        )}
        <Button
          key="show"
          label={words.text('showMe')}
          onPress={() => send({ type: 'seek', moves: mistake.move - 1 })}
        />
        <Button
          key="next"
          kind={isKept ? 'primary' : 'plain'}
          label={words.text(next ? 'nextMistake' : 'endPractice')}
          onPress={() => send(next ? { type: 'practise', mistake: next } : { type: 'seek', moves: mistake.move - 1 })}
        />
      </div>
    </section>
  );
};
