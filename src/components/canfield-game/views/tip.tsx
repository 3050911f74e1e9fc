import { type FunctionalComponent, h } from '@stencil/core';
import type { Tip } from '../../../game/help/tips.js';
import type { Snapshot } from '../../../game/snapshot.js';
import type { Words } from '../../../lang/words.js';
import type { Layout } from '../../../table/geometry/layout.js';
import { describeTip } from '../../../table/text/rules.js';
import { belowColumns } from './geometry.js';

interface TipProps {
  words: Words;
  snapshot: Snapshot;
  layout: Layout;
  tip: Tip;
}

/** Advice that nobody asked for is written on the felt, beneath the cards, where it hides nothing. */
export const TipOnFelt: FunctionalComponent<TipProps> = ({ words, snapshot, layout, tip }) => (
  <div key="tip" class="tip-room" style={belowColumns(layout)}>
    <div key={tip} class="tip" part="tip">
      {describeTip(words, tip, snapshot).map((line) => (
        <p key={line}>{line}</p>
      ))}
      {tip === 'tipBase' && <slot name="tip" />}
    </div>
  </div>
);
