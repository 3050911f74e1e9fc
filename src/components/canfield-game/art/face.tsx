import { type FunctionalComponent, h } from '@stencil/core';
import { type Card, isRed, rankOf, suitOf } from '../../../engine/cards.js';
import type { Layer } from './path.js';
import { picture } from './picture.js';
import { pip } from './suits.js';

interface Drawing {
  layers: Layer[];
  indexPip: string;
}

/** Working the paths out takes longer than a whole render. Nodes cannot be kept instead, since Stencil changes them. */
const drawings = new Map<Card, Drawing>();

function drawingOf(card: Card): Drawing {
  const drawing = drawings.get(card) ?? {
    layers: picture(rankOf(card), suitOf(card)),
    indexPip: pip(suitOf(card), 44, 15, isRed(card) ? 19 : 22),
  };
  drawings.set(card, drawing);
  return drawing;
}

const ARABIC_BLOCK = '\u0600';

/** The face of a card, with `rankLabel` as the rank in its index. It is decoration: the caller names the card. */
export const Face: FunctionalComponent<{ card: Card; rankLabel: string }> = ({ card, rankLabel }) => {
  const { layers, indexPip } = drawingOf(card);
  // Arabic letters hang below the baseline and Japanese ones fill the em, so both need more room than capitals.
  const isTall = rankLabel >= ARABIC_BLOCK;
  return (
    <svg class={{ [`face suit-${suitOf(card)}`]: true, red: isRed(card) }} viewBox="0 0 100 140" aria-hidden="true">
      <g transform="translate(50 83)">
        {layers.map(([paint, path]) => (
          <path class={paint} d={path} />
        ))}
      </g>
      <g class="index">
        <text
          x="18.5"
          y={isTall ? 20 : 25}
          font-size={isTall ? 23 : 29}
          textLength={rankLabel.length > 1 ? 27 : undefined}
          lengthAdjust="spacingAndGlyphs"
        >
          {rankLabel}
        </text>
        <path d={indexPip} />
      </g>
    </svg>
  );
};
