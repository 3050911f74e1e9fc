import { type FunctionalComponent, h } from '@stencil/core';
import { foundationFor } from '../../../engine/building.js';
import type { Card } from '../../../engine/cards.js';
import type { Move } from '../../../engine/moves.js';
import { isColumn, type Pile, type Position, topOf } from '../../../engine/position.js';
import type { Words } from '../../../lang/words.js';
import type { Snapshot } from '../../../session/snapshot.js';
import { destinationsOf } from '../../../session/useful-moves.js';
import type { Input } from '../../../table/interaction.js';
import type { Layout } from '../../../table/layout.js';
import { boxOf, type Scene } from '../../../table/placement.js';
import type { Screen } from '../../../table/screen.js';
import { Captions } from './captions';
import { Cards } from './cards';
import { boxStyle } from './geometry.js';
import { Piles } from './piles';

interface TableProps {
  words: Words;
  layout?: Layout;
  tableRef: (table?: HTMLElement) => void;
}

/** As an application, the table gets the arrow and letter keys that a screen reader would otherwise keep. */
export const Table: FunctionalComponent<TableProps> = ({ words, layout, tableRef }, children) => (
  <div
    key="table"
    ref={tableRef}
    class="table"
    part="table"
    role="application"
    aria-label={words.text('title')}
    aria-describedby="table-keys"
    style={layout && { '--card-width': `${layout.card.width}px`, '--caption-height': `${layout.caption}px` }}
  >
    <span id="table-keys" hidden>
      {words.text('tableKeys')}
    </span>
    {children}
  </div>
);

function landingOf(position: Position, move: Move): Pile {
  if (move.type === 'draw') return 'stock';
  return move.to === 'foundation' ? foundationFor(position, move.card) : move.to;
}

const pilesTaking = (position: Position, card: Card): Pile[] =>
  destinationsOf(position, card).map((to) => landingOf(position, { type: 'play', card, to }));

const Highlight: FunctionalComponent<{ scene: Scene; pile: Pile }> = ({ scene, pile }) => {
  const box = boxOf(scene, pile, isColumn(pile) ? topOf(scene.position, pile) : undefined);
  return <div key={pile} class="highlight" part="highlight" style={boxStyle(box)} />;
};

interface ContentsProps {
  words: Words;
  snapshot: Snapshot;
  scene: Scene;
  screen: Screen;
  onInput: (input: Input) => void;
}

export const TableContents: FunctionalComponent<ContentsProps> = ({ words, snapshot, scene, screen, onInput }) => {
  const { interaction, hint } = screen;
  const { grip } = interaction;
  const open = grip ? pilesTaking(scene.position, grip.card) : [];
  const lit = hint && !grip ? [landingOf(scene.position, hint)] : open;
  return [
    <Piles words={words} scene={scene} interaction={interaction} open={open} onInput={onInput} />,
    <div aria-hidden="true">
      <Captions words={words} scene={scene} />
      <Cards words={words} origin={snapshot.origin} scene={scene} screen={screen} />
      <div>
        {lit.map((pile) => (
          <Highlight scene={scene} pile={pile} />
        ))}
      </div>
    </div>,
  ];
};
