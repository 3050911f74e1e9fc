import { type FunctionalComponent, h } from '@stencil/core';
import { arrowBetween, middleOf } from '../../table/geometry/arrows.js';
import type { Box } from '../../table/geometry/layout.js';
import type { PlacedMark } from '../../table/geometry/marks.js';

/** In card widths. */
const [LINE, STAND_OFF, CORNER] = [0.045, 0.03, 0.1];

function ring({ x, y, width, height }: Box, cardWidth: number): Record<string, number> {
  const off = cardWidth * STAND_OFF;
  // Below a covered card's strip lies the next card's rank.
  const below = height < cardWidth ? -off : off;
  return { x: x - off, y: y - off, width: width + 2 * off, height: height + off + below, rx: cardWidth * CORNER };
}

interface PageMarksProps {
  marks: PlacedMark[];
  cardWidth: number;
  /** Without it, lengths are in pixels. */
  viewBox?: string;
}

/** A page's arrows and rings. Each has a dark edge, so that it shows on cards, on felt and on paper. */
export const PageMarks: FunctionalComponent<PageMarksProps> = ({ marks, cardWidth, viewBox }) =>
  marks.length > 0 && (
    <svg class="page-marks" viewBox={viewBox} style={{ '--line': `${cardWidth * LINE}px` }} aria-hidden="true">
      {marks.map(({ from, to }) =>
        to ? (
          <path
            key="arrow"
            class="page-arrow"
            part="mark arrow"
            d={arrowBetween(middleOf(from), middleOf(to), cardWidth, 0).outline}
          />
        ) : (
          <g key="ring" class="page-ring" part="mark ring">
            <rect {...ring(from, cardWidth)} />
            <rect {...ring(from, cardWidth)} />
          </g>
        ),
      )}
    </svg>
  );
