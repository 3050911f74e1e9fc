import { type FunctionalComponent, h, type VNode } from '@stencil/core';
import { cardsIn, type Pile } from '../../../engine/position.js';
import type { Words } from '../../../lang/words.js';
import type { Box, Layout } from '../../../table/layout.js';
import type { Scene } from '../../../table/placement.js';
import { boxStyle } from './geometry.js';

const COUNTED: Pile[] = ['reserve', 'waste', 'stock'];

function boxAbove({ piles, card, caption }: Layout, first: Pile, last: Pile): Box {
  const [from, to] = [piles[first], piles[last]];
  return {
    x: Math.min(from.x, to.x),
    y: from.y - caption,
    width: Math.abs(from.x - to.x) + card.width,
    height: caption,
  };
}

export const Captions: FunctionalComponent<{ words: Words; scene: Scene }> = ({ words, scene }) => {
  const { layout, position } = scene;
  const caption = (box: Box, name: string, value: string | number): VNode => (
    <div class="caption" part="caption" style={boxStyle(box)} dir={words.text('dir')}>
      <span>{name}</span> <b>{value}</b>
    </div>
  );
  const areInOneRow = layout.piles['foundation-4'].y === layout.piles['foundation-1'].y;
  const overFoundations = boxAbove(layout, 'foundation-1', areInOneRow ? 'foundation-4' : 'foundation-2');
  return (
    <div>
      {caption(overFoundations, words.text('base'), words.rankLetter(position.base))}
      {COUNTED.map((pile) => caption(boxAbove(layout, pile, pile), words.pile(pile), cardsIn(position, pile).length))}
    </div>
  );
};
