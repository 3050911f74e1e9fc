// What the page does to its game: it sets attributes, and shows, hides or removes the element.
import { only } from '../journal/entries.js';
import { type InForce, withdrawChoices } from '../settings/choices.js';
import { type Fault, faultOf, type Page } from '../settings/page.js';
import { DEFAULT_SETTINGS } from '../settings/settings.js';
import { revise } from './deal/follow.js';
import { followPage } from './deal/new-rules.js';
import type { GameEvent } from './events.js';
import { stopDemonstrating } from './help/questions.js';
import type { IntentOf } from './intents.js';
import { rememberChoices } from './panels/choices.js';
import { announce } from './play/announce.js';
import { commentaryOf, openingMoves } from './play/commentary.js';
import { recordClock } from './play/record.js';
import { firstMode, seek, stopLookingBack, togglePlaying } from './play/replay.js';
import { gameOf } from './play/status.js';
import { clearMessage, closePanel, FIRST_SCREEN, putDown, say, withScreen } from './screen.js';
import {
  type Dealt,
  emit,
  isDealt,
  type Moment,
  PLAYING,
  settingsOf,
  type State,
  stopReview,
  withTable,
} from './state.js';

/** Before the page's settings have been read. */
export const firstState = (now: Moment): State => ({
  now,
  effects: [],
  page: { asked: DEFAULT_SETTINGS, tag: '' },
  presence: 'shown',
  mode: PLAYING,
  screen: FIRST_SCREEN,
  knownDay: null,
  player: [],
  revision: 0,
  followed: 0,
  isStorageFailing: false,
  hasWarned: false,
});

/** Ends all that runs by itself on the table. */
function hush(state: Dealt): Dealt {
  const { mode } = state;
  return putDown(stopDemonstrating(mode.type === 'watching' && mode.isPlaying ? togglePlaying(state) : state));
}

/** Another storage key has nothing in common with the last, but for the panel that is open. */
function openJournal(before: State, page: Page): State {
  const { now, presence, effects, screen } = isDealt(before) ? recordClock(before) : before;
  const panel = screen.panel?.type === 'games' ? { ...screen.panel, overview: undefined } : screen.panel;
  const state: State = { ...firstState(now), presence, effects, page, screen, mode: { type: 'opening' } };
  return withScreen(putDown(clearMessage(state)), { panel });
}

/** What was on offer may no longer be allowed. */
function withdrawOffers(before: State, state: Dealt): Dealt {
  const [old, settings] = [settingsOf(before), settingsOf(state)];
  const differs = (name: keyof InForce): boolean => old[name] !== settings[name];
  if (!(['controls', 'hints', 'goal', 'replay'] as const).some(differs)) return state;
  const cleared = clearMessage(stopDemonstrating(stopLookingBack({ ...state, question: undefined })));
  const isHelpSwitched = (old.hints === 'off') !== (settings.hints === 'off');
  return differs('controls') || differs('replay') || isHelpSwitched ? closePanel(cleared) : cleared;
}

function followReplay(before: State, state: Dealt): Dealt {
  const [old, { replay, at }] = [before.page.asked, state.page.asked];
  if (old.replay === replay) return replay && old.at !== at ? seek(state, openingMoves(state)) : state;
  const turned = { ...withTable(state, { isTimed: false }), mode: firstMode(state), review: undefined };
  return announce(before, turned, { kind: 'deal', cause: 'restore' });
}

const reportFaults = <Given extends State>(state: Given, faults: Fault[]): Given =>
  emit(state, ...faults.map((fault): GameEvent => ({ name: 'error', detail: { code: 'bad-attribute', ...fault } })));

export function configure(before: State, { page, faults }: IntentOf<'configure'>): State {
  const [old, { asked }] = [before.page.asked, page];
  if (!before.page.tag || old.storageKey !== asked.storageKey) return reportFaults(openJournal(before, page), faults);
  let state = reportFaults({ ...before, page }, faults);
  if (state.mode.type === 'opening') return state;
  state = rememberChoices(state, withdrawChoices(only('choice', state.player), old, asked));
  if (isDealt(state) && asked.paused && !old.paused) state = say(closePanel(hush(state)), { type: 'pause' });
  state = followPage(before, isDealt(state) ? withdrawOffers(before, state) : state);
  if (!isDealt(state) || state.mode.type === 'dealing') return { ...state, markedAt: undefined };
  const shown = followReplay(before, state);
  return page.marksSet === before.page.marksSet ? shown : { ...shown, markedAt: gameOf(shown).history.position };
}

export function present(before: State, presence: State['presence']): State {
  const state = { ...before, presence };
  // A page that was frozen or out of the document has heard nothing of other tabs.
  if (presence === 'shown') return revise(state);
  return presence === 'removed' && isDealt(state) ? { ...stopReview(hush(state)), question: undefined } : state;
}

/** Whether a mark is on a face-down card is known only once its position is on the table. */
export function announceFaults(before: State, state: Dealt): State {
  const [old, { fault }] = [isDealt(before) ? commentaryOf(before).fault : undefined, commentaryOf(state)];
  const reported = reportFaults(state, fault && fault.message !== old?.message ? [faultOf(fault)] : []);
  const [shownBefore, shown] = [before.page.badAttribute ?? old, state.page.badAttribute ?? fault];
  const isNews = isDealt(before) && shown && shown.message !== shownBefore?.message;
  return isNews ? say(reported, { type: 'badAttribute' }) : reported;
}
