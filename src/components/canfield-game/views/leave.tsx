import { type FunctionalComponent, h } from '@stencil/core';
import type { Words } from '../../../lang/words.js';
import type { Snapshot } from '../../../session/snapshot.js';
import { type Departure, describeCost, describeDeparture } from '../../../table/dialogs.js';
import type { Actions } from '../actions/index.js';
import { Button } from './button';

interface LeaveProps {
  words: Words;
  snapshot: Snapshot;
  departure: Departure;
  actions: Pick<Actions, 'closePanel' | 'confirmLeaving'>;
}

export const Leave: FunctionalComponent<LeaveProps> = ({ words, snapshot, departure, actions }) => [
  <p>{describeCost(words, snapshot, departure)}</p>,
  <div class="buttons">
    <Button label={words.text('keepPlaying')} onPress={actions.closePanel} />
    <Button
      kind="primary"
      label={describeDeparture(words, departure)}
      onPress={() => actions.confirmLeaving(departure)}
    />
  </div>,
];
