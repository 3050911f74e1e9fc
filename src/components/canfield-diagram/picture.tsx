import { type FunctionalComponent, h } from '@stencil/core';
import { isFoundation } from '../../engine/position.js';
import { captionsOf, describeDiagram } from '../../table/geometry/diagram.js';
import type { Point } from '../../table/geometry/layout.js';
import { drawBack } from '../cards/back.js';
import { Face, type Look } from '../cards/face';
import { PageMarks } from '../cards/marks';
import type { ReadDiagram } from './reading.js';

const at = ({ x, y }: Point): Record<string, string> => ({ '--x': String(x), '--y': String(y) });

/** The style sheet scales it to its box, so no script runs when that changes size or is printed. */
export const Picture: FunctionalComponent<NonNullable<ReadDiagram['picture']> & { look: Look }> = (props) => {
  const { look, sketch, diagram, marks, placed } = props;
  const { words } = look;
  const { width, height, strip, piles } = diagram;
  return (
    <div
      key="picture"
      class="room"
      role="img"
      aria-label={describeDiagram(words, sketch, diagram, marks)}
      style={{ '--width': String(width), '--height': String(height), '--strip': String(strip) }}
    >
      <div class="sizer" />
      <div class="frame" aria-hidden="true">
        <div class="table">
          {captionsOf(words, sketch, diagram).map((caption) => (
            <div
              key={caption.text}
              class="caption"
              part="caption"
              style={{ ...at(caption), '--span': `${caption.width}` }}
            >
              <span dir="auto">{caption.text}</span>
            </div>
          ))}
          {piles.map(({ pile, cards, ...corner }) => (
            <div
              key={pile}
              class={{ pile: true, empty: !cards.length }}
              part="pile"
              data-pile={pile}
              style={at(corner)}
              translate="no"
            >
              {isFoundation(pile) && !cards.length && sketch.base && words.rankLetter(sketch.base)}
              {cards.map(({ card, ...offset }) => (
                <div class="card" part={card ? 'card card-face' : 'card card-back'} data-card={card} style={at(offset)}>
                  {card ? <Face card={card} look={look} /> : <div class="back" ref={drawBack} />}
                </div>
              ))}
            </div>
          ))}
          <PageMarks marks={placed} cardWidth={100} viewBox={`0 0 ${width} ${height}`} />
        </div>
      </div>
    </div>
  );
};
