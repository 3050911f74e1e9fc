// The one function that changes the state.
import { MAX_ELAPSED_MS } from '../saves/format.js';
import { announceDay, followCalendar } from './deal/daily.js';
import { follow, forgetRecords, revise } from './deal/follow.js';
import { arrive } from './deal/put-on-table.js';
import { mayStopDealing, newGame, pendingIn, want, wantPagesGame } from './deal/wanted.js';
import { practise, showBranch, takeJudgement } from './help/lessons.js';
import {
  ask,
  dealWithoutAutoPlay,
  demonstrate,
  demonstrateNext,
  showHint,
  stopDemonstrating,
  takeAnswer,
  takeVerdictOnDeal,
} from './help/questions.js';
import { reopenReview, review, takeFindings } from './help/review.js';
import type { Intent, IntentOf } from './intents.js';
import { announceFaults, configure, present } from './page.js';
import { choose } from './panels/choices.js';
import { dealAsChosen, pickNext } from './panels/new-game.js';
import { openDay, takeUp, takeUpStored, watchFriend } from './panels/other-games.js';
import { offerRestart, openPanel, sharePanel } from './panels/panel.js';
import { openPasted, openRead, takePasted } from './panels/share.js';
import { playMove, takeInput } from './play/input.js';
import { finish, goTo, restart } from './play/moves.js';
import { recordClock, warnOfStorage } from './play/record.js';
import { firstMode, playOn, seek, stopLookingBack, togglePlaying } from './play/replay.js';
import { isClockRunning, looksOver, stateOf } from './play/status.js';
import { tryAgain } from './play/try-again.js';
import { clearMessage, closePanel, editPanel, putDown, say, tell, withScreen } from './screen.js';
import {
  type Dealt,
  type Effect,
  emit,
  isDealt,
  isLookingBack,
  type Moment,
  type State,
  stopReview,
  withTable,
} from './state.js';

type Handler<Given, Handled> = (state: Given, intent: Handled) => State;

/** For an intent that needs a game on the table. */
const withGame =
  <Handled>(handle: Handler<Dealt, Handled>): Handler<State, Handled> =>
  (state, intent) =>
    isDealt(state) ? handle(state, intent) : state;

/** For one that also needs no other game to be on its way. */
const atTable = <Handled>(handle: Handler<Dealt, Handled>): Handler<State, Handled> =>
  withGame((state, intent) => (state.mode.type === 'dealing' ? state : handle(state, intent)));

const leavePanel = <Given extends State>(state: Given): Given =>
  state.now.cause === 'player' ? closePanel(state) : state;

/** For one that turns to another game, which a page's replay never does. */
const turning = <Handled>(handle: Handler<Dealt, Handled>): Handler<State, Handled> =>
  withGame((state, intent) => leavePanel(state.page.asked.replay ? state : handle(state, intent)));

const backToGame = (state: Dealt): Dealt => say(clearMessage(state), { type: 'backToGame' });

function carryOnAfterWait(state: State): State {
  const { mode } = state;
  if (mode.type === 'dealing') {
    const slow = { ...state, mode: { ...mode, isSlow: true } };
    return mayStopDealing(slow) ? say(slow, { type: 'slowDeal' }) : slow;
  }
  if (isDealt(state) && mode.type === 'demonstrating') return demonstrateNext(state, mode.line);
  return isDealt(state) && mode.type === 'watching' ? playOn(state, mode.game) : state;
}

