import { type FunctionalComponent, h } from '@stencil/core';
import type { Layout } from '../../../table/geometry/layout.js';
import { OFFERS } from '../../../table/input/offers.js';
import type { Wording } from '../../../table/text/notices.js';
import { formatAmount, formatTime } from '../../../table/text/speech.js';
import { winFigures } from '../../../table/text/statistics.js';
import { Button } from './button';
import { DailyCard } from './daily';
import { belowColumns, besideColumns } from './geometry.js';
import type { ViewProps } from './props.js';
import { RecordTiles } from './statistics';

interface NoticeProps extends ViewProps {
  notice: Wording;
}

const WinDetails: FunctionalComponent<Omit<ViewProps, 'send'>> = ({ words, snapshot }) => {
  const { state, record, winCounts, playedBySolver } = snapshot;
  const day = playedBySolver ? null : state.day;
  const lead = day
    ? words.text('dailyOf', { date: words.date(day) })
    : [words.text('moves'), ' ', <b>{state.moves}</b>];
  return [
    // The comparison with a friend has these figures, but not the day.
    (day || !snapshot.challenge) && (
      <div>
        {lead} · {words.text('time')} <b>{formatTime(state.elapsedMs)}</b>
      </div>
    ),
    day && <DailyCard words={words} snapshot={snapshot} day={day} />,
    state.score !== null && (
      <div>
        {words.text('score')} <b dir="ltr">{formatAmount(state.score)}</b> · {words.text('balance')}{' '}
        <b dir="ltr">{formatAmount(snapshot.balance)}</b>
      </div>
    ),
    !playedBySolver && !winCounts && !snapshot.puzzle && <small>{words.text('winNotCounted')}</small>,
    !playedBySolver && !day && !snapshot.challenge && winCounts && record && (
      <RecordTiles words={words} figures={winFigures(record, state.assisted)} />
    ),
  ];
};

/** A list of figures wraps only between them. */
const Note: FunctionalComponent<{ line: string }> = ({ line }) => (
  <small key={line} class="note">
    {line.split(/(?<=· )/).map((part) => (
      <span>{part}</span>
    ))}
  </small>
);

const NoticeCard: FunctionalComponent<NoticeProps> = ({ words, snapshot, notice, send }) => {
  const { id, note, offers = [] } = notice;
  return (
    <div key={notice.text} class={`notice notice-${notice.type}`} part="notice">
      <p>{notice.text}</p>
      {notice.type === 'win' && <WinDetails words={words} snapshot={snapshot} />}
      {note?.split('\n').map((line) => (
        <Note line={line} />
      ))}
      {id === 'goal' && snapshot.puzzle?.status === 'met' && <slot key="goal" name="goal" />}
      {notice.type === 'win' && (
        <slot name="win">
          {snapshot.settings.controls !== 'none' && (
            <Button
              icon="share"
              label={words.text(snapshot.challenge ? 'sendBack' : 'share')}
              onPress={() => send({ type: 'openPanel', name: 'share' })}
            />
          )}
        </slot>
      )}
      {offers.length > 0 && (
        <div class="buttons">
          {offers.map((offer, index) => (
            <Button
              key={offer}
              kind={index === offers.length - 1 ? 'primary' : 'plain'}
              label={words.text(offer)}
              onPress={() => send(OFFERS[offer])}
            />
          ))}
        </div>
      )}
      <Button
        kind="icon-only"
        icon="close"
        label={words.text('close')}
        onPress={() => send({ type: 'closeNotice', id })}
      />
      <div key="shield" class="shield" />
    </div>
  );
};

/** A notice with buttons. The win's is in the middle of the table, and any other below the columns if it fits. */
export const NoticeOnTable: FunctionalComponent<NoticeProps & { layout: Layout }> = ({ layout, ...props }) => {
  const isWin = props.notice.type === 'win';
  return (
    <div
      key={isWin ? 'centred' : 'low'}
      class="notices"
      style={isWin ? undefined : (layout.isNoticeAside ? besideColumns : belowColumns)(layout)}
    >
      <NoticeCard {...props} />
    </div>
  );
};
