import { type FunctionalComponent, h } from '@stencil/core';
import type { Card } from '../../../engine/cards.js';
import { pilesOf, runFrom } from '../../../engine/position.js';
import type { Origin } from '../../../saves/origin.js';
import type { Scene } from '../../../table/geometry/placement.js';
import type { Screen } from '../../../game/screen.js';
import { drawBack } from '../../cards/back.js';
import { Face, type Look } from '../../cards/face';
import { translateTo } from './geometry.js';

/** The card that each node stands for: the order they were dealt in, so that no node moves or gives a card away. */
export const nodeOrder = ({ deck, start }: Origin): Card[] => deck ?? pilesOf(start).flat();

interface CardsProps {
  look: Look;
  origin: Origin;
  scene: Scene;
  screen: Screen;
}

export const Cards: FunctionalComponent<CardsProps> = ({ look, origin, scene, screen }) => {
  const { layout, position, placements } = scene;
  const { hint, change, interaction } = screen;
  const { grip } = interaction;
  const held = grip ? runFrom(position, grip.card) : [];
  const dragged = grip?.isDragged ? held : [];
  const hinted = hint?.type === 'play' ? runFrom(position, hint.card) : [];
  const arrived = change?.steps.flatMap(({ to, cards }) => (to === 'stock' || to === 'waste' ? [] : cards[0])) ?? [];
  return (
    <div class="cards" translate="no">
      {nodeOrder(origin).map((card) => {
        const placement = placements[card];
        const { pile, faceUp, buried, squeeze } = placement;
        return (
          <div
            class={{
              card: true,
              buried,
              fanned: pile === 'waste' && layout.fan.x > 0 && card !== position.waste.at(-1),
              held: held.includes(card),
              dragged: dragged.includes(card),
              hinted: hinted.includes(card),
              arrived: faceUp && arrived.includes(card),
            }}
            part={faceUp ? 'card card-face' : 'card card-back'}
            data-card={faceUp ? card : undefined}
            style={{ translate: translateTo(placement), '--squeeze': String(squeeze) }}
          >
            {faceUp && <Face card={card} look={look} />}
            <div key={faceUp ? 'behind' : 'back'} class="back" ref={faceUp || buried ? undefined : drawBack} />
          </div>
        );
      })}
    </div>
  );
};
