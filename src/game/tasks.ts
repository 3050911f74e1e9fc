// All that takes time. A task runs for as long as the state asks for it, and its answer is an intent.
import { inSlices, pause } from '../base/slices.js';
import type { Hints } from '../coach/hints/hints.js';
import { answer } from '../coach/hints/questions.js';
import { judgePractice } from '../coach/review/practice.js';
import { reviewGame, type ReviewProgress } from '../coach/review/review.js';
import { isWin } from '../journal/attempt.js';
import { PLAYER_GROUP } from '../journal/entries.js';
import { moveLocalStorage } from '../journal/migrations/local-storage.js';
import { parseSave } from '../saves/read.js';
import { isScored } from '../settings/choices.js';
import { countSolution } from './deal/daily.js';
import { fetchGame, findGame, type Means } from './deal/find.js';
import { followJournal } from './deal/follow.js';
import { rulesLikeTable } from './deal/wanted.js';
import { isPlainlyStuck } from './game.js';
import type { Intent } from './intents.js';
import { noOverview, readOverview, readTotals, readWonToday, totalsKey } from './panels/my-games.js';
import { readField } from './panels/share.js';
import { DOUBLE_TAP_MS } from './play/interaction.js';
import { stateOf } from './play/status.js';
import { type Dealt, isDealt, lessonOf, settingsOf, type State } from './state.js';

export interface TaskMeans extends Means {
  hints: Hints;
  /** For an answer that comes in parts. */
  send: (intent: Intent) => void;
}

export type TaskName =
  | 'open'
  | 'deal'
  | 'follow'
  | 'sum'
  | 'streak'
  | 'countSolution'
  | 'list'
  | 'paste'
  | 'fetch'
  | 'wait'
  | 'tap'
  | 'question'
  | 'judgeDeal'
  | 'review'
  | 'practice';

export interface Task {
  name: TaskName;
  /** When this changes or goes, the task is stopped and its answer is dropped. */
  id: unknown;
  /** What to send if it throws. */
  failure: Intent;
  run: (means: TaskMeans) => Promise<Intent>;
}

const task = (name: TaskName, id: unknown, failure: Intent, run: Task['run']): Task => ({ name, id, failure, run });

/** A search that takes longer than this is shown to be slow, and may be overtaken. */
const SLOW_DEAL_MS = 250;
const DEMONSTRATION_MS = { draw: 380, play: 620, finish: 620 };
const REPLAY_MS = 800;
/** A replay waits while its comment is read. */
const MS_PER_CHARACTER = 55;

function delayIn({ mode, page, presence }: State): number | undefined {
  if (mode.type === 'dealing') return mode.isSlow ? undefined : SLOW_DEAL_MS;
  if (presence !== 'shown') return undefined;
  if (mode.type === 'demonstrating') return DEMONSTRATION_MS[mode.line[0].type];
  if (mode.type !== 'watching' || !mode.isPlaying) return undefined;
  const comment = page.asked.replay ? page.written?.comments.get(mode.game.history.cursor) : undefined;
  return REPLAY_MS + MS_PER_CHARACTER * (comment?.text.length ?? 0);
}

function* journalTasks(state: Dealt): Generator<Task> {
  const { table, fetching, revision } = state;
  const { attempt, game } = table;
  if (state.followed !== revision) {
    const failure: Intent = { type: 'followed', player: [], deck: [], isWhole: false };
    yield task('follow', `${revision} ${attempt.path}`, failure, ({ journal }) => followJournal(state, journal));
  }
  // The whole journal is read only when the table may show something of it.
  const key = totalsKey(state);
  const isNeeded = attempt.stage === 'won' || isScored(settingsOf(state), game.origin.start.rules);
  if (state.totals?.key !== key && (isNeeded || attempt.day)) {
    // No call waits for the streak alone.
    yield task(isNeeded ? 'sum' : 'streak', key, { type: 'summed', totals: { key } }, async ({ journal }) => {
      return { type: 'summed', totals: await readTotals(state, journal) };
    });
  }
  if (fetching) {
    yield task('fetch', fetching, { type: 'notFetched' }, async ({ journal }) => {
      const fetched = await ('save' in fetching
        ? inSlices(parseSave(fetching.save))
        : fetchGame(fetching.attempt, journal));
      return fetched ? { ...fetching, type: 'takeUp', game: fetched } : { type: 'notFetched' };
    });
  }
}

