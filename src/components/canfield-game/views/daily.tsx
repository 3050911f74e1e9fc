import { type FunctionalComponent, h } from '@stencil/core';
import { dailyFigures, describeNextDeal, weekOf } from '../../../table/text/daily.js';
import { Icon } from './icons';
import type { ViewProps } from './props.js';
import { RecordTiles } from './statistics';

/** In the notice of a daily win: the streak of days, the week, and the solver's moves beside the player's. */
export const DailyCard: FunctionalComponent<Omit<ViewProps, 'send'> & { day: string }> = ({ words, snapshot, day }) => {
  const { calendar } = snapshot;
  const next = describeNextDeal(words, snapshot);
  return [
    <RecordTiles words={words} figures={dailyFigures(snapshot)} />,
    <ol key="week" class="week">
      {calendar &&
        weekOf(words, day, calendar).map(({ day: each, isWon }) => (
          <li key={each} class={{ 'day-won': isWon }} aria-current={each === day ? 'date' : undefined}>
            <span aria-hidden="true">{isWon ? <Icon name="won" /> : words.date(each, { weekday: 'narrow' })}</span>
            <span class="visually-hidden">
              {words.join([words.date(each, { weekday: 'long' }), isWon && words.text('outcomeWon')])}
            </span>
          </li>
        ))}
    </ol>,
    next && <small key={next}>{next}</small>,
  ];
};
