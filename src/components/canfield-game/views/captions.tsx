import { type FunctionalComponent, h, type VNode } from '@stencil/core';
import { cardsIn, type Pile } from '../../../engine/position.js';
import type { Words } from '../../../lang/words.js';
import type { Box, Layout } from '../../../table/geometry/layout.js';
import type { Scene } from '../../../table/geometry/placement.js';
import { boxStyle } from './geometry.js';

const COUNTED: Pile[] = ['reserve', 'waste', 'stock'];
/** About how wide a pile's name and count are, in ems. */
const CAPTION_EMS = 5.2;
/** The same in a wide font: for each letter of the name, and for the count. */
const WIDE_EMS = { letter: 0.56, count: 1.9 };

function boxAbove({ piles, card, caption }: Layout, first: Pile, last: Pile): Box {
  const [from, to] = [piles[first], piles[last]];
  return {
    x: Math.min(from.x, to.x),
    y: from.y - caption,
    width: Math.abs(from.x - to.x) + card.width,
    height: caption,
  };
}

/** The band under the foundations and their caption, which tells them from the columns. */
function trayOf(layout: Layout): Box {
  const { x, y, width, height } = boxAbove(layout, 'foundation-1', 'foundation-4');
  const rim = Math.min(8, Math.floor((layout.pitch - layout.card.width) / 2));
  return { x: x - rim, y: y - rim / 2, width: width + 2 * rim, height: height + layout.card.height + 1.5 * rim };
}

/** Where the reserve is stacked over the stock it could pass for a fifth column, so that side of the table is shaded. */
function railOf({ piles: { reserve, stock, 'column-1': column }, card, pitch, table }: Layout): Box | undefined {
  if (reserve.x !== stock.x) return undefined;
  const rim = Math.round((pitch - card.width) * 0.75);
  const [left, right] = reserve.x > column.x ? [reserve.x - rim, table.width] : [0, reserve.x + card.width + rim];
  return { x: left, y: 0, width: right - left, height: table.height };
}

export const Captions: FunctionalComponent<{ words: Words; scene: Scene }> = ({ words, scene }) => {
  const { layout, position } = scene;
  // Where the text cannot be small enough for both, the count matters more than the name.
  const isCrowded = Math.max(9, layout.table.leastFont ?? 0) * CAPTION_EMS > layout.pitch;
  const letters = Math.max(...COUNTED.map((pile) => words.pile(pile).length));
  const fittingFont = layout.pitch / (letters * WIDE_EMS.letter + WIDE_EMS.count);
  const rail = railOf(layout);
  const caption = (box: Box, name: string, value: string | number): VNode => (
    <div class="caption" part="caption" style={boxStyle(box)} dir={words.text('dir')}>
      <span key={name} hidden={isCrowded && typeof value === 'number'}>
        {name}
      </span>{' '}
      <b key={value}>{value}</b>
    </div>
  );
  return (
    <div style={{ '--fitting-font': `${fittingFont}px` }}>
      <div class="tray" style={boxStyle(trayOf(layout))} />
      {rail && <div class="tray rail" style={boxStyle(rail)} />}
      {caption(boxAbove(layout, 'foundation-1', 'foundation-4'), words.text('base'), words.rankLetter(position.base))}
      {COUNTED.map((pile) => caption(boxAbove(layout, pile, pile), words.pile(pile), cardsIn(position, pile).length))}
    </div>
  );
};
