// The one function that changes the state.
import { merge, only } from '../journal/entries.js';
import { MAX_ELAPSED_MS } from '../saves/format.js';
import { withdrawChoices } from '../settings/choices.js';
import { faultOf } from '../settings/page.js';
import { DEFAULT_SETTINGS, type Settings } from '../settings/settings.js';
import { announce, emit, gameOf, stateOf } from './announce.js';
import { arrive, firstMode, putOnTable } from './arrival.js';
import { currentTryAt } from './choose.js';
import { choose, dealAsChosen, remember, rememberChoices } from './choosing.js';
import { commentaryOf, openingMoves } from './commentary.js';
import { judge } from './game.js';
import { ask, demonstrate, demonstrateNext, stopDemonstrating, takeAnswer } from './helping.js';
import { practise, showBetterLine, takeJudgement, tryMove } from './lessons.js';
import { finish, goTo, play, playOn, restart, seek, stopLookingBack, togglePlaying, tryAgain } from './playing.js';
import { recordClock, storeTable, warnOfStorage } from './record.js';
import { carryReview, reopenReview, review } from './reviewing.js';
import {
  also,
  type Command,
  type Dealt,
  type Effect,
  isDealt,
  lessonOf,
  type Moment,
  pageDayOf,
  type State,
  stopReview,
  store,
  withTable,
} from './state.js';
import { takeUp } from './taking-up.js';
import { followPage, newGame, playDay, todayOf, want, wantPagesGame } from './wanting.js';

type CommandOf<Type extends Command['type']> = Extract<Command, { type: Type }>;

/** Before the page's settings have been read. */
export const firstState = (now: Moment): State => ({
  now,
  effects: [],
  page: { asked: DEFAULT_SETTINGS, tag: '' },
  player: [],
  mode: { type: 'playing' },
  presence: 'shown',
  isCovered: false,
  knownDay: null,
  isStorageFailing: false,
  hasWarned: false,
  unfollowed: 0,
  unsummed: 0,
});

export function isClockRunning({ table, mode, presence, isCovered, page }: State): boolean {
  const isPlayed = (mode.type === 'playing' || mode.type === 'demonstrating') && !page.asked.paused;
  return (
    isPlayed && presence === 'shown' && !isCovered && table?.isTimed === true && judge(table.game).status !== 'won'
  );
}

/** The state at a later moment, with its clock brought up to then. */
export function atMoment<Given extends State>(state: Given, now: Moment): Given {
  if (!state.table || !isClockRunning(state)) return { ...state, now };
  const { game } = state.table;
  const elapsedMs = Math.min(game.elapsedMs + now.stopwatch - state.now.stopwatch, MAX_ELAPSED_MS);
  return { ...state, now, table: { ...state.table, game: { ...game, elapsedMs } } };
}

/** Ends all that runs by itself on the table. */
function hush(state: Dealt): Dealt {
  const { mode } = state;
  return stopDemonstrating(mode.type === 'watching' && mode.isPlaying ? togglePlaying(state) : state);
}

function followReplay(state: Dealt, old: Settings): Dealt {
  const { replay, at } = state.page.asked;
  if (old.replay === replay) return replay && old.at !== at ? seek(state, openingMoves(state)) : state;
  const table = { ...state.table, isTimed: false };
  const turned = { ...state, table, mode: firstMode(state), question: undefined, review: undefined };
  return announce(turned, { kind: 'deal', cause: 'restore', steps: [] }, { kind: 'deal' });
}

function configure(before: State, { page, faults }: CommandOf<'configure'>): State {
  const [old, { asked }] = [before.page.asked, page];
  const errors = faults.map((fault): Effect => ({
    type: 'emit',
    name: 'error',
    detail: { code: 'bad-attribute', ...fault },
  }));
  if (!before.page.tag || old.storageKey !== asked.storageKey) {
    const { presence, isCovered, effects } = isDealt(before) ? recordClock(before) : before;
    const mode = { type: 'opening' } as const;
    return also({ ...firstState(before.now), presence, isCovered, effects, page, mode }, ...errors);
  }
  let state = also({ ...before, page }, ...errors);
  if (state.mode.type === 'opening') return state;
  state = rememberChoices(state, withdrawChoices(only('choice', state.player), old, asked));
  if (isDealt(state) && asked.paused) state = hush(state);
  // What was on offer may no longer be allowed.
  const isWithdrawn = old.controls !== asked.controls || old.hints !== asked.hints || old.goal !== asked.goal;
  if (isDealt(state) && isWithdrawn) state = stopDemonstrating(stopLookingBack({ ...state, question: undefined }));
  state = followPage(before, state);
  if (!isDealt(state) || state.mode.type === 'dealing') return { ...state, markedAt: undefined };
  const shown = followReplay(state, old);
  return old.marks === asked.marks ? shown : { ...shown, markedAt: gameOf(shown).history.position };
}

