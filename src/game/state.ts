// The whole state of one element, and the commands that change it.
import type { Mistake } from '../coach/mistakes.js';
import type { Judgement } from '../coach/practice.js';
import type { Answer, Question } from '../coach/questions.js';
import type { ReviewedGame, ReviewProgress } from '../coach/review.js';
import type { Move, PlayResult, Refusal } from '../engine/moves.js';
import type { Pile, Position, Step } from '../engine/position.js';
import type { Rules } from '../engine/rules.js';
import type { Attempt, Proof } from '../journal/attempt.js';
import { type Entry, merge, only, type Place } from '../journal/entries.js';
import type { JournalEvent } from '../journal/journal.js';
import type { Calendar } from '../journal/calendar.js';
import type { Statistics } from '../journal/tally.js';
import type { Turn } from '../saves/turns.js';
import { type Choice, type InForce, type Preference, withChoices } from '../settings/choices.js';
import type { Fault, Page } from '../settings/page.js';
import { asksForDaily } from '../settings/settings.js';
import type { Quality, Wanted } from './choose.js';
import type { Cause, GameEvent } from './events.js';
import type { Game } from './game.js';
import type { Pasted } from './pasted.js';

export type Mode =
  /** The storage key's journal is being opened. */
  | { type: 'opening' }
  | { type: 'dealing'; wanted: Wanted; isSlow: boolean }
  | { type: 'playing' }
  /** The solver is playing these moves. */
  | { type: 'demonstrating'; line: Turn[] }
  /** A replay, a review, or a look at an `other` game. The table shows this copy, and its own game waits. */
  | { type: 'watching'; game: Game; isPlaying: boolean; other?: Other; isReviewing?: boolean; lesson?: Lesson };

/** A game that is not the table's: one of the journal's, or a friend's. */
export type Other = Pick<Attempt, 'day' | 'proof' | 'isPractice'> & { source: Attempt['source'] | 'pasted' };

/** A line that branches off at one of a review's mistakes. `game` is what the table shows of it. */
export type Lesson = { mistake: Mistake; game: Game } & (
  { type: 'betterLine'; made: number } | { type: 'practice'; tried?: Move; judgement?: Judgement }
);

/** A review, with the game as it was when it was asked for. */
export interface KeptReview extends ReviewProgress {
  game: ReviewedGame;
  subject: Game;
  other?: Other;
}

/** The game on the table, and how the journal knows it. */
export interface Table {
  game: Game;
  attempt: Attempt;
  place: Place;
  /** The journal's entries for this deck. */
  deck: Entry[];
  /** Whether it was dealt before storage had answered, which may hold another game for this page. */
  isBlind?: boolean;
  /** Whether it has outgrown a save. */
  isTooLong?: boolean;
  /** Whether a move has started the clock since the game came on the table. */
  isTimed: boolean;
  /** Whether the deal could be won, once a stuck game has had that looked up. */
  wasWinnable?: boolean;
  /** A win or a puzzle's solution from this position, which the player may watch. */
  line?: Turn[];
}

/** What My games shows. */
export interface Overview {
  /** One for each set of rules, with its balance if it is played for money. */
  records: (Statistics & { balance?: number })[];
  calendar: Calendar;
  /** The last played first. Those that are listed have their moves. */
  games: Attempt[];
}

/** What takes the whole journal to work out. */
export interface Totals {
  statistics: Statistics[];
  /** The casino's balance under the table's rules, without the deal on the table. */
  otherDeals: number;
  overview?: Overview;
}

/** What the New game panel offers. */
export interface NextDeal extends Pick<Rules, 'draw' | 'autoPlay'> {
  kind: 'today' | Quality;
  variant: InForce['variant'];
}

/** What to do with a game from My games or from a friend. `deal` plays its cards from the start. */
export type Use = 'playOn' | 'deal' | 'watch' | 'review';

