import { type FunctionalComponent, h } from '@stencil/core';
import type { Words } from '../../../lang/words.js';
import type { Snapshot } from '../../../session/snapshot.js';
import type { Layout } from '../../../table/layout.js';
import { type Notice, offersOf, standingNotice } from '../../../table/notices.js';
import type { Scene } from '../../../table/placement.js';
import type { Screen } from '../../../table/screen.js';
import { describeFinish, formatTime } from '../../../table/speech.js';
import type { Actions } from '../actions/index.js';
import { Button } from './button';

type NoticeActions = Pick<Actions, 'takeOffer' | 'closeNotice' | 'finish'>;

interface NoticeProps {
  words: Words;
  snapshot: Snapshot;
  notice: Notice;
  actions: NoticeActions;
}

const NoticeCard: FunctionalComponent<NoticeProps> = ({ words, snapshot, notice, actions }) => {
  const { state, settings } = snapshot;
  const id = 'id' in notice ? notice.id : undefined;
  const isClosable = 'offers' in notice;
  // With the table alone there are no buttons, except the one that closes the notice.
  const offers = settings.controls === 'none' ? [] : offersOf(notice);
  return (
    <div key={id ?? 'message'} class={{ [`notice notice-${notice.type}`]: true, closable: isClosable }} part="notice">
      <p>{notice.text}</p>
      {notice.type === 'win' && (
        <div>
          {words.text('moves')} <b>{state.moves}</b> · {words.text('time')} <b>{formatTime(state.elapsedMs)}</b>
        </div>
      )}
      {offers.length > 0 && (
        <div class="buttons">
          {offers.map((offer, index) => (
            <Button
              kind={index === offers.length - 1 ? 'primary' : 'plain'}
              label={words.text(offer)}
              onPress={() => actions.takeOffer(offer)}
            />
          ))}
        </div>
      )}
      {isClosable && (
        <Button kind="icon-only" icon="close" label={words.text('close')} onPress={() => actions.closeNotice(id)} />
      )}
    </div>
  );
};

const alongFloor = ({ notices, table, floor }: Layout): Record<string, string> => ({
  inset: `0 auto ${table.height - floor}px ${notices.x}px`,
  width: `${notices.width}px`,
});

interface NoticesProps {
  words: Words;
  snapshot: Snapshot;
  scene: Scene;
  screen: Screen;
  actions: NoticeActions;
}

export const Notices: FunctionalComponent<NoticesProps> = ({ words, snapshot, scene, screen, actions }) => {
  const { state, settings } = snapshot;
  const message = screen.dialog ? undefined : screen.message;
  const notice = message ?? standingNotice(words, snapshot, screen.dismissed);
  const isWin = notice?.type === 'win';
  return (
    <div key={isWin ? 'centred' : 'low'} class="notices" style={isWin ? undefined : alongFloor(scene.layout)}>
      {notice && <NoticeCard words={words} snapshot={snapshot} notice={notice} actions={actions} />}
      {state.canFinish && settings.controls !== 'none' && (
        <Button
          kind="primary"
          label={words.text('finish')}
          title={describeFinish(words, state.position)}
          onPress={actions.finish}
        />
      )}
    </div>
  );
};
