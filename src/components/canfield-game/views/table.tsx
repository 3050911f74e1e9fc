import { foundationFor } from '../../../engine/building.js';
import { type Card, rankOf } from '../../../engine/cards.js';
import { type Move, play } from '../../../engine/moves.js';
import { cardsIn, isColumn, isFoundation, type Pile, type Position, runFrom } from '../../../engine/position.js';
import { depthOf, readingOrder, targetOf } from '../../../table/cursor.js';
import type { Box } from '../../../table/layout.js';
import { boxOf, type Scene } from '../../../table/placement.js';
import { describePile, describePlace } from '../../../table/speech.js';
import { cardFace } from '../art/face.js';
import { icon } from '../art/icons.js';
import { tag, type View } from '../dom.js';
import type { Presenter } from '../presenter.js';

const at = ({ x, y, width, height }: Box): string => `translate:${x}px ${y}px;width:${width}px;height:${height}px`;

function landingOf(position: Position, move: Move): Pile {
  if (move.type === 'draw') return 'stock';
  return move.to === 'foundation' ? foundationFor(position, move.card) : move.to;
}

/** The cards are only a picture. These buttons, in reading order, are what the keyboard and a screen reader meet. */
function placesOf(presenter: Presenter, scene: Scene, pile: Pile, takesHeld: boolean): View[] {
  const { words, cursor, held } = presenter;
  const { position, layout } = scene;
  const depths = [...Array(depthOf(position, pile)).keys()].reverse();
  return depths.map((depth) => {
    const target = targetOf(position, { pile, depth });
    const box = boxOf(scene, pile, target.card);
    const origin = layout.piles[pile];
    return (
      <button
        key={`at ${depth}`}
        class="place"
        style={at({ ...box, ...(pile === 'waste' && layout.card), x: box.x - origin.x, y: box.y - origin.y })}
        tabindex={cursor.pile === pile && cursor.depth === depth ? 0 : -1}
        aria-label={describePlace(words, position, { pile, depth }, takesHeld && !depth)}
        aria-pressed={target.card && !isFoundation(pile) && `${target.card === held}`}
        onfocus={() => {
          presenter.cursor = { pile, depth };
          presenter.refresh();
        }}
        onclick={() => presenter.activate(target)}
      />
    );
  });
}

function pileView(presenter: Presenter, scene: Scene, pile: Pile, takesHeld: boolean): View {
  const { words } = presenter;
  const { position, layout } = scene;
  const { x, y } = layout.piles[pile];
  const isEmpty = !cardsIn(position, pile).length;
  const offersRedeal = pile === 'stock' && isEmpty && play(position, { type: 'draw' }).ok;
  return (
    <div
      key={pile}
      class="pile"
      part="pile"
      data-pile={pile}
      role="group"
      aria-label={describePile(words, position, pile)}
      // Not a transform, which would trap its places beneath the cards.
      style={`left:${x}px;top:${y}px`}
    >
      {isFoundation(pile) && isEmpty && <span aria-hidden="true">{words.rankLetter(position.base)}</span>}
      {offersRedeal && icon('redeal')}
      {placesOf(presenter, scene, pile, takesHeld)}
    </div>
  );
}

function captionViews({ words }: Presenter, { position, layout }: Scene): View[] {
  const { piles, card, caption } = layout;
  const view = (from: Pile, to: Pile, name: string, value: string | number): View => {
    const width = Math.abs(piles[from].x - piles[to].x) + card.width;
    const box = { x: Math.min(piles[from].x, piles[to].x), y: piles[from].y - caption, width, height: caption };
    return (
      <div class="caption" part="caption" style={at(box)} dir={words.text('dir')}>
        <span>{name}</span> <b>{value}</b>
      </div>
    );
  };
  const counted = (pile: Pile): View => view(pile, pile, words.pile(pile), cardsIn(position, pile).length);
  const lastInRow = piles['foundation-4'].y === piles['foundation-1'].y ? 'foundation-4' : 'foundation-2';
  return [
    view('foundation-1', lastInRow, words.text('base'), words.rankLetter(position.base)),
    ...(['reserve', 'waste', 'stock'] as const).map(counted),
  ];
}

function cardViews(presenter: Presenter, { placements, position }: Scene): View[] {
  const { words, hint, heldRun, dragging, arrived } = presenter;
  const hinted = hint?.type === 'play' ? runFrom(position, hint.card) : [];
  return presenter.order.map((card: Card) => {
    const { faceUp, buried } = placements.get(card)!;
    const held = heldRun.includes(card);
    return (
      <div
        class={[
          'card',
          buried && 'buried',
          held && 'held',
          held && dragging && 'dragged',
          hinted.includes(card) && 'hinted',
          faceUp && arrived.includes(card) && 'arrived',
        ]}
        part={faceUp ? 'card card-face' : 'card card-back'}
        data-card={faceUp && card}
      >
        {faceUp && cardFace(card, words.rankLetter(rankOf(card)))}
      </div>
    );
  });
}

function contents(presenter: Presenter, scene: Scene): View[] {
  const { held, hint, destinations } = presenter;
  const { position, layout } = scene;
  const open = destinations.map((to) => landingOf(position, { type: 'play', card: held!, to }));
  const lit = hint && !held ? [landingOf(position, hint)] : open;
  return [
    <div>{readingOrder(layout).map((pile) => pileView(presenter, scene, pile, open.includes(pile)))}</div>,
    <div aria-hidden="true">
      <div>{captionViews(presenter, scene)}</div>
      <div>{cardViews(presenter, scene)}</div>
      <div>
        {lit.map((pile) => (
          <div
            key={pile}
            class="highlight"
            part="highlight"
            style={at(boxOf(scene, pile, isColumn(pile) ? cardsIn(position, pile).at(-1) : undefined))}
          />
        ))}
      </div>
    </div>,
  ];
}

export function tableView(presenter: Presenter): View {
  const { words, scene } = presenter;
  const sizes = scene && `--w:${scene.layout.card.width}px;--caption:${scene.layout.caption}px`;
  return (
    // As an application, the table gets the arrow and letter keys that a screen reader would otherwise keep.
    <div
      class="table"
      part="table"
      role="application"
      aria-label={words.text('title')}
      aria-describedby="keys"
      style={sizes}
    >
      <span id="keys" hidden="">
        {words.text('tableKeys')}
      </span>
      {scene && contents(presenter, scene)}
    </div>
  );
}
