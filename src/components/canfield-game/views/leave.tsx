import { type FunctionalComponent, h } from '@stencil/core';
import type { Words } from '../../../lang/words.js';
import { type Departure, describeDeparture } from '../../../table/dialogs.js';
import type { Actions } from '../actions/index.js';
import { Button } from './button';

interface LeaveProps {
  words: Words;
  departure: Departure;
  actions: Pick<Actions, 'closePanel' | 'confirmLeaving'>;
}

export const Leave: FunctionalComponent<LeaveProps> = ({ words, departure, actions }) => [
  <p>{words.text('leaveCost')}</p>,
  <div class="buttons">
    <Button label={words.text('keepPlaying')} onPress={actions.closePanel} />
    <Button
      kind="primary"
      label={describeDeparture(words, departure)}
      onPress={() => actions.confirmLeaving(departure)}
    />
  </div>,
];
