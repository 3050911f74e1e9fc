import { type FunctionalComponent, h } from '@stencil/core';
import { type Card, isRed, rankOf, suitOf } from '../../engine/cards.js';
import type { Words } from '../../lang/words.js';
import { type Layer, shape } from './path.js';
import { picture } from './picture.js';
import { pip } from './pips.js';

/** A browser that forces dark colours on a page darkens backgrounds, but leaves shapes alone. */
const PAPER = { class: 'paper', x: 0.35, y: 0.35, width: 99.3, height: 139.3, rx: 7.15 };
const ARABIC_BLOCK = '\u0600';

/** The index is the rank and the suit along the top of a card, in hundredths of the card's width. */
const INDEXES = {
  standard: { rankX: 18.5, baseline: 25, fontSize: 29, widest: 27, suitX: 44, suitY: 15, suitSize: 22 },
  large: { rankX: 28, baseline: 43, fontSize: 53, widest: 50, suitX: 76, suitY: 24, suitSize: 39 },
};

/** How a table draws its cards. */
export interface Look {
  words: Words;
  print: keyof typeof INDEXES;
  /** The address of each of the site's own images that has loaded. */
  images: ReadonlyMap<Card, string>;
}

function drawIndex(card: Card, rankLabel: string, print: Look['print']): Element {
  const { rankX, baseline, fontSize, widest, suitX, suitY, suitSize } = INDEXES[print];
  // Arabic letters hang below the baseline and Japanese ones fill the em, so both need more room than capitals.
  const share = rankLabel >= ARABIC_BLOCK ? 0.8 : 1;
  const narrowed = rankLabel.length > 1 && { textLength: widest, lengthAdjust: 'spacingAndGlyphs' };
  const rank = shape('text', { x: rankX, y: baseline * share, 'font-size': fontSize * share, ...narrowed }, rankLabel);
  // A red suit has an outline, which adds to its size.
  const suit = shape('path', { d: pip(suitOf(card), suitX, suitY, isRed(card) ? suitSize * 0.87 : suitSize) });
  return shape('g', { class: 'index' }, rank, suit);
}

function drawPicture(card: Card, print: Look['print']): Element {
  const [rank, suit] = [rankOf(card), suitOf(card)];
  const layers: Layer[] = print === 'large' ? [['pip', pip(suit, 0, 0, 88)]] : picture(rank, suit);
  return shape('g', { class: 'picture' }, ...layers.map(([paint, path]) => shape('path', { class: paint, d: path })));
}

/**
 * The face of a card. It is decoration: the caller names the card.
 * Its shapes never change, so they are left out of the virtual DOM, of which they would be the greater part.
 */
export const Face: FunctionalComponent<{ card: Card; look: Look }> = ({ card, look: { words, print, images } }) => {
  // A player who needs large print gets it over the site's deck.
  const image = print === 'standard' && images.get(card);
  if (image) return <img key={image} class="face" src={image} alt="" />;
  const rankLabel = words.rankLetter(rankOf(card));
  const fill = (node?: Element): void => {
    if (!node || node.firstChild) return;
    node.append(shape('rect', PAPER), drawPicture(card, print), drawIndex(card, rankLabel, print));
  };
  return (
    <svg
      key={card + rankLabel + print}
      ref={fill}
      class={`face face-${print} suit-${suitOf(card)}${isRed(card) ? ' red' : ''}`}
      viewBox="0 0 100 140"
      aria-hidden="true"
    />
  );
};