/** Takes in what other tabs and imports have added to the journal. */
function follow(before: Dealt, { player, deck, isWhole, found }: CommandOf<'followed'>): State {
  const known = withTable(before, { deck: merge([...before.table.deck, ...deck]) });
  const state = {
    ...known,
    player: merge([...before.player, ...player]),
    unfollowed: 0,
    unsummed: before.unsummed + 1,
  };
  if (found === 'given up') return wantPagesGame(state);
  if (!found?.attempt) {
    const { isBlind, attempt } = state.table;
    if (!isBlind || !isWhole) return state;
    // Its place must now pass over the games that storage turns out to hold.
    const seeing = withTable(state, { isBlind: false });
    return attempt.stage === 'untouched' ? seeing : storeTable(seeing);
  }
  const followed = carryReview(state, putOnTable(state, found, found.attempt, state.table.place));
  return announce(followed, { kind: 'follow', cause: 'restore', steps: [] }, { kind: 'deal' });
}

/** The player has erased their records. Only the game on the table is left, with the help that it has had. */
function forgetRecords(before: State): State {
  const state = { ...before, player: [], totals: undefined, unsummed: before.unsummed + 1 };
  if (!isDealt(state) || state.page.asked.replay) return state;
  const marks = only('mark', state.table.deck);
  return storeTable(store(withTable(state, { deck: [] }), marks));
}

/** A day in the calendar leads to its unfinished game, under whichever rules that has. */
function openDay(state: Dealt, day: string): State {
  const attempt = currentTryAt(day, state.totals?.overview?.games ?? []);
  if (attempt?.stage !== 'started' || !attempt.save) return playDay(state, day);
  return { ...stopLookingBack(state), mode: firstMode(state), fetching: { use: 'playOn', attempt } };
}

function present(state: State, presence: State['presence']): State {
  // A page that was frozen or out of the document has heard nothing of other tabs.
  const unfollowed = state.unfollowed + Number(presence === 'shown' && state.presence !== 'shown');
  if (presence !== 'removed' || !isDealt(state)) return { ...state, presence, unfollowed };
  return { ...stopReview(hush(state)), presence, question: undefined };
}

function cover(state: State, isCovered: boolean): State {
  if (!isCovered) return { ...state, isCovered, listed: undefined, pasted: undefined };
  return { ...(isDealt(state) ? stopDemonstrating(state) : state), isCovered };
}

/** The commands that change which game is on the table, or on its way. */
function turnTo(state: Dealt, command: Command): State | undefined {
  switch (command.type) {
    case 'newGame':
      return newGame(state, command.seed ?? '');
    case 'deal':
      return dealAsChosen(state, command.next);
    case 'playDay':
      return command.day ? openDay(state, command.day) : playDay(state, todayOf(state));
    case 'takeUp':
      return takeUp(state, command);
    case 'takeUpStored':
      return { ...stopLookingBack(state), mode: firstMode(state), fetching: command };
    default:
      return undefined;
  }
}

/** The commands that need a game on the table, and no other on its way. */
function atTable(state: Dealt, command: Command): State {
  const { mode } = state;
  switch (command.type) {
    case 'play':
      return (lessonOf(state) && state.now.cause === 'player' ? tryMove : play)(state, command.move, command.aim);
    case 'undo':
      return goTo(state, stateOf(state).moves - 1);
    case 'redo':
      return goTo(state, stateOf(state).moves + 1);
    case 'restart':
      return restart(state);
    case 'finish':
      return finish(state);
    case 'seek':
      return seek(state, command.moves);
    case 'togglePlaying':
      return togglePlaying(state);
    case 'stopLookingBack':
      return stopLookingBack(state);
    case 'tryAgain':
      return tryAgain(state);
    case 'ask':
      return ask(state, command.question);
    case 'answered':
      return takeAnswer(state, command.answer);
    case 'judgedDeal':
      return withTable(state, { wasWinnable: command.wasWinnable });
    case 'cancelQuestion':
      return { ...state, question: undefined };
    case 'demonstrate':
      return demonstrate(state);
    case 'stopDemonstrating':
      return stopDemonstrating(state);
    case 'waited':
      if (mode.type === 'demonstrating') return demonstrateNext(state, mode.line);
      return mode.type === 'watching' ? playOn(state, mode.game) : state;
    case 'review':
      return review(state);
    case 'reopenReview':
      return reopenReview(state);
    case 'showBetterLine':
      return showBetterLine(state, command.mistake, command.made);
    case 'practise':
      return practise(state, command.mistake);
    case 'practised':
      return takeJudgement(state, command.judgement);
    case 'reviewed':
      return { ...state, review: state.review && { ...state.review, ...command.progress } };
    case 'stopReview':
      return stopReview(state);
    case 'recordClock':
      return recordClock(state);
    case 'followed':
      return follow(state, command);
    case 'summed':
      return { ...state, totals: command.totals, unsummed: 0 };
    default:
      return state;
  }
}

