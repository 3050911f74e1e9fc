// What the table shows and says when the game reports something, or its snapshot changes.
import type { Hint } from '../coach/hints.js';
import type { Answer } from '../coach/questions.js';
import type { Snapshot } from '../game/snapshot.js';
import type { Report } from '../game/state.js';
import type { Words } from '../lang/words.js';
import { mayDeal } from './dialogs.js';
import {
  deadEndNotice,
  describeBadAttribute,
  describeNotice,
  type Notice,
  type Offer,
  offersOf,
  solverLine,
  standingNotice,
  TRY_PUZZLE_AGAIN,
  winnableNotice,
} from './notices.js';
import { speakReview } from './review-texts.js';
import {
  afterChange,
  announce,
  clearMessage,
  closeDialog,
  putDown,
  reopen,
  say,
  type Screen,
  speak,
  tell,
} from './screen.js';
import { describePasted } from './share.js';
import { describeHint, describeProgress, describeRefusal } from './speech.js';
import { speakLesson } from './teaching.js';

interface Update {
  words: Words;
  before?: Snapshot;
  after: Snapshot;
}

export function showHint(screen: Screen, words: Words, { state }: Snapshot, hint: Hint): Screen {
  const text = describeHint(words, state.position, hint);
  return { ...announce(putDown(screen), words, { type: 'hint', text }), hint: hint.move };
}

function lostNotice(snapshot: Snapshot, text: string, wasWinnable: boolean, ...first: Offer[]): Notice {
  const offers = wasWinnable && snapshot.state.canUndo ? ['goBack' as const] : offersOf(deadEndNotice(snapshot, text));
  return { type: 'offer', text, offers: [...first, ...offers] };
}

function noticeOf(answer: Exclude<Answer, { type: 'hint' }>, { words, before, after }: Update): Notice {
  switch (answer.type) {
    case 'lost':
      return lostNotice(after, words.text('lostFromHere'), answer.wasWinnable, 'hintAnyway');
    case 'verdict': {
      const text = words.text(answer.verdict);
      if (answer.verdict === 'winnable') return winnableNotice(words, after, text);
      return answer.verdict === 'unknown' ? { type: 'passing', text } : lostNotice(after, text, answer.wasWinnable);
    }
    case 'wayBack': {
      const count = (before ?? after).state.moves - answer.moves;
      return winnableNotice(words, after, words.text('wentBackBy', { count }), 'hint');
    }
    case 'solution':
      return { type: 'passing', text: words.text('noSolution') };
    case 'finish':
      return { type: 'hint', text: words.text('hintFinish') };
    case 'outOfReach':
      return { type: 'offer', text: words.text('outOfReach'), offers: TRY_PUZZLE_AGAIN };
    case 'noWayBack':
      return deadEndNotice(after, words.text(answer.verdict === 'unknown' ? 'unknown' : 'neverWinnable'));
  }
}

function afterAnswer(screen: Screen, answer: Answer, update: Update): Screen {
  if (answer.type === 'hint') return showHint(screen, update.words, update.after, answer.hint);
  const told = announce(screen, update.words, noticeOf(answer, update));
  // The move stays lit, for a player who would rather get what can be got, or look through the rest of the stock.
  return answer.type === 'lost' ? { ...putDown(told), hint: answer.move ?? { type: 'draw' } } : told;
}

function speakStanding(screen: Screen, { words, after }: Update): Screen {
  const notice = standingNotice(words, after, screen.dismissed);
  return notice ? speak(screen, words, notice) : screen;
}

/** The solver finds a moment later that a stuck game has a way back, which adds a button to what has been said. */
function addWayBack(screen: Screen, { words, before, after }: Update): Screen {
  const [said, shown] = [before, after].map((snapshot) => {
    const notice = snapshot && standingNotice(words, snapshot, screen.dismissed);
    return notice ? describeNotice(words, notice) : '';
  });
  const { text } = screen.speech;
  return said !== shown && text.endsWith(said) ? say(screen, text.slice(0, text.length - said.length) + shown) : screen;
}

