import { type FunctionalComponent, h } from '@stencil/core';
import { play } from '../../../engine/moves.js';
import { cardsIn, isFoundation, type Pile } from '../../../engine/position.js';
import type { Input, Interaction } from '../../../game/play/interaction.js';
import { type Cursor, depthOf, targetOf } from '../../../game/play/places.js';
import type { Words } from '../../../lang/words.js';
import { boxOf, type Scene, stripOf } from '../../../table/geometry/placement.js';
import { readingOrder } from '../../../table/input/cursor.js';
import { describePile, describePlace } from '../../../table/text/speech.js';
import { boxStyle } from './geometry.js';
import { Icon } from './icons';

interface PilesProps {
  words: Words;
  scene: Scene;
  interaction: Interaction;
  /** The piles that would take the held card. */
  open: Pile[];
  onInput: (input: Input) => void;
}

/** The cards are only a picture. These buttons are what the keyboard and a screen reader meet: one on each strip that shows. */
const Place: FunctionalComponent<PilesProps & { at: Cursor }> = ({ words, scene, interaction, open, onInput, at }) => {
  const { position, layout } = scene;
  const { cursor, grip } = interaction;
  const { pile, depth } = at;
  const target = targetOf(position, at);
  const run = boxOf(scene, pile, target.card);
  const strip = target.card ? stripOf(scene, target.card) : run;
  const origin = layout.piles[pile];
  const canBeHeld = target.card !== undefined && !isFoundation(pile);
  const isCursor = cursor.pile === pile && cursor.depth === depth;
  return (
    <button
      key={`depth ${depth}`}
      class={{ place: true, grabbable: target.card !== undefined }}
      style={{
        ...boxStyle({ ...strip, x: strip.x - origin.x, y: strip.y - origin.y }),
        '--run-height': `${run.height}px`,
      }}
      tabindex={isCursor ? '0' : '-1'}
      aria-label={describePlace(words, position, at, depth === 0 && open.includes(pile))}
      aria-pressed={canBeHeld ? String(target.card === grip?.card) : undefined}
      // Focus follows the cursor after most moves, and that must not cost a second render.
      onFocus={() => isCursor || onInput({ type: 'point', cursor: at })}
      onClick={() => onInput({ type: 'press', target })}
    />
  );
};

const PileMark: FunctionalComponent<PilesProps & { pile: Pile }> = ({ pile, ...props }) => {
  const { words, scene } = props;
  const { position, layout } = scene;
  const { x, y } = layout.piles[pile];
  const isEmpty = cardsIn(position, pile).length === 0;
  const offersRedeal = pile === 'stock' && isEmpty && play(position, { type: 'draw' }).ok;
  const deepestFirst = Array.from(
    { length: depthOf(position, pile, layout.showsReserve) },
    (_, depth) => depth,
  ).reverse();
  return (
    <div
      key={pile}
      class="pile"
      part="pile"
      data-pile={pile}
      role="group"
      aria-label={describePile(words, position, pile)}
      // Not a transform, which would trap its places beneath the cards.
      style={{ left: `${x}px`, top: `${y}px` }}
    >
      {isFoundation(pile) && isEmpty && (
        <span aria-hidden="true" translate="no">
          {words.rankLetter(position.base)}
        </span>
      )}
      {offersRedeal && <Icon name="redeal" />}
      {deepestFirst.map((depth) => (
        <Place {...props} at={{ pile, depth }} />
      ))}
    </div>
  );
};

export const Piles: FunctionalComponent<PilesProps> = (props) => (
  <div>
    {readingOrder(props.scene.layout).map((pile) => (
      <PileMark {...props} pile={pile} />
    ))}
  </div>
);
