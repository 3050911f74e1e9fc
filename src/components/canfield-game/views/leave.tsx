import { type FunctionalComponent, h } from '@stencil/core';
import type { Words } from '../../../lang/words.js';
import type { Snapshot } from '../../../game/snapshot.js';
import { type Departure, describeCost, describeDeparture } from '../../../table/dialogs.js';
import type { Send } from '../../../table/intents.js';
import { Button } from './button';

interface LeaveProps {
  words: Words;
  snapshot: Snapshot;
  departure: Departure;
  send: Send;
}

export const Leave: FunctionalComponent<LeaveProps> = ({ words, snapshot, departure, send }) => [
  <p>{describeCost(words, snapshot, departure)}</p>,
  <div class="buttons">
    <Button label={words.text('keepPlaying')} onPress={() => send({ type: 'closePanel' })} />
    <Button kind="primary" label={describeDeparture(words, departure)} onPress={() => send(departure)} />
  </div>,
];
