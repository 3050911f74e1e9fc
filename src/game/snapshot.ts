import type { ReviewProgress } from '../coach/review/review.js';
import { dealOf } from '../journal/attempt.js';
import type { Calendar } from '../journal/calendar.js';
import { type Challenge, challengeFor } from '../journal/challenge.js';
import { only } from '../journal/entries.js';
import { openingOf } from '../journal/migrations/ledger.js';
import { judgeDeal } from '../journal/statistics.js';
import type { Statistics } from '../journal/tally.js';
import type { Origin } from '../saves/origin.js';
import { type Choosable, choosableUnder, type InForce } from '../settings/choices.js';
import type { SettingError, Settings } from '../settings/settings.js';
import { isNewDealDue, todaysDealOf } from './deal/daily.js';
import { mayStopDealing, todayOf } from './deal/wanted.js';
import type { Game, GameState } from './game.js';
import { type Guide, guideOf } from './help/lessons.js';
import { hasEarlierReview } from './help/review.js';
import { totalsKey } from './panels/my-games.js';
import { type Commentary, commentaryOf } from './play/commentary.js';
import { type Puzzle, puzzleOf, type TermsInForce, termsOf } from './play/puzzle.js';
import { isUnsaved, rivalsOf } from './play/record.js';
import { gameOf, isClockRunning, isInProgress, looksOver, looksStuck, offersFinish, stateOf } from './play/status.js';
import { mayTryAgain } from './play/try-again.js';
import {
  type Dealt,
  isLookingBack,
  type Lesson,
  type Mode,
  type Other,
  otherOf,
  settingsOf,
  shownGame,
} from './state.js';

/** How the game bears on the player's record. */
interface Stakes {
  /** Whether it counts and has no result yet, so that giving it up, or letting the solver win it, is a game lost. */
  isUndecided: boolean;
  /** Whether this win is the one that counts. A loaded game's never does, nor a second win of one deal. */
  winCounts: boolean;
  /** Whether New game or Restart would end something, and so should be confirmed. */
  inProgress: boolean;
  /** What New game costs. A daily deal can be taken up again, and its loss ends with a win. */
  stake: 'nothing' | 'game' | 'loss' | 'lossUntilWon';
  /** These two are absent until the whole journal has been read. */
  record?: Statistics;
  balance?: number;
  /** Whether the deal is outside the casino's balance because the game did not shuffle it at random. */
  isPractice: boolean;
}

/** All that the table shows of the state. */
export interface Snapshot extends Stakes {
  mode: Mode['type'];
  /** The position that is shown, which during a look back is not the game's own. */
  state: GameState;
  game: Game;
  origin: Origin;
  /** The game that is shown, as the journal knows it. */
  listed: Other;
  /** The local date, and the day whose deal is "today's", which the page's `date` may set. */
  today: string;
  dealDay: string;
  /** When this was taken. */
  time: number;
  /** Beside a daily deal, once the journal has been read. */
  calendar?: Calendar;
  solversMoves?: number | null;
  /** A friend's game of this same deal, to compare results with. */
  challenge?: Challenge;
  asked: Settings;
  settings: InForce;
  /** The settings that the page leaves to the player. */
  choosable: readonly Choosable[];
  /** While the clock runs: the stopwatch's reading when `state` was taken. */
  runningSince?: number;
  isThinking: boolean;
  /** Whether a slow search for a new game is under way, which the player may stop. */
  mayStopDealing: boolean;
  isUnsaved: boolean;
  /** Whether a winnable deal was asked for, and none was found. */
  isUnproved: boolean;
  /** Whether the solver played the last turn, which makes a win the solver's. */
  playedBySolver: boolean;
  /** These three go by what the player has seen. */
  isStuck: boolean;
  isOver: boolean;
  offersFinish: boolean;
  /** Whether undoing can lead to a position that is known to be winnable. */
  hasWayBack: boolean;
  /** The day that the page means, if it asks for the daily deal and another game is on the table. */
  todaysDeal?: string;
  /** The same, if the game on the table is from an earlier day, so that the new deal is news. */
  dailyDue?: string;
  badAttribute?: SettingError;
  puzzle?: Puzzle;
  terms: TermsInForce;
  commentary: Commentary;
  /** During a replay, be it the page's or a review's: the code of every turn. */
  replay?: readonly string[];
  isPlaying: boolean;
  /** Present while its panel is open. */
  review?: ReviewProgress;
  lesson?: Lesson;
  guide?: Guide;
  /** Whether a review of the game as it was earlier can be opened again. */
  hasEarlierReview: boolean;
  /** Present while a review looks back, or another game is watched. */
  lookBack?: { mayTryAgain: boolean };
}

