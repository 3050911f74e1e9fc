// The Share panel's field, and what can be done with the game in it.
import { isDate } from '../../base/dates.js';
import { inSlices } from '../../base/slices.js';
import { isWon } from '../../engine/position.js';
import type { Rules } from '../../engine/rules.js';
import { type Pasted, type PastedGame, readPasted } from '../../settings/pasted.js';
import { DAILY } from '../../settings/settings.js';
import { dealCards, type Means } from '../deal/find.js';
import { isPlainlyStuck } from '../game.js';
import type { IntentOf } from '../intents.js';
import { closePanel, editPanel, say, tell } from '../screen.js';
import type { Dealt, State, Use } from '../state.js';
import { openDay, takeUp } from './other-games.js';

/** What the panel gives to copy. Each is also the key of its label. */
export type Subject = 'shareDeal' | 'sharePosition' | 'shareResult' | 'shareReplay';

/** A day's seed is its date, or its date and a number. A bare date may mean the day, even if that has other cards. */
async function readAsDay(reading: PastedGame, means: Means): Promise<PastedGame[]> {
  if (reading === DAILY) return [reading];
  const { seed, start } = reading.origin;
  const day = seed?.replace(/^(.{10})-\d+$/, '$1');
  if (!isDate(day)) return [reading];
  const { game } = await dealCards({ cards: { source: 'daily', day }, rules: start.rules, quality: 'winnable' }, means);
  if (reading.day) return [{ ...game, day }];
  if (game.origin.seed === seed) return [{ ...reading, day }];
  return seed === day && !reading.history.cursor ? [reading, { ...game, day }] : [reading];
}

/** A pasted game may be a day's deal. It is then played as that one, so that it counts in the calendar. */
export async function readField(text: string, rules: Rules, means: Means): Promise<Pasted> {
  const pasted = await inSlices(readPasted(text, rules), means.signal);
  const readings = await Promise.all(pasted.readings.map((reading) => readAsDay(reading, means)));
  return { ...pasted, readings: readings.flat() };
}

/** What can be done with a pasted game. Enter does the first: what its sender meant, or else what suits it. */
export function usesOfPasted(reading: PastedGame): IntentOf<'playDay' | 'takeUp'>[] {
  if (reading === DAILY) return [{ type: 'playDay' }];
  const { day, opens, ...game } = reading;
  const isOver = isWon(game.history.position) || isPlainlyStuck(game);
  const begun: Use[] = isOver ? ['deal', 'watch'] : ['playOn', 'deal', 'watch'];
  const uses: Iterable<Use> = game.history.cursor ? new Set([opens ?? begun[0], ...begun]) : ['deal'];
  return [...uses].map((use) => ({ type: 'takeUp', use, game, day }));
}

/** Opens the text in the way that is offered first, or says why it cannot. */
export function openRead(state: Dealt, read: Pasted): State {
  if (!read.readings.length) return tell(state, { type: 'pasted', read: { ...read, fault: read.fault ?? 'noGame' } });
  const [use] = usesOfPasted(read.readings[0]);
  return use.type === 'playDay' ? openDay(closePanel(state)) : takeUp(closePanel(state), use);
}

export function openPasted(state: Dealt): State {
  const { panel } = state.screen;
  if (panel?.type !== 'share') return state;
  return panel.read?.readings.length ? openRead(state, panel.read) : editPanel(state, { opensWhenRead: !panel.read });
}

export function takePasted(before: Dealt, read: Pasted): State {
  const { panel } = before.screen;
  const state = say(editPanel(before, { read }), { type: 'pasted', read });
  return panel?.type === 'share' && panel.opensWhenRead ? openPasted(state) : state;
}
