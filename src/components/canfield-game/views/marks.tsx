import { type FunctionalComponent, h } from '@stencil/core';
import type { Card } from '../../../engine/cards.js';
import { type Play, play } from '../../../engine/moves.js';
import { applyStep, isColumn, type Pile, topOf } from '../../../engine/position.js';
import { landingOf } from '../../../game/play/places.js';
import type { Screen } from '../../../game/screen.js';
import { boxOf, placeCards, type Scene } from '../../../table/geometry/placement.js';
import { Face, type Look } from '../../cards/face';
import { boxStyle, translateTo } from './geometry.js';

const Highlight: FunctionalComponent<{ scene: Scene; pile: Pile }> = ({ scene, pile }) => {
  const box = boxOf(scene, pile, isColumn(pile) ? topOf(scene.position, pile) : undefined);
  return <div key={pile} class="ring highlight" part="highlight" style={boxStyle(box)} />;
};

/** One ring round a card and all that lie on it. */
const RunRing: FunctionalComponent<{ scene: Scene; card: Card }> = ({ scene, card }) => (
  <div key="run" class="ring" style={boxStyle(boxOf(scene, scene.placements[card].pile, card))} />
);

/** A likeness of the hinted card, which travels to where the card would go. */
const Ghost: FunctionalComponent<{ look: Look; scene: Scene; move: Play; id: number }> = ({
  look,
  scene,
  move,
  id,
}) => {
  const { card } = move;
  const result = play(scene.position, move);
  if (!result.ok) return null;
  const landed = placeCards(scene.layout, applyStep(scene.position, result.steps[0]));
  const style = { '--from': translateTo(scene.placements[card]), '--to': translateTo(landed[card]) };
  return (
    <div key={`ghost ${id}`} class="ghost" style={style}>
      <Face card={card} look={look} />
    </div>
  );
};

interface MarksProps {
  look: Look;
  scene: Scene;
  screen: Screen;
  /** The piles that would take the held card. */
  open: Pile[];
}

/** What is drawn over the cards: the held run with its destinations, or else a hint. */
export const Marks: FunctionalComponent<MarksProps> = ({ look, scene, screen, open }) => {
  const { grip } = screen.interaction;
  const hint = grip ? undefined : screen.hint;
  const lit = hint ? [landingOf(scene.position, hint)] : open;
  return (
    <div class={{ hinting: hint !== undefined }}>
      {grip && !grip.isDragged && <RunRing scene={scene} card={grip.card} />}
      {hint?.type === 'play' && <RunRing scene={scene} card={hint.card} />}
      {lit.map((pile) => (
        <Highlight scene={scene} pile={pile} />
      ))}
      {hint?.type === 'play' && <Ghost look={look} scene={scene} move={hint} id={screen.speech.count} />}
    </div>
  );
};