function afterReport(screen: Screen, report: Report, update: Update): Screen {
  const { words, before, after } = update;
  switch (report.type) {
    case 'change':
      return afterChange(screen, words, report, before, after);
    case 'refusal':
      if (report.reason === 'not-a-move') return screen;
      return tell(screen, describeRefusal(words, after.game.history.position, report, after.settings.suitColors));
    case 'asked':
      if (report.question === 'review') return closeDialog(clearMessage(putDown(screen)));
      return { ...(report.question === 'canBeWon' ? closeDialog(screen) : screen), message: undefined };
    case 'answer':
      return afterAnswer(screen, report.answer, update);
    case 'stuck':
      return speakStanding(reopen(clearMessage(screen), 'stuck', 'goal'), update);
    case 'chose':
      return screen;
    case 'setAside':
      // Elsewhere My games has no Resume.
      if (!mayDeal(after.settings)) return screen;
      return say(
        { ...screen, message: { type: 'passing', text: words.text('setAside') } },
        `${screen.speech.text} ${words.text('setAside')}`,
      );
    case 'triedAgain':
      return say(screen, words.text('triedAgain'));
  }
}

/** What was on offer may no longer be allowed. */
function withdrawOffers(screen: Screen, { settings: old }: Snapshot, { settings }: Snapshot): Screen {
  const isWithdrawn =
    settings.controls !== old.controls ||
    settings.replay !== old.replay ||
    (settings.hints === 'off') !== (old.hints === 'off');
  if (isWithdrawn) return closeDialog(clearMessage(screen));
  return settings.hints === old.hints ? screen : clearMessage(screen);
}

/** What is worth saying of a change that came with no report. */
function afterSnapshot(screen: Screen, update: Update, hasReports: boolean): Screen {
  const { words, before, after } = update;
  const became = (holds: (snapshot: Snapshot) => unknown): boolean =>
    Boolean(holds(after)) && !(before && holds(before));
  if (before && became(({ settings }) => settings.paused)) {
    return say(closeDialog(putDown(screen)), words.text('pause'));
  }
  if (before && after.badAttribute && after.badAttribute.message !== before.badAttribute?.message) {
    return say(screen, describeBadAttribute(words, after.badAttribute));
  }
  if (became(({ mode }) => mode === 'dealing')) return putDown(clearMessage(screen));
  if (became(({ mayStopDealing }) => mayStopDealing)) {
    return say(screen, `${words.text('dealing')} ${words.text('stop')}`);
  }
  const line = became(({ mode }) => mode === 'demonstrating') && solverLine(words, after);
  if (line) return speak(clearMessage(screen), words, line);
  if (before?.isPlaying && !after.isPlaying && after.replay && !hasReports) {
    return say(screen, describeProgress(words, after));
  }
  if (!hasReports && became(({ hasWayBack }) => hasWayBack)) return addWayBack(screen, update);
  if (after.review && became(({ review }) => review?.stage === 'done')) {
    return say(screen, speakReview(words, after.review));
  }
  if (became(({ lesson }) => lesson?.type === 'practice' && lesson.judgement)) {
    return say(screen, speakLesson(words, after));
  }
  const hasStoppedDealing = before?.mayStopDealing && after.mode !== 'dealing';
  if ((hasStoppedDealing || (before?.lookBack && !after.lookBack)) && !hasReports) {
    return say(clearMessage(screen), words.sentence([words.text('backToGame')]));
  }
  if (after.pasted && after.pasted !== before?.pasted) return say(screen, describePasted(words, after.pasted));
  if (after.dailyDue && after.dailyDue !== before?.dailyDue) {
    return say(screen, `${words.text('dailyDue')} ${words.text('playDaily')}`);
  }
  return became(({ isUnsaved }) => isUnsaved) ? say(screen, words.text('unsaved')) : screen;
}

export function followGame(screen: Screen, reports: Report[], update: Update): Screen {
  const allowed = update.before ? withdrawOffers(screen, update.before, update.after) : screen;
  const told = reports.reduce((next, report) => afterReport(next, report, update), allowed);
  return afterSnapshot(told, update, reports.length > 0);
}
