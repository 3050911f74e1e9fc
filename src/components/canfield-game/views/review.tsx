import { type FunctionalComponent, h } from '@stencil/core';
import type { ReviewProgress } from '../../../coach/review/review.js';
import { formatFall, nameMistake } from '../../../table/text/mistakes.js';
import { describeLuck, hindsightOf, summaryOf, turnsOfChance } from '../../../table/text/review.js';
import { inPlayOrder, mistakeAt, placeIn } from '../../../table/text/teaching.js';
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

const Summary: FunctionalComponent<ReviewProps> = ({ words, review }) => {
  const [lead, ...rest] = summaryOf(words, review);
  if (!lead) return <p key={review.stage}>{review.stage === 'running' && words.text('thinking')}</p>;
  return (
    <section key="summary" class="summary">
      <h3>{lead}</h3>
      {rest.map((text) => (
        <p>{text}</p>
      ))}
    </section>
  );
};

const Mistakes: FunctionalComponent<ReviewProps> = ({ words, review, send }) => {
  const all = inPlayOrder(review.mistakes);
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
      <Button
        kind="primary"
        label={words.text('practise')}
        onPress={() => send({ type: 'practise', mistake: all[0] })}
      />
    </section>
  );
};

const Hindsight: FunctionalComponent<ReviewProps> = ({ words, review, send }) => {
  const lines = hindsightOf(words, review);
  const loss = review.hindsight?.loss;
  if (!lines.length) return null;
  return (
    <section key="hindsight" class="hindsight">
      <h3>{words.text('hindsight')}</h3>
      <p>{lines.join(' ')}</p>
      {loss && (
        <Button label={words.text('showTurningPoint')} onPress={() => send({ type: 'seek', moves: loss.move - 1 })} />
      )}
    </section>
  );
};

const Findings: FunctionalComponent<ReviewProps> = (props) => {
  const { words, snapshot, review, send } = props;
  const mistake = mistakeAt(snapshot);
  const luck = !snapshot.lesson && review.luck.find(({ move }) => move === placeIn(snapshot));
  return [
    mistake && <MistakeCard {...props} mistake={mistake} />,
    luck && (
      <p key={`luck ${luck.move}`} class="lesson luck">
        {describeLuck(words, review, luck)}
      </p>
    ),
    <Summary {...props} />,
    <Mistakes {...props} />,
    <Hindsight {...props} />,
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
    <section key="review" class="review" part="review" aria-labelledby="review-title" inert={props.isCovered}>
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
