import { type FunctionalComponent, h } from '@stencil/core';
import { type Card, isRed, rankOf, suitOf } from '../../../engine/cards.js';
import type { Layer } from './path.js';
import { picture } from './picture.js';
import { pip } from './suits.js';

const SVG = 'http://www.w3.org/2000/svg';
/** A browser that forces dark colours on a page darkens backgrounds, but leaves shapes alone. */
const PAPER = { class: 'paper', width: '100', height: '140', rx: '7.5' };
const ARABIC_BLOCK = '\u0600';

function shape(name: string, attributes: Record<string, string>, ...children: (Node | string)[]): Element {
  const node = document.createElementNS(SVG, name);
  for (const [attribute, value] of Object.entries(attributes)) node.setAttribute(attribute, value);
  node.append(...children);
  return node;
}

function drawIndex(card: Card, rankLabel: string): Element {
  // Arabic letters hang below the baseline and Japanese ones fill the em, so both need more room than capitals.
  const size = rankLabel >= ARABIC_BLOCK ? { y: '20', 'font-size': '23' } : { y: '25', 'font-size': '29' };
  const narrowed = rankLabel.length > 1 && { textLength: '27', lengthAdjust: 'spacingAndGlyphs' };
  const rank = shape('text', { x: '18.5', ...size, ...narrowed }, rankLabel);
  const suit = shape('path', { d: pip(suitOf(card), 44, 15, isRed(card) ? 19 : 22) });
  return shape('g', { class: 'index' }, rank, suit);
}

/** Working the paths out takes longer than a whole render, so each picture is drawn once and then copied. */
const pictures = new Map<Card, Element>();

function pictureOf(card: Card): Node {
  const draw = ([paint, path]: Layer): Element => shape('path', { class: paint, d: path });
  const drawn =
    pictures.get(card) ??
    shape('g', { transform: 'translate(50 83)' }, ...picture(rankOf(card), suitOf(card)).map(draw));
  pictures.set(card, drawn);
  return drawn.cloneNode(true);
}

/**
 * The face of a card, with `rankLabel` as the rank in its index. It is decoration: the caller names the card.
 * Its shapes never change, so they are left out of the virtual DOM, of which they would be the greater part.
 */
export const Face: FunctionalComponent<{ card: Card; rankLabel: string }> = ({ card, rankLabel }) => {
  const fill = (node?: Element): void => {
    if (node && !node.firstChild) node.append(shape('rect', PAPER), pictureOf(card), drawIndex(card, rankLabel));
  };
  const ink = isRed(card) ? ' red' : '';
  return (
    <svg
      key={card + rankLabel}
      ref={fill}
      class={`face suit-${suitOf(card)}${ink}`}
      viewBox="0 0 100 140"
      aria-hidden="true"
    />
  );
};
