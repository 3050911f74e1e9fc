import { type FunctionalComponent, h, type VNode } from '@stencil/core';
import type { ReviewProgress } from '../../../coach/review/review.js';
import { ceilingOf, graphOf, movesAt, xOf, yOf } from '../../../table/geometry/graph.js';
import { formatFigure } from '../../../table/text/mistakes.js';
import { describeFigure } from '../../../table/text/review.js';
import { placeIn } from '../../../table/text/teaching.js';
import type { ViewProps } from './props.js';

/** For the eye and the pointer. The panel's lists serve everyone. */
export const Graph: FunctionalComponent<ViewProps & { review: ReviewProgress }> = (props) => {
  const { words, snapshot, review, send } = props;
  const { line, area, doubt } = graphOf(review);
  const ceiling = ceilingOf(review);
  const at = placeIn(snapshot);
  const press = ({ currentTarget, target, clientX }: MouseEvent): void => {
    const { x, width } = (currentTarget as Element).getBoundingClientRect();
    const marked = (target as HTMLElement).dataset.moves;
    send({ type: 'seek', moves: marked ? Number(marked) : movesAt(review, (100 * (clientX - x)) / width) });
  };
  const mark = (kind: string, moves: number, place: number, before: number, after: number): VNode => {
    const [top, bottom] = [Math.max(before, after), Math.min(before, after)].map((figure) => yOf(figure, ceiling));
    const style = { left: `${xOf(review, place)}%`, top: `${top}%`, height: `${bottom - top}%` };
    return <span class={`graph-mark graph-${kind}`} data-moves={moves} style={style} />;
  };
  const figure = describeFigure(words, review, at);
  return (
    <div key="graph" class="graph" aria-hidden="true">
      <p class="graph-title">
        <span>{words.text(review.measure === 'win' ? 'chanceTitle' : 'cardsTitle')}</span> <b key={figure}>{figure}</b>
      </p>
      <div class="graph-scale">
        {[ceiling, 0].map((each) => (
          <span>{review.measure === 'win' ? formatFigure(words, 'win', each) : Math.round(52 * each)}</span>
        ))}
      </div>
      <div class="graph-plot" part="graph" onClick={press}>
        <svg viewBox="0 0 100 100" preserveAspectRatio="none">
          <path class="graph-doubt" d={doubt} />
          <path class="graph-area" d={area} />
          <path class="graph-line" d={line} />
          <path class="graph-cursor" d={`M${xOf(review, at)} 0v100`} />
        </svg>
        {review.luck.map(({ move, before, after }) => mark('luck', move, move, before, after))}
        {review.mistakes
          .filter(({ move }) => move < review.chances.length)
          .map(({ move, chances }) => mark('mistake', move - 1, move - 0.5, chances.best, chances.played))}
      </div>
    </div>
  );
};