function carryOut(state: State, command: Command): State {
  const { mode } = state;
  switch (command.type) {
    case 'configure':
      return configure(state, command);
    case 'opened':
      return wantPagesGame({ ...state, player: command.player });
    case 'present':
      return present(state, command.presence);
    case 'cover':
      return cover(state, command.isCovered);
    case 'listGames':
      return {
        ...state,
        listed: command.count,
        unsummed: state.unsummed + 1,
        totals: state.listed ? state.totals : state.totals && { ...state.totals, overview: undefined },
      };
    case 'paste':
      return { ...state, pasted: { text: command.text } };
    case 'readPasted':
      return { ...state, pasted: state.pasted && { ...state.pasted, read: command.read } };
    case 'notFetched':
      return { ...state, fetching: undefined };
    case 'noteTips':
      return remember(
        state,
        command.tips.map((name) => ({ kind: 'tip', name })),
      );
    case 'journalChanged':
      return { ...state, unfollowed: state.unfollowed + 1 };
    case 'storageFails':
      return warnOfStorage({ ...state, isStorageFailing: true }, command.cause);
    case 'journalErased':
      return forgetRecords(state);
    case 'storageWorks':
      return { ...state, isStorageFailing: false, unfollowed: state.unfollowed + 1 };
    case 'storageUnreadable':
      return also(state, {
        type: 'emit',
        name: 'error',
        detail: { code: 'storage-unreadable', message: command.message },
      });
    case 'load':
      return want(state, { source: 'loaded', game: command.game, attempt: command.attempt });
    case 'choose':
      return isDealt(state) ? choose(state, command.choice) : state;
  }
  const turned = isDealt(state) && !state.page.asked.replay && turnTo(state, command);
  if (turned) return turned;
  if (mode.type !== 'dealing') return isDealt(state) ? atTable(state, command) : state;
  if (command.type === 'dealt') return arrive(state, mode.wanted, command.found);
  if (command.type === 'waited') return { ...state, mode: { ...mode, isSlow: true } };
  return command.type === 'stopDealing' && isDealt(state) ? { ...state, mode: firstMode(state) } : state;
}

/** At a new day, a daily deal that has not been touched gives way to today's. */
function followCalendar(before: State, state: State): State {
  const { mode, table } = state;
  if (pageDayOf(before) === pageDayOf(state) || mode.type === 'opening' || state.page.asked.replay) return state;
  const isUntouched = table?.attempt.stage === 'untouched' && table.attempt.source === 'daily';
  return (mode.type === 'dealing' ? mode.wanted.cards.source === 'daily' : isUntouched) ? wantPagesGame(state) : state;
}

/** A day is news if it has come while the page was open, or the game on the table is from an earlier one. */
function announceDay(state: Dealt): State {
  const { date, replay } = state.page.asked;
  const knownDay = date || replay ? null : pageDayOf(state);
  const next = { ...state, knownDay };
  if (!knownDay || knownDay === (state.knownDay ?? state.table.place.day)) return next;
  return emit(next, { name: 'daily', detail: { state: stateOf(state), cause: 'script', date: knownDay } });
}

/** Whether a mark is on a face-down card is known only once its position is on the table. */
function announceBadMark(before: State, state: Dealt): State {
  const { fault } = commentaryOf(state);
  if (!fault || (isDealt(before) && commentaryOf(before).fault?.message === fault.message)) return state;
  return emit(state, { name: 'error', detail: { code: 'bad-attribute', ...faultOf(fault) } });
}

export function update(before: State, command: Command, now: Moment): { state: State; effects: Effect[] } {
  let state = carryOut(followCalendar(before, atMoment(before, now)), command);
  const hasClockStopped = isClockRunning(before) && !isClockRunning(state);
  if (isDealt(state) && hasClockStopped) state = recordClock(state);
  if (isDealt(state) && state.mode.type !== 'dealing') state = announceDay(state);
  if (isDealt(state)) state = announceBadMark(before, state);
  return { state: { ...state, effects: [] }, effects: state.effects };
}
