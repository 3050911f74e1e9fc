import type { ReviewProgress } from '../coach/review.js';
import type { Card } from '../engine/cards.js';
import { formatRules, type Rules, sameRules } from '../engine/rules.js';
import { deckOf } from '../journal/attempt.js';
import { only } from '../journal/entries.js';
import { openingOf } from '../journal/migrations/ledger.js';
import { judgeDeal } from '../journal/statistics.js';
import type { Statistics } from '../journal/tally.js';
import type { Origin } from '../saves/origin.js';
import { type Choosable, choosableUnder, type InForce } from '../settings/choices.js';
import type { SettingError, Settings } from '../settings/settings.js';
import { gameOf, stateOf } from './announce.js';
import type { Quality } from './choose.js';
import { type Commentary, commentaryOf } from './commentary.js';
import { type Game, type GameState, hasSeenStock } from './game.js';
import type { Pasted } from './pasted.js';
import { isLookingBack, mayTryAgain } from './playing.js';
import { type Puzzle, puzzleOf } from './puzzle.js';
import { rivalsOf } from './record.js';
import { hasEarlierReview } from './reviewing.js';
import {
  type Dealt,
  type Lesson,
  type Mode,
  type Other,
  otherOf,
  type Overview,
  pageDayOf,
  settingsOf,
  shownGame,
} from './state.js';
import { isClockRunning } from './update.js';
import { qualityOf, rulesLikeTable, todayOf } from './wanting.js';

/** How the game bears on the player's record. */
interface Standing {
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
export interface Snapshot extends Standing {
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
  /** What another game like the last would be. */
  likeLast: { quality: Quality; rules: Rules };
  /** Present once My games has read the journal. */
  overview?: Overview;
  pasted?: Pasted;
  /** A pasted game of this same deal, to compare results with. */
  friendsGame?: Game;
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
  /** The cards that have never lain face up or passed through the waste, not even in a move since undone. */
  unseen: Card[];
  hasSeenStock: boolean;
  /** Whether undoing can lead to a position that is known to be winnable. */
  hasWayBack: boolean;
  tipsSeen: string[];
  /** The day that the page means, if it asks for the daily deal and another game is on the table. */
  todaysDeal?: string;
  /** The same, if the game on the table is from an earlier day, so that the new deal is news. */
  dailyDue?: string;
  badAttribute?: SettingError;
  puzzle?: Puzzle;
  commentary: Commentary;
  /** During a replay, be it the page's or a review's: the code of every turn. */
  replay?: readonly string[];
  isPlaying: boolean;
  /** Present while its panel is open. */
  review?: ReviewProgress;
  lesson?: Lesson;
  /** Whether a review of the game as it was earlier can be opened again. */
  hasEarlierReview: boolean;
  /** Present while a review looks back, or another game is watched. */
  lookBack?: { mayTryAgain: boolean };
}

function standingOf(dealt: Dealt): Standing {
  const { table, totals } = dealt;
  const { attempt, game } = table;
  const { rules } = game.origin.start;
  const counts = attempt.source !== 'loaded';
  const { outcome, result, money } = judgeDeal(
    [attempt, ...rivalsOf(table)],
    rules,
    openingOf(only('ledger', dealt.player)),
  );
  const isUndecided = counts && !outcome;
  const hasMoves = attempt.stage === 'started' || (attempt.stage === 'untouched' && game.history.codes.length > 0);
  const inProgress = hasMoves && !dealt.page.asked.replay && stateOf(dealt).status !== 'won';
  const stakes = attempt.day ? (['nothing', 'lossUntilWon'] as const) : (['game', 'loss'] as const);
  const isFirstWin =
    attempt.outcome === 'won' && !attempt.ending && (attempt.isInLedger || result?.endedAt === attempt.order);
  return {
    isUndecided,
    winCounts: counts && isFirstWin,
    inProgress,
    stake: inProgress ? stakes[Number(isUndecided)] : 'nothing',
    record: dealt.unsummed ? undefined : totals?.statistics.find((entry) => sameRules(entry.rules, rules)),
    balance: totals && totals.otherDeals + (counts ? money : 0),
    isPractice: attempt.isPractice,
  };
}

function friendsGameAt({ friendsGame, table }: Dealt): Game | undefined {
  if (!friendsGame) return undefined;
  const { origin } = friendsGame;
  const isSameDeal = deckOf(origin) === table.attempt.deck && formatRules(origin.start.rules) === table.attempt.rules;
  return isSameDeal ? friendsGame : undefined;
}

export function snapshotOf(dealt: Dealt): Snapshot {
  const { mode, page, table } = dealt;
  const { attempt, place } = table;
  const [game, settings, day] = [gameOf(dealt), settingsOf(dealt), pageDayOf(dealt)];
  const watched = mode.type === 'watching' ? mode : undefined;
  const state = stateOf(dealt, shownGame(dealt));
  const commentary = commentaryOf(dealt);
  const other = otherOf(dealt);
  const todaysDeal = day && attempt.day !== day && !watched && mode.type !== 'dealing' ? day : undefined;
  return {
    ...standingOf(dealt),
    mode: mode.type,
    state,
    game: watched?.lesson?.game ?? (watched && other ? watched.game : game),
    origin: (watched?.game ?? game).origin,
    listed: other ?? attempt,
    today: dealt.now.today,
    dealDay: todayOf(dealt),
    likeLast: { quality: qualityOf(dealt), rules: rulesLikeTable(dealt) },
    overview: dealt.totals?.overview,
    pasted: dealt.pasted?.read,
    friendsGame: friendsGameAt(dealt),
    asked: page.asked,
    settings,
    choosable: choosableUnder(page.asked),
    runningSince: isClockRunning(dealt) ? dealt.now.stopwatch : undefined,
    isThinking: dealt.question !== undefined,
    mayStopDealing: mode.type === 'dealing' && mode.isSlow && mode.wanted.isNewGame && settings.controls !== 'none',
    isUnsaved:
      (dealt.isStorageFailing || table.isTooLong === true) && page.asked.storageKey !== null && !settings.replay,
    isUnproved: attempt.proof === 'failed',
    playedBySolver: game.history.playedBySolver,
    unseen: game.unseen,
    hasSeenStock: hasSeenStock(game),
    hasWayBack: state.canUndo && table.wasWinnable === true,
    tipsSeen: only('tip', dealt.player).map(({ name }) => name),
    todaysDeal,
    dailyDue: place.day === day ? undefined : todaysDeal,
    badAttribute: page.badAttribute ?? commentary.fault,
    puzzle: watched ? undefined : puzzleOf(dealt),
    commentary,
    replay: watched?.game.history.codes,
    isPlaying: watched?.isPlaying ?? false,
    review: watched?.isReviewing ? dealt.review : undefined,
    lesson: watched?.lesson,
    hasEarlierReview: !watched && hasEarlierReview(dealt),
    lookBack: isLookingBack(dealt) ? { mayTryAgain: mayTryAgain(dealt) } : undefined,
  };
}

// The engine sees every card. The table tells only what the player could know.

export const offersFinish = ({ state, unseen }: Snapshot): boolean => state.canFinish && unseen.length === 0;

export const looksStuck = ({ state, hasSeenStock }: Snapshot): boolean => state.status === 'stuck' && hasSeenStock;

export const looksOver = (snapshot: Snapshot): boolean => snapshot.state.status === 'won' || looksStuck(snapshot);