/** All that `update` knows of the outside world. */
export interface Moment {
  cause: Cause;
  /** The device's clock, which may be wrong or jump, and a stopwatch, which does neither. */
  time: number;
  stopwatch: number;
  /** The local date. */
  today: string;
  /** Random text, for a new seed or a new game's first writer. */
  random: string;
  /** Other random text, since one command can both carry on a game and deal the next. */
  writer: string;
}

/** A change of the game, as the table needs it. `follow` is one that another tab or device made. */
export interface Change {
  kind: 'deal' | 'follow' | 'move' | 'undo' | 'redo' | 'finish';
  cause: Cause;
  /** The steps that lead from the position that was shown, if they are known. */
  steps: Step[];
}

/** What the table should show or say, beyond the state. */
export type Report =
  | ({ type: 'change' } & Change)
  | { type: 'refusal'; move: Move; reason: Refusal; aim?: Pile }
  | { type: 'asked'; question: Question['type'] | 'review' }
  | { type: 'answer'; answer: Answer }
  /** A hint was asked for where the player can see that no move is left, or that the puzzle is over. */
  | { type: 'stuck' }
  | { type: 'chose'; choice: Choice }
  | { type: 'setAside' }
  | { type: 'triedAgain' };

export type Effect =
  | { type: 'store'; entries: Entry[] }
  | { type: 'report'; report: Report }
  | ({ type: 'emit' } & GameEvent)
  /** What the method that sent the command resolves with. */
  | { type: 'reply'; value: PlayResult | boolean };

export interface State {
  now: Moment;
  /** What the command in hand has to do outside. `update` hands these over. */
  effects: Effect[];
  page: Page;
  /** The position that the page's `marks` are about, if they were set during play. */
  markedAt?: Position;
  /** The journal's entries about the player: choices, tips and ledgers. */
  player: Entry[];
  mode: Mode;
  table?: Table;
  presence: 'shown' | 'hidden' | 'removed';
  /** Whether a panel lies over the table. */
  isCovered: boolean;
  /** If that panel is My games: how many it lists. */
  listed?: number;
  /** The text in the Share panel's field, and what it has been read as. */
  pasted?: { text: string; read?: Pasted };
  /** A pasted game whose deal the player has taken on. The two results are shown together. */
  friendsGame?: Game;
  /** A game of the journal's that is being replayed, to be taken up. */
  fetching?: { attempt: Attempt; use: Use };
  /** The last day whose deal was on the table or has been announced. */
  knownDay: string | null;
  /** The copy of an attempt that this element made last. */
  lastCopy?: string;
  isStorageFailing: boolean;
  /** Whether the page has been told that a game cannot be stored. */
  hasWarned: boolean;
  /** These two count the reasons to look at the journal again, and go back to 0 when that is done. */
  unfollowed: number;
  unsummed: number;
  totals?: Totals;
  question?: Question;
  review?: KeptReview;
}

/** A game that a task has found or dealt. */
export interface Found {
  game: Game;
  /** Present if it comes from the journal, and `place` too if the page has come back to it there. */
  attempt?: Attempt;
  place?: Place;
  proof: Proof;
  deck: Entry[];
  /** The page's place as it stands in the journal. */
  replaces?: Place;
  isBlind?: boolean;
}

/** What a player or a page can ask for. */
export type Request =
  | { type: 'newGame'; seed?: string }
  | { type: 'deal'; next: NextDeal }
  /** Without a day, it is today's. */
  | { type: 'playDay'; day?: string }
  | { type: 'choose'; choice: Choice & { name: Preference } }
  | { type: 'listGames'; count: number }
  | { type: 'paste'; text: string }
  | { type: 'takeUp'; use: Use; game: Game; attempt?: Attempt; day?: string }
  | { type: 'takeUpStored'; use: Use; attempt: Attempt }
  /** `aim` is the pile that the player put the card on. */
  | { type: 'play'; move: Move; aim?: Pile }
  | { type: 'undo' | 'redo' | 'restart' | 'finish' }
  | { type: 'ask'; question: Question['type'] }
  | { type: 'demonstrate' | 'review' | 'reopenReview' | 'stopReview' }
  | { type: 'showBetterLine'; mistake: Mistake; made: number }
  | { type: 'practise'; mistake: Mistake }
  /** Ends a question, a demonstration, or the search for a new game. */
  | { type: 'cancelQuestion' | 'stopDemonstrating' | 'stopDealing' }
  | { type: 'seek'; moves: number }
  | { type: 'togglePlaying' | 'stopLookingBack' | 'tryAgain' };