function stakesOf(dealt: Dealt): Stakes {
  const { table, totals } = dealt;
  const { attempt, game } = table;
  const { rules } = game.origin.start;
  const counts = attempt.source !== 'loaded';
  const { outcome, result, money } = judgeDeal(
    [attempt, ...rivalsOf(table)],
    rules,
    openingOf(only('ledger', dealt.player)),
  );
  const otherDeals = totals?.deal === dealOf(attempt) ? totals.otherDeals : undefined;
  const isUndecided = counts && !outcome;
  const inProgress = isInProgress(dealt);
  const stakes = attempt.day ? (['nothing', 'lossUntilWon'] as const) : (['game', 'loss'] as const);
  const isFirstWin =
    attempt.outcome === 'won' && !attempt.ending && (attempt.isInLedger || result?.endedAt === attempt.order);
  return {
    isUndecided,
    winCounts: counts && isFirstWin,
    inProgress,
    stake: inProgress ? stakes[Number(isUndecided)] : 'nothing',
    record: totals?.key === totalsKey(dealt) ? totals.record : undefined,
    balance: otherDeals === undefined ? undefined : otherDeals + (counts ? money : 0),
    isPractice: attempt.isPractice,
  };
}

export function snapshotOf(dealt: Dealt): Snapshot {
  const { mode, page, table } = dealt;
  const { attempt } = table;
  const [game, settings, todaysDeal] = [gameOf(dealt), settingsOf(dealt), todaysDealOf(dealt)];
  const watched = mode.type === 'watching' ? mode : undefined;
  const state = stateOf(dealt, shownGame(dealt));
  const commentary = commentaryOf(dealt);
  const other = otherOf(dealt);
  return {
    ...stakesOf(dealt),
    mode: mode.type,
    state,
    game: watched?.lesson?.game ?? (watched && other ? watched.game : game),
    origin: (watched?.game ?? game).origin,
    listed: other ?? attempt,
    today: dealt.now.today,
    dealDay: todayOf(dealt),
    time: dealt.now.time,
    calendar: dealt.totals?.calendar,
    solversMoves: table.solversMoves,
    challenge: challengeFor(attempt, table.deck),
    asked: page.asked,
    settings,
    choosable: choosableUnder(page.asked),
    runningSince: isClockRunning(dealt) ? dealt.now.stopwatch : undefined,
    isThinking: dealt.question !== undefined,
    mayStopDealing: mayStopDealing(dealt),
    isUnsaved: isUnsaved(dealt),
    isUnproved: attempt.proof === 'failed',
    playedBySolver: game.history.playedBySolver,
    isStuck: looksStuck(dealt),
    isOver: looksOver(dealt),
    offersFinish: offersFinish(dealt),
    hasWayBack: state.canUndo && table.wasWinnable === true,
    todaysDeal,
    dailyDue: isNewDealDue(dealt) ? todaysDeal : undefined,
    badAttribute: page.badAttribute ?? commentary.fault,
    puzzle: watched ? undefined : puzzleOf(dealt),
    terms: termsOf(dealt, watched && other ? watched.game : game),
    commentary,
    replay: watched?.game.history.codes,
    isPlaying: watched?.isPlaying ?? false,
    review: watched?.isReviewing ? dealt.review : undefined,
    lesson: watched?.lesson,
    guide: guideOf(dealt),
    hasEarlierReview: !watched && hasEarlierReview(dealt),
    lookBack: isLookingBack(dealt) ? { mayTryAgain: mayTryAgain(dealt) } : undefined,
  };
}
