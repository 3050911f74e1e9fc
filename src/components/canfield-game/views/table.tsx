import { type FunctionalComponent, h } from '@stencil/core';
import { destinationsOf } from '../../../coach/hints/useful-moves.js';
import type { Card } from '../../../engine/cards.js';
import type { Pile, Position } from '../../../engine/position.js';
import type { Input } from '../../../game/play/interaction.js';
import { landingOf } from '../../../game/play/places.js';
import type { Screen } from '../../../game/screen.js';
import type { Snapshot } from '../../../game/snapshot.js';
import type { Words } from '../../../lang/words.js';
import type { Layout } from '../../../table/geometry/layout.js';
import { placeMark } from '../../../table/geometry/marks.js';
import type { Scene } from '../../../table/geometry/placement.js';
import { arrowsOf } from '../../../table/text/teaching.js';
import type { Look } from '../../cards/face';
import { PageMarks } from '../../cards/marks';
import { Arrows } from './arrows';
import { Captions } from './captions';
import { Cards } from './cards';
import { Marks } from './marks';
import { Piles } from './piles';

interface TableProps {
  words: Words;
  layout?: Layout;
  isReplay: boolean;
  tableRef: (table?: HTMLElement) => void;
}

const sizesOf = ({ card, caption, strip }: Layout): Record<string, string> => ({
  '--card-width': `${card.width}px`,
  '--caption-height': `${caption}px`,
  '--strip': String((100 * strip) / card.width),
});

/** As an application, the table gets the arrow and letter keys that a screen reader would otherwise keep. */
export const Table: FunctionalComponent<TableProps> = ({ words, layout, isReplay, tableRef }, children) => (
  <div
    key="table"
    ref={tableRef}
    class="table"
    part="table"
    role="application"
    tabindex="-1"
    aria-label={words.text('title')}
    aria-describedby="table-keys"
    style={layout && sizesOf(layout)}
  >
    <span id="table-keys" hidden>
      {words.text(isReplay ? 'replayKeys' : 'tableKeys')}
    </span>
    <i class="corner" />
    <i class="corner corner-right" />
    <i class="corner corner-down" />
    {children}
  </div>
);

const pilesTaking = (position: Position, card: Card): Pile[] =>
  destinationsOf(position, card).map((to) => landingOf(position, { type: 'play', card, to }));

interface ContentsProps {
  look: Look;
  snapshot: Snapshot;
  scene: Scene;
  screen: Screen;
  onInput: (input: Input) => void;
}

export const TableContents: FunctionalComponent<ContentsProps> = ({ look, snapshot, scene, screen, onInput }) => {
  const { words } = look;
  const { interaction } = screen;
  const { grip } = interaction;
  const { marks, earlier } = snapshot.commentary;
  const open = grip ? pilesTaking(scene.position, grip.card) : [];
  return [
    <Piles words={words} scene={scene} interaction={interaction} open={open} onInput={onInput} />,
    <div aria-hidden="true">
      <Captions words={words} scene={scene} />
      <Cards look={look} origin={snapshot.origin} scene={scene} screen={screen} />
      <Arrows scene={scene} arrows={arrowsOf(snapshot)} />
      <PageMarks marks={marks.map((mark) => placeMark(scene, mark, earlier))} cardWidth={scene.layout.card.width} />
      <Marks look={look} scene={scene} screen={screen} open={open} />
    </div>,
  ];
};
