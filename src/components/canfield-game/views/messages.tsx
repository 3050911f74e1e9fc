import { type FunctionalComponent, h } from '@stencil/core';
import { OFFERS } from '../../../table/input/offers.js';
import type { Wording } from '../../../table/text/notices.js';
import { describeFinish } from '../../../table/text/speech.js';
import { describePlace } from '../../../table/text/teaching.js';
import { Button } from './button';
import type { ViewProps } from './props.js';
import { LastMove } from './replay';

interface MessagesProps extends ViewProps {
  line?: Wording;
}

/** What lies over the status row: a line of text, and the Auto finish button. */
export const Messages: FunctionalComponent<MessagesProps> = ({ words, snapshot, line, send }) => {
  const { state, settings } = snapshot;
  return (
    <div class="messages-row">
      {line && (
        <div
          key={line.text}
          class={`message message-${line.type}`}
          part="notice"
          onClick={() => send({ type: 'closeMessage' })}
        >
          <p>{line.text}</p>
          {line.offers?.map((offer) => (
            <Button kind="primary" label={words.text(offer)} onPress={() => send(OFFERS[offer])} />
          ))}
        </div>
      )}
      {snapshot.replay && !snapshot.lesson && !line && settings.controls !== 'none' && (
        <LastMove words={words} snapshot={snapshot} />
      )}
      {snapshot.lesson && !line && (
        <p key={describePlace(words, snapshot.lesson)} class="message last-move">
          {describePlace(words, snapshot.lesson)}
        </p>
      )}
      {snapshot.lookBack?.mayTryAgain && (
        <Button key="again" kind="primary" label={words.text('tryAgain')} onPress={() => send({ type: 'tryAgain' })} />
      )}
      {snapshot.lookBack && !snapshot.review && (
        <Button
          key="back"
          kind="icon-only"
          icon="close"
          label={words.text('backToGame')}
          onPress={() => send({ type: 'stopLookingBack' })}
        />
      )}
      {snapshot.offersFinish && settings.controls !== 'none' && (
        <Button
          kind="primary"
          label={words.text('finish')}
          title={describeFinish(words, state.position)}
          onPress={() => send({ type: 'finish' })}
        />
      )}
    </div>
  );
};
