// The whole state of one element.
import type { Question } from '../coach/hints/questions.js';
import type { Branch } from '../coach/review/branches.js';
import type { Mistake } from '../coach/review/mistakes.js';
import type { Judgement } from '../coach/review/practice.js';
import type { ReviewedGame, ReviewProgress } from '../coach/review/review.js';
import type { Move, PlayResult } from '../engine/moves.js';
import type { Position } from '../engine/position.js';
import type { Attempt } from '../journal/attempt.js';
import { type Entry, merge, only, type Place } from '../journal/entries.js';
import type { Turn } from '../saves/turns.js';
import { type InForce, withChoices } from '../settings/choices.js';
import type { Page } from '../settings/page.js';
import { asksForDaily } from '../settings/settings.js';
import type { Wanted } from './deal/wanted.js';
import type { Cause, GameEvent } from './events.js';
import type { Game } from './game.js';
import type { Totals } from './panels/my-games.js';
import type { Screen, SoundName } from './screen.js';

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

/** Moves that leave a reviewed game after `at` of its own. `game` is what the table shows of them. */
export type Lesson = { at: number; game: Game } & (
  | { type: 'branch'; branch: Branch; made: number }
  /** The last move that was tried has no judgement while the solver is at work on it. */
  | { type: 'practice'; mistake: Mistake; tried: Move[]; judgement?: Judgement }
);

export type Practice = Extract<Lesson, { type: 'practice' }>;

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
  /** How many moves the solver takes over a daily deal that has been won, or `null` if it cannot tell. */
  solversMoves?: number | null;
  /** A win or a puzzle's solution from this position, which the player may watch. */
  line?: Turn[];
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
  /** Other random text, since one intent can both carry on a game and deal the next. */
  writer: string;
}

export type Effect =
  | { type: 'store'; entries: Entry[] }
  | { type: 'sound'; name: SoundName }
  | ({ type: 'emit' } & GameEvent)
  /** What the method that sent the intent resolves with. */
  | { type: 'reply'; value: PlayResult | boolean };

export interface State {
  now: Moment;
  /** What the intent in hand has to do outside. `update` hands these over. */
  effects: Effect[];
  page: Page;
  presence: 'shown' | 'hidden' | 'removed';
  mode: Mode;
  table?: Table;
  screen: Screen;
  /** The position that the page's `marks` are about, if they were set during play. */
  markedAt?: Position;
  /** A game of the journal's, or a friend's save, that is being replayed to be taken up. */
  fetching?: { use: Use } & ({ attempt: Attempt } | { save: string });
  /** The last day whose deal was on the table or has been announced. */
  knownDay: string | null;
  /** It is about these moves, and ends when the table has others. */
  question?: Question & { about: Game['history'] };
  review?: KeptReview;
  /** The review's line that stays in view after Try from here. */
  guide?: Branch;
  /** The journal's entries about the player: choices, tips and ledgers. */
  player: Entry[];
  /** It goes up when others may have changed the journal. What was read at an earlier one is read again. */
  revision: number;
  /** The revision at which the table and `player` were last read. */
  followed: number;
  totals?: Totals;
  /** The copy of an attempt that this element made last. */
  lastCopy?: string;
  isStorageFailing: boolean;
  /** Whether the page has been told that a game cannot be stored. */
  hasWarned: boolean;
}

/** A state with a game on its table. */
export type Dealt = State & { table: Table };

export const isDealt = (state: State): state is Dealt => state.table !== undefined;

export const PLAYING: Mode = { type: 'playing' };

/** Present while the table shows a game that is not its own. */
export const otherOf = ({ mode }: State): Other | undefined => (mode.type === 'watching' ? mode.other : undefined);

export const isLookingBack = ({ mode, page }: State): boolean => mode.type === 'watching' && !page.asked.replay;

export const lessonOf = ({ mode }: State): Lesson | undefined => (mode.type === 'watching' ? mode.lesson : undefined);

/** A review that is stopped keeps what it has found. */
export const stopReview = <Given extends State>(state: Given): Given =>
  state.review?.stage === 'running' ? { ...state, review: { ...state.review, stage: 'stopped' } } : state;

export const also = <Given extends State>(state: Given, ...effects: Effect[]): Given => ({
  ...state,
  effects: [...state.effects, ...effects],
});

export const emit = <Given extends State>(state: Given, ...events: GameEvent[]): Given =>
  also(state, ...events.map((event) => ({ type: 'emit' as const, ...event })));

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

/** During a replay the player's choices and tips are not stored. */
export function remember<Given extends State>(state: Given, entries: Entry[]): Given {
  if (!entries.length) return state;
  const stored = store(state, entries);
  return state.page.asked.replay ? { ...stored, effects: state.effects } : stored;
}

/** The game whose cards are on the table, which may be a copy that is being watched or practised on. */
export const shownGame = ({ mode, table }: Dealt): Game =>
  mode.type === 'watching' ? (mode.lesson?.game ?? mode.game) : table.game;
