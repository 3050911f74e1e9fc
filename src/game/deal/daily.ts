// What a new day does to a page that asks for the daily deal.
import type { Hints } from '../../coach/hints/hints.js';
import { autoFinish } from '../../engine/finish.js';
import type { Position } from '../../engine/position.js';
import { formatRules, pickRules } from '../../engine/rules.js';
import { History } from '../../saves/history.js';
import { formatTurn } from '../../saves/turns.js';
import { stateOf } from '../play/status.js';
import { say } from '../screen.js';
import { type Dealt, emit, pageDayOf, settingsOf, type State } from '../state.js';
import { wantPagesGame } from './wanted.js';

/** At a new day, a daily deal that has not been touched gives way to today's. */
export function followCalendar(before: State, state: State): State {
  const { mode, table } = state;
  if (pageDayOf(before) === pageDayOf(state) || mode.type === 'opening' || state.page.asked.replay) return state;
  const isUntouched = table?.attempt.stage === 'untouched' && table.attempt.source === 'daily';
  return (mode.type === 'dealing' ? mode.wanted.cards.source === 'daily' : isUntouched) ? wantPagesGame(state) : state;
}

/** A day is news if it has come while the page was open, or the game on the table is from an earlier one. */
export function announceDay(state: Dealt): State {
  const { date, replay } = state.page.asked;
  const knownDay = date || replay ? null : pageDayOf(state);
  const next = { ...state, knownDay };
  if (!knownDay || knownDay === (state.knownDay ?? state.table.place.day)) return next;
  const told = isNewDealDue(next) ? say(next, { type: 'dailyDue' }) : next;
  return emit(told, { name: 'daily', detail: { state: stateOf(state), cause: 'script', date: knownDay } });
}

/** The day that the page means, if another game is on the table, as a friend's is under other rules. */
export function todaysDealOf(state: Dealt): string | undefined {
  const day = pageDayOf(state);
  if (!day || state.mode.type === 'watching' || state.mode.type === 'dealing') return undefined;
  const { attempt } = state.table;
  const isOnTable = attempt.day === day && attempt.rules === formatRules(pickRules(settingsOf(state)));
  return isOnTable ? undefined : day;
}

/** Whether that game is from an earlier day, so that the new deal is news. */
export const isNewDealDue = (state: Dealt): boolean =>
  todaysDealOf(state) !== undefined && state.table.place.day !== pageDayOf(state);

/** How many moves the solver's win takes, with an auto finish as one, as it is for the player. */
export async function countSolution(start: Position, hints: Hints, signal: AbortSignal): Promise<number | null> {
  if ((await hints.verdict(start, signal)) !== 'winnable') return null;
  const history = new History(start);
  for (const move of hints.lineFrom(start)) {
    if (autoFinish(history.position)) return history.cursor + 1;
    history.take(formatTurn(move));
  }
  return history.cursor;
}
