import { type FunctionalComponent, h } from '@stencil/core';
import { monthOf } from '../../../base/dates.js';
import type { PanelOf } from '../../../game/panels/panel.js';
import type { Calendar as Days } from '../../../journal/calendar.js';
import { mayDeal } from '../../../settings/choices.js';
import { addMonths, type Cell, cellsOf } from '../../../table/geometry/calendar.js';
import { OUTCOME_TEXTS } from '../../../table/text/game-list.js';
import { Button } from './button';
import { Icon } from './icons';
import type { ViewProps } from './props.js';

interface CalendarProps extends ViewProps {
  calendar: Days;
  panel: PanelOf<'games'>;
  edit: (changes: Partial<PanelOf<'games'>>) => void;
}

/** The month is one tab stop, and the arrows move within it. */
function moveFocus(event: KeyboardEvent, isRightToLeft: boolean): void {
  const across = isRightToLeft ? -1 : 1;
  const steps: Record<string, number> = { ArrowLeft: -across, ArrowRight: across, ArrowUp: -7, ArrowDown: 7 };
  if (!(event.key in steps)) return;
  event.preventDefault();
  const days = [...(event.currentTarget as Element).querySelectorAll('button')];
  days[days.indexOf(event.target as HTMLButtonElement) + steps[event.key]]?.focus();
}

export const Calendar: FunctionalComponent<CalendarProps> = ({ words, snapshot, calendar, panel, edit, send }) => {
  const { month, focusedDay } = panel;
  const { today, dealDay, settings } = snapshot;
  // The page's day may be ahead of the player's.
  const lastDay = dealDay > today ? dealDay : today;
  const cells = cellsOf(month, words.firstWeekday, calendar);
  const tabStop = [focusedDay, today].find((day) => day && monthOf(day) === month) ?? `${month}-01`;
  const title = words.date(`${month}-01`, { month: 'long', year: 'numeric' });

  const Day: FunctionalComponent<Cell> = ({ day, isInMonth, outcome }) => {
    const number = isInMonth && Number(day.slice(8));
    if (!isInMonth || day > lastDay) {
      return (
        <span key={day} class="day" aria-hidden="true">
          {number}
        </span>
      );
    }
    return (
      <button
        key={day}
        class={`button day day-${outcome ?? 'new'}`}
        part="button"
        tabindex={day === tabStop ? 0 : -1}
        aria-label={words.join([words.date(day, { dateStyle: 'long' }), outcome && words.text(OUTCOME_TEXTS[outcome])])}
        aria-current={day === today ? 'date' : undefined}
        aria-disabled={mayDeal(settings) ? undefined : 'true'}
        onFocus={() => edit({ focusedDay: day })}
        onClick={() => mayDeal(settings) && send({ type: 'playDay', day })}
      >
        {number}
        {outcome && outcome !== 'playing' && <Icon name={outcome === 'won' ? 'won' : 'close'} />}
      </button>
    );
  };

  return (
    <section class="calendar">
      <div class="calendar-heading">
        <h3>{words.text('dailyDeals')}</h3>
        <Button
          kind="icon-only"
          icon="back"
          label={words.text('previousMonth')}
          onPress={() => edit({ month: addMonths(month, -1) })}
        />
        <b aria-live="polite">
          <span key={title}>{title}</span>
        </b>
        <Button
          kind="icon-only"
          icon="forward"
          label={words.text('nextMonth')}
          disabled={month >= monthOf(lastDay)}
          onPress={() => edit({ month: addMonths(month, 1) })}
        />
      </div>
      <div
        class="month"
        role="group"
        aria-label={title}
        onKeyDown={(event) => moveFocus(event, words.text('dir') === 'rtl')}
      >
        {cells.slice(0, 7).map(({ day }) => (
          <small aria-hidden="true">{words.date(day, { weekday: 'narrow' })}</small>
        ))}
        {cells.map((cell) => (
          <Day {...cell} />
        ))}
        <p class="day-streak">
          <span>
            {words.text('dayStreak')} <b>{calendar.currentStreak}</b>
          </span>
          <span>
            {words.text('bestStreak')} <b>{calendar.bestStreak}</b>
          </span>
        </p>
      </div>
    </section>
  );
};