export type Command =
  | Request
  /** With an attempt, it resumes that game of the journal's. */
  | { type: 'load'; game: Game; attempt?: Attempt }
  | { type: 'configure'; page: Page; faults: Fault[] }
  | { type: 'present'; presence: State['presence'] }
  | { type: 'cover'; isCovered: boolean }
  | { type: 'noteTips'; tips: string[] }
  | { type: 'recordClock' }
  /** Only lets `update` see the date. */
  | { type: 'wake' }
  | JournalEvent
  // The answers of tasks.
  | { type: 'opened'; player: Entry[] }
  | { type: 'dealt'; found: Found }
  | { type: 'followed'; player: Entry[]; deck: Entry[]; isWhole: boolean; found?: Found | 'given up' }
  | { type: 'summed'; totals?: Totals }
  | { type: 'readPasted'; read: Pasted }
  | { type: 'notFetched' }
  | { type: 'waited' }
  | { type: 'answered'; answer: Answer }
  | { type: 'judgedDeal'; wasWinnable: boolean }
  | { type: 'practised'; judgement: Judgement }
  | { type: 'reviewed'; progress: ReviewProgress };

/** A state with a game on its table. */
export type Dealt = State & { table: Table };

export const isDealt = (state: State): state is Dealt => state.table !== undefined;

export const PLAYING: Mode = { type: 'playing' };

/** Present while the table shows a game that is not its own. */
export const otherOf = ({ mode }: State): Other | undefined => (mode.type === 'watching' ? mode.other : undefined);

export const lessonOf = ({ mode }: State): Lesson | undefined => (mode.type === 'watching' ? mode.lesson : undefined);

/** A review that is stopped keeps what it has found. */
export const stopReview = <Given extends State>(state: Given): Given =>
  state.review?.stage === 'running' ? { ...state, review: { ...state.review, stage: 'stopped' } } : state;

export const also = <Given extends State>(state: Given, ...effects: Effect[]): Given => ({
  ...state,
  effects: [...state.effects, ...effects],
});

export const report = <Given extends State>(state: Given, what: Report): Given =>
  also(state, { type: 'report', report: what });

export const withTable = (state: Dealt, changes: Partial<Table>): Dealt => ({
  ...state,
  table: { ...state.table, ...changes },
});

export const settingsOf = ({ page, player }: State): InForce => withChoices(page.asked, only('choice', player));

/** The day that the page means, if it asks for the daily deal. */
export const pageDayOf = ({ page: { asked }, now }: State): string | null =>
  asksForDaily(asked) ? (asked.date ?? now.today) : null;

/** The `order` of the next entry. */
export const nextOrder = ({ now, player }: State): number =>
  Math.max(now.time, (only('latest', player)[0]?.order ?? 0) + 1);

/** Sends entries to the journal, and keeps those that the state has a copy of. */
export function store<Given extends State>(state: Given, entries: Entry[]): Given {
  const { table } = state;
  const aboutPlayer = entries.filter((entry) => !('deck' in entry));
  const aboutDeck = entries.filter(
    (entry) => entry.kind !== 'place' && 'deck' in entry && entry.deck === table?.attempt.deck,
  );
  const player = merge([...state.player, ...aboutPlayer, { kind: 'latest', order: nextOrder(state) }]);
  const next = { ...state, player, table: table && { ...table, deck: merge([...table.deck, ...aboutDeck]) } };
  return also(next, { type: 'store', entries });
}

/** The game whose cards are on the table, which may be a copy that is being watched or practised on. */
export const shownGame = ({ mode, table }: Dealt): Game =>
  mode.type === 'watching' ? (mode.lesson?.game ?? mode.game) : table.game;
