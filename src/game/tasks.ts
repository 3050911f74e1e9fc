// All that takes time. A task runs for as long as the state asks for it, and its answer is a command.
import type { Hints } from '../coach/hints.js';
import { judgePractice } from '../coach/practice.js';
import { answer } from '../coach/questions.js';
import { reviewGame } from '../coach/review.js';
import { moveLocalStorage } from '../journal/migrations/local-storage.js';
import { PLAYER_GROUP } from '../journal/entries.js';
import { isScored } from '../settings/choices.js';
import { inSlices, pause } from '../base/slices.js';
import { stateOf } from './announce.js';
import { fetchGame, findGame, followJournal, type Means } from './finding.js';
import { isPlainlyStuck } from './game.js';
import { withDays } from './pasted-days.js';
import { readPasted } from './pasted.js';
import { type Command, type Dealt, isDealt, lessonOf, settingsOf, type State } from './state.js';
import { sumUp } from './totals.js';
import { rulesLikeTable } from './wanting.js';

export interface TaskMeans extends Means {
  hints: Hints;
  /** For an answer that comes in parts. */
  send: (command: Command) => void;
}

export interface Task {
  name:
    'open' | 'deal' | 'follow' | 'sum' | 'paste' | 'fetch' | 'wait' | 'question' | 'judgeDeal' | 'review' | 'practice';
  /** When this changes or goes, the task is stopped and its answer is dropped. */
  id: unknown;
  run: (means: TaskMeans) => Promise<Command>;
  /** What to send if it throws. */
  failure: Command;
}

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

function* panelTasks(state: Dealt): Generator<Task> {
  const { pasted, fetching } = state;
  if (pasted && !pasted.read) {
    const run: Task['run'] = async (means) => {
      const read = await inSlices(readPasted(pasted.text, rulesLikeTable(state)), means.signal);
      return { type: 'readPasted', read: await withDays(read, means) };
    };
    yield { name: 'paste', id: pasted, run, failure: { type: 'readPasted', read: { readings: [], fault: 'noGame' } } };
  }
  if (fetching) {
    const run: Task['run'] = async ({ journal }) => {
      const game = await fetchGame(fetching.attempt, journal);
      return game ? { type: 'takeUp', use: fetching.use, game, attempt: fetching.attempt } : { type: 'notFetched' };
    };
    yield { name: 'fetch', id: fetching, run, failure: { type: 'notFetched' } };
  }
}

function* tableTasks(state: Dealt): Generator<Task> {
  const { table, question, review, unfollowed, unsummed } = state;
  const { game } = table;
  const settings = settingsOf(state);
  if (unfollowed) {
    yield {
      name: 'follow',
      id: unfollowed,
      run: ({ journal }) => followJournal(state, journal),
      failure: { type: 'followed', player: [], deck: [], isWhole: false },
    };
  }
  // The whole journal is read only when the table or a panel may show something of it.
  if (unsummed && (isScored(settings, game.origin.start.rules) || state.listed || table.attempt.stage === 'won')) {
    yield {
      name: 'sum',
      id: unsummed,
      run: async ({ journal }) => ({ type: 'summed', totals: await sumUp(state, journal) }),
      failure: { type: 'summed' },
    };
  }
  if (question) {
    const run: Task['run'] = async ({ hints, signal }) => ({
      type: 'answered',
      answer: await answer(question, game, hints, signal),
    });
    yield { name: 'question', id: question, run, failure: { type: 'cancelQuestion' } };
  }
  if (review?.stage === 'running') {
    const run: Task['run'] = async ({ send, ...means }) => {
      const progress = await reviewGame(review.game, review, {
        ...means,
        report: (part) => send({ type: 'reviewed', progress: part }),
      });
      return { type: 'reviewed', progress };
    };
    yield { name: 'review', id: review.game, run, failure: { type: 'stopReview' } };
  }
  const lesson = lessonOf(state);
  if (review && lesson?.type === 'practice' && lesson.tried && !lesson.judgement) {
    const { mistake, tried } = lesson;
    const run: Task['run'] = async ({ runJob, signal }) => ({
      type: 'practised',
      judgement: await judgePractice(mistake, tried, { measure: review.measure, runJob, signal }),
    });
    const failure = { type: 'practised', judgement: { verdict: 'unsure', chance: null } } as const;
    yield { name: 'practice', id: lesson, run, failure };
  }
  // This only decides whether a stuck game's notice offers a way back, so it does not count as help.
  const mayOffer = settings.hints !== 'off' && settings.controls !== 'none' && state.presence !== 'removed';
  if (
    mayOffer &&
    !settings.replay &&
    table.wasWinnable === undefined &&
    isPlainlyStuck(game) &&
    stateOf(state).canUndo
  ) {
    const run: Task['run'] = async ({ hints, signal }) => {
      return { type: 'judgedDeal', wasWinnable: (await hints.verdict(game.origin.start, signal)) === 'winnable' };
    };
    yield { name: 'judgeDeal', id: game.origin, run, failure: { type: 'judgedDeal', wasWinnable: false } };
  }
}

export function* tasksOf(state: State): Generator<Task> {
  const { mode, page, now } = state;
  const delay = delayIn(state);
  if (delay) {
    yield {
      name: 'wait',
      id: mode,
      run: ({ signal }) => pause(delay, signal).then(() => ({ type: 'waited' })),
      failure: { type: 'waited' },
    };
  }
  if (mode.type === 'opening') {
    const run: Task['run'] = async ({ journal }) => {
      await moveLocalStorage(journal, now.today);
      return { type: 'opened', player: await journal.read(PLAYER_GROUP) };
    };
    yield { name: 'open', id: mode, run, failure: { type: 'opened', player: [] } };
  } else if (mode.type === 'dealing') {
    const run: Task['run'] = async (means) => ({ type: 'dealt', found: await findGame(mode.wanted, page.tag, means) });
    yield { name: 'deal', id: mode.wanted, run, failure: { type: 'stopDealing' } };
  } else if (isDealt(state)) {
    yield* tableTasks(state);
    yield* panelTasks(state);
  }
}
