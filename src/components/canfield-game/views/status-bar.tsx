import { type FunctionalComponent, h } from '@stencil/core';
import { countHome } from '../../../engine/position.js';
import { nameDeal, nameVariant } from '../../../table/text/names.js';
import { formatAmount } from '../../../table/text/speech.js';
import type { ViewProps } from './props.js';

/** Text that changes is keyed by itself, so that its node is made anew even where a page translator has rewritten it. */
const Figure: FunctionalComponent<{ name: string; value?: string; isCounted?: boolean }> = (
  { name, value, isCounted = false },
  children,
) => (
  <span key={name} class={{ figure: true, counted: isCounted }}>
    <small>{name}</small>{' '}
    <b key={value} dir="auto" translate="no">
      {value ?? children}
    </b>
  </span>
);

/** What the status bar holds. The clock's text is written by `ClockFace`, and `Counters` holds a counted figure back. */
export const Figures: FunctionalComponent<ViewProps> = ({ words, snapshot, send }) => {
  const { position, moves, seed, score } = snapshot.state;
  const { listed, today } = snapshot;
  const { redeals } = position.rules;
  return [
    score === null
      ? [
          <Figure name={words.text('moves')} value={`${moves}`} />,
          <Figure name={words.text('home')} value={`${countHome(position)}/52`} isCounted />,
        ]
      : [
          <Figure
            name={words.text(snapshot.isPractice ? 'practice' : 'score')}
            value={formatAmount(score)}
            isCounted
          />,
          <Figure name={words.text('balance')} value={formatAmount(snapshot.balance)} />,
        ],
    snapshot.settings.clock === 'shown' && !snapshot.replay && (
      <Figure name={words.text('time')}>
        <time />
      </Figure>
    ),
    listed.day && !snapshot.replay && (
      <Figure name={words.text('currentStreak')} value={`${snapshot.calendar?.currentStreak ?? '…'}`} />
    ),
    redeals !== 'unlimited' && <Figure name={words.text('redealsLeft')} value={`${redeals - position.redealsUsed}`} />,
    <button
      key="deal"
      class={{ 'deal-button': true, 'under-finish': snapshot.offersFinish }}
      part="button"
      title={words.text('share')}
      aria-haspopup="dialog"
      onClick={() => send({ type: 'openPanel', name: 'share' })}
    >
      <Figure name={nameVariant(words, position.rules)} value={nameDeal(words, { ...listed, seed }, today)} />
    </button>,
  ];
};
