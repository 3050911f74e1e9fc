import { h, type VNode } from '@stencil/core';
import { isRed, rankOf, suitOf, type Card } from '../../../engine/cards.js';
import type { Layer } from './path.js';
import { picture } from './picture.js';
import { pip } from './suits.js';

const pictures: Partial<Record<Card, Layer[]>> = {};

/** The face of a card, with `rankLabel` as the rank in its index. It is decoration: the caller names the card. */
export function cardFace(card: Card, rankLabel: string): VNode {
  const suit = suitOf(card);
  const layers = (pictures[card] ??= picture(rankOf(card), suit));
  // Arabic letters hang below the baseline and Japanese ones fill the em, so both need more room than capitals.
  const isTall = rankLabel > '\u0600';
  return (
    <svg class={`face suit-${suit} ${isRed(card) ? 'red' : 'black'}`} viewBox="0 0 100 140" aria-hidden="true">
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
          textLength={rankLabel[1] && 27}
          lengthAdjust="spacingAndGlyphs"
        >
          {rankLabel}
        </text>
        <path d={pip(suit, 44, 15, isRed(card) ? 19 : 22)} />
      </g>
    </svg>
  );
}
