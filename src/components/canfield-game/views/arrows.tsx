import { type FunctionalComponent, h } from '@stencil/core';
import { arrowFor, besideCaptions } from '../../../table/geometry/arrows.js';
import type { Scene } from '../../../table/geometry/placement.js';
import type { Arrow } from '../../../table/text/teaching.js';

/** A cross and a tick tell the two apart without colour. */
const SIGNS = { played: 'M-4-4 4 4M4-4-4 4', better: 'M-5 0l3.5 4L5-4', plain: '' };
const SIDES = { played: -1, better: 1, plain: 0 } as const;

export const Arrows: FunctionalComponent<{ scene: Scene; arrows: Arrow[] }> = ({ scene, arrows }) =>
  arrows.length > 0 && (
    <svg class="arrows" style={{ clipPath: `path(evenodd, "${besideCaptions(scene.layout)}")` }}>
      {arrows.map(({ move, kind }) => {
        const { start, shaft, head } = arrowFor(scene, move, arrows.length > 1 ? SIDES[kind] : 0);
        const scale = Math.max(scene.layout.card.width / 60, 0.9);
        return (
          <g key={kind} class={`arrow arrow-${kind}`}>
            <path class="arrow-edge" d={shaft} />
            <path class="arrow-head" d={head} />
            <path class="arrow-shaft" d={shaft} />
            <g class="arrow-sign" transform={`translate(${start.x} ${start.y}) scale(${scale})`}>
              <circle r={kind === 'plain' ? 5 : 10} />
              <path d={SIGNS[kind]} />
            </g>
          </g>
        );
      })}
    </svg>
  );
