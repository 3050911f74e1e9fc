import { type FunctionalComponent, h } from '@stencil/core';
import { winningLineOf } from '../../../coach/review/branches.js';
import type { ReviewProgress } from '../../../coach/review/review.js';
import { habitOf } from '../../../coach/review/story.js';
import { mayDeal } from '../../../settings/choices.js';
import { formatFall, nameMistake, stopsOf } from '../../../table/text/mistakes.js';
import { describeHabit, describeLuck, hindsightOf, summaryOf, turnsOfChance } from '../../../table/text/review.js';
import { inPlayOrder, mistakeAt, placeIn, toPractise } from '../../../table/text/teaching.js';
import { Steps } from './branch';
import { Button } from './button';
import { Graph } from './graph';
import { MistakeCard, Practice } from './lesson';
import type { ViewProps } from './props.js';
import { MoveList } from './replay';

type ReviewProps = ViewProps & { review: ReviewProgress };

/** The button keeps its node as it turns from stopping to going on, and so keeps focus. */
const Progress: FunctionalComponent<ReviewProps> = ({ words, review, send }) => {
  const { stage, chances, moves } = review;
  if (stage === 'done') return null;
  const isRunning = stage === 'running';
  return (
    <div key="progress" class="review-progress">
      <progress aria-label={words.text('review')} max={moves + 2} value={chances.length} />
      <Button
        label={words.text(isRunning ? 'stop' : 'resume')}
        onPress={() => send({ type: isRunning ? 'stopReview' : 'reopenReview' })}
      />
    </div>
  );
};

const ShowWin: FunctionalComponent<ReviewProps> = ({ words, review, send }) => {
  const branch = winningLineOf(review);
  if (!branch) return null;
  const show = (): void =>
    send({ type: 'showBranch', branch, made: stopsOf(words, branch.start, branch.moves)[0].made });
  return <Button label={words.text('showWinningLine')} onPress={show} />;
};

const Summary: FunctionalComponent<ReviewProps> = (props) => {
  const { words, snapshot, review, send } = props;
  const { hindsight, measure } = review;
  const [lead, ...rest] = summaryOf(words, review);
  if (!lead) return <p key={review.stage}>{review.stage === 'running' && words.text('thinking')}</p>;
  return (
    <section key="summary" class="summary">
      <h3>{lead}</h3>
      {rest.map((text) => (
        <p>{text}</p>
      ))}
      {!hindsight?.loss && <ShowWin {...props} />}
      {hindsight?.needsAutoPlayOff && measure === 'win' && mayDeal(snapshot.settings) && (
        <Button label={words.text('withoutAutoPlay')} onPress={() => send({ type: 'dealWithoutAutoPlay' })} />
      )}
    </section>
  );
};

/** The slot is for the page's link to a lesson on that habit. */
const Habit: FunctionalComponent<ReviewProps> = ({ words, review }) => {
  const text = describeHabit(words, review);
  if (!text) return null;
  return (
    <section key="habit" class="habit">
      <h3>{words.text('habit')}</h3>
      <p>{text}</p>
      <slot name={`habit-${habitOf(review)}`} />
    </section>
  );
};

const Mistakes: FunctionalComponent<ReviewProps> = ({ words, review, send }) => {
  const all = inPlayOrder(review.mistakes);
  const [first] = toPractise(all);
  if (!all.length) return null;
  return (
    <section key="mistakes" class="mistakes">
      <ol aria-label={words.text('mistakes')}>
        {all.map((mistake) => (
          <li key={mistake.move}>
            <button class="button" part="button" onClick={() => send({ type: 'seek', moves: mistake.move - 1 })}>
              <span>{nameMistake(words, mistake)}</span>{' '}
              <small>{formatFall(words, review.measure, mistake.chances.best, mistake.chances.played)}</small>
            </button>
          </li>
        ))}
      </ol>
      {first && (
        <Button
          kind="primary"
          label={words.text('practise')}
          onPress={() => send({ type: 'practise', mistake: first })}
        />
      )}
    </section>
  );
};

const Hindsight: FunctionalComponent<ReviewProps> = (props) => {
  const { words, review, send } = props;
  const lines = hindsightOf(words, review);
  const loss = review.hindsight?.loss;
  if (!loss || !lines.length) return null;
  return (
    <section key="hindsight" class="hindsight">
      <h3>{words.text('hindsight')}</h3>
      <p>{lines.join(' ')}</p>
      <div class="buttons">
        <Button label={words.text('showTurningPoint')} onPress={() => send({ type: 'seek', moves: loss.move - 1 })} />
        <ShowWin {...props} />
      </div>
    </section>
  );
};

const Findings: FunctionalComponent<ReviewProps> = (props) => {
  const { words, snapshot, review, send } = props;
  const mistake = mistakeAt(snapshot);
  const { lesson } = snapshot;
  const luck = !lesson && review.luck.find(({ move }) => move === placeIn(snapshot));
  return [
    mistake && <MistakeCard {...props} mistake={mistake} />,
    lesson?.type === 'branch' && !mistake && (
      <section key="win" class="lesson winning">
        <Steps {...props} branch={lesson.branch} />
      </section>
    ),
    luck && (
      <p key={`luck ${luck.move}`} class="lesson luck">
        {describeLuck(words, review, luck)}
      </p>
    ),
    <Summary {...props} />,
    <Mistakes {...props} />,
    <Hindsight {...props} />,
    <Habit {...props} />,
    <details key="in words">
      <summary>{words.text('graphInWords')}</summary>
      <p>{words.text(review.measure === 'win' ? 'chanceHelp' : 'cardsHelp')}</p>
      <ol>
        {turnsOfChance(words, review).map(({ moves, text }) => (
          <li key={moves}>
            <Button label={text} onPress={() => send({ type: 'seek', moves })} />
          </li>
        ))}
      </ol>
    </details>,
    <MoveList words={words} snapshot={snapshot} onPick={(moves) => send({ type: 'seek', moves })} />,
  ];
};

/** It stands beside the table or below it, and never over it. */
export const Review: FunctionalComponent<ReviewProps & { isCovered: boolean }> = (props) => {
  const { words, snapshot, send } = props;
  const { lesson } = snapshot;
  const isPractice = lesson?.type === 'practice';
  return (
    <section
      key="review"
      class={{ review: true, teaching: Boolean(lesson ?? mistakeAt(snapshot)) }}
      part="review"
      aria-labelledby="review-title"
      inert={props.isCovered}
    >
      <div class="review-heading">
        <h2 id="review-title">{words.text('reviewGame')}</h2>
        <Progress {...props} />
        <Button
          key="close"
          kind="icon-only"
          icon="close"
          label={words.text('backToGame')}
          onPress={() => send({ type: 'stopLookingBack' })}
        />
      </div>
      {!isPractice && <Graph {...props} />}
      <div key="body" class="review-body" role="group" aria-labelledby="review-title" tabindex="0">
        {isPractice ? <Practice {...props} lesson={lesson} /> : <Findings {...props} />}
      </div>
    </section>
  );
};
