import { type FunctionalComponent, h } from '@stencil/core';
import type { Words } from '../../../lang/words.js';
import type { ReviewProgress } from '../../../coach/review.js';
import { graphOf, movesAt, xOf, yOf } from '../../../table/graph.js';
import { formatChance, summaryOf, turnsOfChance } from '../../../table/review-texts.js';
import type { Send } from '../../../table/intents.js';
import { Button } from './button';

interface ReviewProps {
  words: Words;
  review: ReviewProgress;
  send: Send;
}

const Findings: FunctionalComponent<ReviewProps> = ({ words, review, send }) => {
  const summary = summaryOf(words, review);
  if (!summary) return <p key={review.stage}>{review.stage === 'running' && words.text('thinking')}</p>;
  const { deal, course, blame } = summary;
  const turningPoint = review.findings?.turningPoint;
  return (
    <div key="findings" class="findings">
      <h3>{deal}</h3>
      {course.map((text) => (
        <p>{text}</p>
      ))}
      {blame && (
        <p class={`blame blame-${blame.cause}`}>
          <b>{blame.title}</b> {blame.text}
        </p>
      )}
      {turningPoint && (
        <Button
          kind="primary"
          label={words.text('showTurningPoint')}
          onPress={() => send({ type: 'lookAt', moves: turningPoint.move - 1 })}
        />
      )}
    </div>
  );
};

/** For the eye and the pointer. The list below it serves everyone. */
const Graph: FunctionalComponent<ReviewProps> = ({ words, review, send }) => {
  const { line, area, doubt } = graphOf(review);
  const turningPoint = review.findings?.turningPoint;
  const press = ({ currentTarget, clientX }: MouseEvent): void => {
    const { x, width } = (currentTarget as Element).getBoundingClientRect();
    send({ type: 'lookAt', moves: movesAt(review, (100 * (clientX - x)) / width) });
  };
  return (
    <div class="graph" dir="ltr" aria-hidden="true">
      <div class="graph-scale">
        {[1, 0.5, 0].map((chance) => (
          <span>{formatChance(words, chance)}</span>
        ))}
      </div>
      <div class="graph-plot" part="graph" onClick={press}>
        <svg viewBox="0 0 100 100" preserveAspectRatio="none">
          <path class="graph-doubt" d={doubt} />
          <path class="graph-area" d={area} />
          <path class="graph-rule" d="M0 50h100" />
          <path class="graph-line" d={line} />
        </svg>
        {turningPoint && (
          <span
            class={`graph-turning-point blame-${turningPoint.cause}`}
            style={{
              left: `${xOf(review, turningPoint.move - 1)}%`,
              '--level': `${yOf(review.chances[turningPoint.move - 1] ?? 1)}%`,
            }}
          />
        )}
      </div>
      <div class="graph-axis">
        <span>{words.text('start')}</span>
        <span dir="auto">{words.text('moveNumber', { count: review.moves })}</span>
      </div>
    </div>
  );
};

/** The button keeps its node as it turns from stopping to going on, and so keeps focus. */
const Progress: FunctionalComponent<ReviewProps> = ({ words, review, send }) => {
  const { stage, findings, chances, moves } = review;
  if (stage === 'done') return null;
  const isRunning = stage === 'running';
  return (
    <div key="progress" class="review-progress">
      <progress aria-label={words.text('review')} max={moves + 2} value={chances.length + (findings ? 1 : 0)} />
      <Button
        label={words.text(isRunning ? 'stop' : 'resume')}
        onPress={() => send({ type: isRunning ? 'stopReview' : 'review' })}
      />
    </div>
  );
};

export const Review: FunctionalComponent<ReviewProps> = (props) => {
  const { words, review, send } = props;
  return [
    <Findings {...props} />,
    <div key="chances" class="chances">
      <h3>{words.text('chanceTitle')}</h3>
      <Graph {...props} />
      <Progress {...props} />
      <details key="in words">
        <summary>{words.text('graphInWords')}</summary>
        <ol>
          {turnsOfChance(words, review).map(({ moves, text }) => (
            <li key={moves}>
              <Button label={text} onPress={() => send({ type: 'lookAt', moves })} />
            </li>
          ))}
        </ol>
      </details>
    </div>,
  ];
};