function* panelTasks(state: Dealt): Generator<Task> {
  const { panel } = state.screen;
  if (panel?.type === 'share' && !panel.read) {
    yield task('paste', panel.text, { type: 'readPasted', read: { readings: [], fault: 'noGame' } }, async (means) => {
      return { type: 'readPasted', read: await readField(panel.text, rulesLikeTable(state), means) };
    });
  }
  if (panel?.type === 'share' && panel.stored && !panel.game) {
    const { stored } = panel;
    yield task('list', stored, { type: 'closePanel' }, async ({ journal }) => {
      const game = await fetchGame(stored, journal);
      return game ? { type: 'editPanel', changes: { game } } : { type: 'closePanel' };
    });
  }
  if (panel?.type === 'newGame' && panel.next.kind === 'today' && !panel.wonToday) {
    yield task('list', panel.type, { type: 'editPanel', changes: { wonToday: [] } }, async ({ journal }) => {
      return { type: 'editPanel', changes: { wonToday: await readWonToday(state, journal) } };
    });
  }
  if (panel?.type !== 'games') return;
  const key = [state.revision, state.table.attempt.path, panel.listed].join();
  if (panel.overview?.key === key) return;
  yield task('list', key, { type: 'editPanel', changes: { overview: noOverview(key) } }, async ({ journal }) => {
    return { type: 'editPanel', changes: { overview: await readOverview(state, journal, key, panel.listed) } };
  });
}

function* solverTasks(state: Dealt): Generator<Task> {
  const { table, question, review } = state;
  const { game } = table;
  if (question) {
    yield task('question', question, { type: 'closeNotice' }, async ({ hints, signal }) => {
      return { type: 'answered', answer: await answer(question, game, hints, signal) };
    });
  }
  if (review?.stage === 'running') {
    yield task('review', review.game, { type: 'stopReview' }, async ({ send, ...means }) => {
      const report = (progress: ReviewProgress): void => send({ type: 'reviewed', progress });
      return { type: 'reviewed', progress: await reviewGame(review.game, review, { ...means, report }) };
    });
  }
  const lesson = lessonOf(state);
  if (review && lesson?.type === 'practice' && !lesson.judgement) {
    const { mistake, tried } = lesson;
    const failure = { type: 'practised', judgement: { verdict: 'unsure' } } as const;
    yield task('practice', lesson, failure, async (means) => {
      return {
        type: 'practised',
        judgement: await judgePractice(mistake, tried, { ...means, measure: review.measure }),
      };
    });
  }
  if (table.attempt.day && isWin(table.attempt) && table.solversMoves === undefined && state.presence !== 'removed') {
    yield task('countSolution', game.origin, { type: 'countedSolution', moves: null }, async ({ hints, signal }) => {
      return { type: 'countedSolution', moves: await countSolution(game.origin.start, hints, signal) };
    });
  }
  // This only decides whether a stuck game's notice offers a way back, so it does not count as help.
  const { hints: help, controls, replay } = settingsOf(state);
  const mayOffer = help !== 'off' && controls !== 'none' && !replay && state.presence !== 'removed';
  if (mayOffer && table.wasWinnable === undefined && isPlainlyStuck(game) && stateOf(state).canUndo) {
    yield task('judgeDeal', game.origin, { type: 'judgedDeal', wasWinnable: false }, async ({ hints, signal }) => {
      return { type: 'judgedDeal', wasWinnable: (await hints.verdict(game.origin.start, signal)) === 'winnable' };
    });
  }
}

export function* tasksOf(state: State): Generator<Task> {
  const { mode, page, now } = state;
  const [delay, waited] = [delayIn(state), { type: 'waited' } as const];
  if (delay) yield task('wait', mode, waited, ({ signal }) => pause(delay, signal).then(() => waited));
  const { lastTap } = state.screen.interaction;
  const single: Intent = { type: 'input', input: { type: 'singleTap' } };
  if (lastTap?.playsHint) {
    yield task('tap', lastTap, single, ({ signal }) => pause(DOUBLE_TAP_MS, signal).then(() => single));
  }
  if (mode.type === 'opening') {
    yield task('open', mode, { type: 'opened', player: [] }, async ({ journal }) => {
      await moveLocalStorage(journal, now.today);
      return { type: 'opened', player: await journal.read(PLAYER_GROUP) };
    });
  } else if (mode.type === 'dealing') {
    yield task('deal', mode.wanted, { type: 'stopDealing' }, async (means) => {
      return { type: 'dealt', found: await findGame(mode.wanted, page.tag, means) };
    });
  } else if (isDealt(state)) {
    for (const tasks of [journalTasks, panelTasks, solverTasks]) yield* tasks(state);
  }
}
