import { isRed, rankOf, suitOf, type Card } from '../../../engine/cards.js';
import { tag, type View } from '../dom.js';
import { picture } from './picture.js';
import { pip } from './suits.js';

/** The renderer passes over a view that it has seen before. */
const faces: Record<string, View> = {};

/** The face of a card, with `rankLabel` as the rank in its index. It is decoration: the caller names the card. */
export const cardFace = (card: Card, rankLabel: string): View =>
  (faces[card + rankLabel] ??= drawFace(card, rankLabel));

function drawFace(card: Card, rankLabel: string): View {
  const suit = suitOf(card);
  const layers = picture(rankOf(card), suit);
  // Arabic letters hang below the baseline and Japanese ones fill the em, so both need more room than capitals.
  const isTall = rankLabel > '\u0600';
  return (
    <svg class={['face', `suit-${suit}`, isRed(card) && 'red']} viewBox="0 0 100 140" aria-hidden="true">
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
