import { type FunctionalComponent, h } from '@stencil/core';
import { betterLineOf, playedLineOf } from '../../../coach/review/branches.js';
import type { Mistake } from '../../../coach/review/mistakes.js';
import type { ReviewProgress } from '../../../coach/review/review.js';
import { threesOf } from '../../../coach/review/threes.js';
import type { Practice as PracticeLesson } from '../../../game/state.js';
import { describeJudgement, nameMistake } from '../../../table/text/mistakes.js';
import { explainMistake, toPractise } from '../../../table/text/teaching.js';
import { Pass, Steps } from './branch';
import { Button } from './button';
import { Icon } from './icons';
import type { ViewProps } from './props.js';

type LessonProps = ViewProps & { review: ReviewProgress };

export const MistakeCard: FunctionalComponent<LessonProps & { mistake: Mistake }> = (props) => {
  const { words, review, mistake } = props;
  const threes = threesOf(mistake);
  const explanation = explainMistake(words, review, mistake);
  return (
    <section key={`mistake ${mistake.move}`} class="lesson">
      <h3>{nameMistake(words, mistake)}</h3>
      <p key={explanation}>{explanation}</p>
      {threes && (
        <div class="passes">
          {(['betterLine', 'playedLine'] as const).map((kind) => (
            <Pass words={words} kind={kind} threes={threes[kind]} wanted={threes.card} />
          ))}
          <small>{words.text('threes')}</small>
        </div>
      )}
      <div key="lines" class="lines">
        <Steps {...props} branch={betterLineOf(mistake)} />
        {mistake.refutation && <Steps {...props} branch={playedLineOf(mistake)} />}
      </div>
    </section>
  );
};

export const Practice: FunctionalComponent<LessonProps & { lesson: PracticeLesson }> = (props) => {
  const { words, review, lesson, send } = props;
  const { mistake, judgement } = lesson;
  const all = toPractise(review.mistakes);
  const next = all.find(({ move }) => move > mistake.move);
  const isKept = judgement?.verdict === 'keeps';
  const isDecided = isKept || judgement?.verdict === 'loses';
  const text = describeJudgement(words, review.measure, lesson);
  return (
    <section key={`practice ${mistake.move}`} class="lesson practice">
      <h3>{words.text('practiceTitle', { count: all.indexOf(mistake) + 1, total: all.length })}</h3>
      <p key={text} class={isDecided ? `sign sign-${isKept ? 'better' : 'played'}` : undefined}>
        {isDecided && <Icon name={isKept ? 'won' : 'close'} />}
        {text}
      </p>
      <div class="buttons">
        {lesson.tried.length > 0 && (
          <Button
            key="again"
            kind={isKept || !judgement || judgement.verdict === 'goesOn' ? 'plain' : 'primary'}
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