/** An intent that is missing here does not compile. */
const HANDLERS: { [Type in Intent['type']]: Handler<State, IntentOf<Type>> } = {
  input: withGame((state, { input }) => takeInput(state, input)),
  letGo: putDown,
  play: atTable((state, { move }) => playMove(putDown(state), move)),
  undo: atTable((state) => goTo(state, stateOf(state).moves - 1)),
  redo: atTable((state) => goTo(state, stateOf(state).moves + 1)),
  restart: atTable((state) => restart(leavePanel(state))),
  finish: atTable(finish),
  readTable: (state) => say(state, { type: 'table' }),
  readBase: (state) => tell(state, { type: 'base' }),
  closeMessage: (state) => withScreen(state, { message: undefined }),
  closeNotice: (state, { id }) =>
    withScreen(clearMessage({ ...state, question: undefined }), { dismissed: state.screen.dismissed.concat(id ?? []) }),

  newGame: turning((state, { seed = '' }) => newGame(state, seed)),
  playDay: turning((state, { day }) => openDay(state, day)),
  dealWithoutAutoPlay: turning(dealWithoutAutoPlay),
  takeUp: turning(takeUp),
  takeUpStored: turning(takeUpStored),
  watchFriend: turning(watchFriend),
  open: turning((state, { read }) => openRead(state, read)),
  notFetched: (state) => ({ ...state, fetching: undefined }),
  load: (state, { game, attempt }) => want(state, { source: 'loaded', game, attempt }),
  stopDealing: withGame((state) => (pendingIn(state) ? backToGame({ ...state, mode: firstMode(state) }) : state)),
  dealt: (state, { found }) => (state.mode.type === 'dealing' ? arrive(state, state.mode.wanted, found) : state),
  waited: carryOnAfterWait,

  ask: atTable((state, { question }) => ask(state, question)),
  answered: atTable((state, { answer }) => takeAnswer(state, answer)),
  judgedDeal: atTable((state, { wasWinnable }) => takeVerdictOnDeal(state, wasWinnable)),
  hintAnyway: atTable((state) => showHint(state, state.screen.hint)),
  demonstrate: atTable(demonstrate),
  stopDemonstrating: atTable(stopDemonstrating),
  review: atTable(review),
  reviewed: atTable((state, { progress }) => takeFindings(state, progress)),
  reopenReview: atTable(reopenReview),
  stopReview,
  showBranch: atTable((state, { branch, made }) => showBranch(state, branch, made)),
  closeGuide: (state) => ({ ...state, guide: undefined }),
  practise: atTable((state, { mistake }) => practise(state, mistake)),
  practised: atTable((state, { judgement }) => takeJudgement(state, judgement)),
  seek: atTable((state, { moves }) => seek(state, moves)),
  lookAt: atTable((state, { moves }) => seek(closePanel(state), moves)),
  togglePlaying: atTable(togglePlaying),
  stopLookingBack: atTable((state) =>
    isLookingBack(state) ? backToGame(stopLookingBack(state)) : stopLookingBack(state),
  ),
  tryAgain: atTable(tryAgain),

  openPanel: withGame((state, { name }) => openPanel(state, name)),
  editPanel: (state, { changes }) => editPanel(state, changes),
  closePanel,
  offerNewGame: withGame((state) =>
    looksOver(state) ? HANDLERS.newGame(state, { type: 'newGame' }) : openPanel(state, 'newGame'),
  ),
  offerRestart: atTable(offerRestart),
  pickNext: withGame((state, { picked }) => pickNext(state, picked)),
  deal: turning((state, { next }) => dealAsChosen(state, next)),
  choose: withGame((state, { choice }) => choose(state, choice)),
  shareStored: (state, { attempt }) => withScreen(state, { panel: sharePanel('shareResult', attempt) }),
  paste: (state, { text }) => editPanel(state, { text, read: undefined, opensWhenRead: false }),
  readPasted: withGame((state, { read }) => takePasted(state, read)),
  openPasted: withGame(openPasted),
  noteCopy: (state, { note }) =>
    state.screen.panel?.type === 'share' ? say(editPanel(state, { note }), { type: note }) : state,

  configure,
  present: (state, { presence }) => present(state, presence),
  wake: (state) => state,
  recordClock: atTable(recordClock),
  opened: (state, { player }) => wantPagesGame({ ...state, player }),
  followed: atTable(follow),
  summed: (state, { totals }) => ({ ...state, totals }),
  countedSolution: withGame((state, { moves }) => withTable(state, { solversMoves: moves })),
  journalChanged: revise,
  journalErased: forgetRecords,
  storageFails: (state, { cause }) => warnOfStorage(state, { ...state, isStorageFailing: true }, cause),
  storageWorks: (state) => revise({ ...state, isStorageFailing: false }),
  storageUnreadable: (state, { message }) =>
    emit(state, { name: 'error', detail: { code: 'storage-unreadable', message } }),
};

/** The state at a later moment, with its clock brought up to then. */
export function atMoment<Given extends State>(state: Given, now: Moment): Given {
  if (!state.table || !isClockRunning(state)) return { ...state, now };
  const { game } = state.table;
  const elapsedMs = Math.min(game.elapsedMs + now.stopwatch - state.now.stopwatch, MAX_ELAPSED_MS);
  return { ...state, now, table: { ...state.table, game: { ...game, elapsedMs } } };
}

export function update(before: State, intent: Intent, now: Moment): { state: State; effects: Effect[] } {
  const handle = HANDLERS[intent.type] as Handler<State, Intent>;
  let state = handle(followCalendar(before, atMoment(before, now)), intent);
  if (state.mode.type !== 'playing' || state.question?.about !== state.table?.game.history) {
    state = { ...state, question: undefined };
  }
  if (isDealt(state) && isClockRunning(before) && !isClockRunning(state)) state = recordClock(state);
  if (isDealt(state) && state.mode.type !== 'dealing') state = announceDay(state);
  if (isDealt(state)) state = announceFaults(before, state);
  return { state: { ...state, effects: [] }, effects: state.effects };
}
