// What the game on the table writes in the journal.
import { messageOf } from '../../base/errors.js';
import {
  type Attempt,
  bestOutcome,
  branchFrom,
  carryOn,
  copyOf,
  dealOf,
  describeSave,
  isWin,
  lastingOutcome,
  newestCopies,
  type Outcome,
  progressOf,
  replaces,
  rootOf,
} from '../../journal/attempt.js';
import { type DeckMark, type Entry, only, type Place } from '../../journal/entries.js';
import { formatSave } from '../../saves/write.js';
import { isPlainlyStuck } from '../game.js';
import { say } from '../screen.js';
import { type Dealt, emit, nextOrder, type State, store, type Table, withTable } from '../state.js';

/** The other attempts at the same deal. */
export const rivalsOf = ({ attempt, deck }: Pick<Table, 'attempt' | 'deck'>): Attempt[] =>
  newestCopies([attempt, ...only('attempt', deck)]).filter(
    (other) => dealOf(other) === dealOf(attempt) && other.path !== attempt.path,
  );

/** How this game has ended before, in any of its tries. A daily deal is one game, on whichever device it was dealt. */
export function earlierOutcome(table: Table): Outcome | undefined {
  const { attempt } = table;
  const isSameGame = (other: Attempt): boolean =>
    rootOf(other) === rootOf(attempt) || (other.day !== null && other.day === attempt.day);
  return bestOutcome([attempt, ...rivalsOf(table).filter(isSameGame)].map(lastingOutcome));
}

/** The place that brings a page back to this attempt, and not to any other that is known now. */
export function placeFor(
  state: State,
  attempt: Attempt,
  deck: Entry[],
  { day, isPicked = false }: Pick<Place, 'day' | 'isPicked'>,
  before?: Place,
): Place {
  const untouched = attempt.stage === 'untouched' ? attempt : null;
  // A game that nobody has touched must not hide one that comes from another device.
  const order = untouched ? (before?.order ?? -1) + 1 : nextOrder(state);
  const open = rivalsOf({ attempt, deck }).filter(({ stage }) => stage !== 'given up');
  const game = { deck: attempt.deck, deal: dealOf(attempt), copy: copyOf(attempt), passedOver: open.map(copyOf) };
  return { kind: 'place', tag: state.page.tag, ...game, untouched, day, isPicked, order };
}

export const isUnsaved = ({ isStorageFailing, table, page: { asked } }: State): boolean =>
  (isStorageFailing || table?.isTooLong === true) && asked.storageKey !== null && !asked.replay;

/** The player is told each time that saving stops, and the page the first time only. */
export function warnOfStorage<Given extends State>(before: State, after: Given, cause: string): Given {
  const state = isUnsaved(after) && !isUnsaved(before) ? say(after, { type: 'unsaved' }) : after;
  const detail = { code: 'storage-unavailable', message: `The game cannot be stored (${cause}).` } as const;
  return state.hasWarned ? state : emit({ ...state, hasWarned: true }, { name: 'error', detail });
}

/** Stores the table's attempt as it stands, and the place that leads to it. */
export function storeTable(state: Dealt): Dealt {
  const { attempt, deck, place: before } = state.table;
  const place = placeFor(state, attempt, deck, before, before);
  return store(withTable(state, { place }), attempt.stage === 'untouched' ? [place] : [attempt, place]);
}

/** Brings the attempt up to the game, and then stores it. One that has outgrown a save keeps what was stored last. */
function write(state: Dealt, changes: Partial<Attempt>, storeIt: (state: Dealt) => Dealt): Dealt {
  const { game, attempt: before } = state.table;
  let save: string;
  try {
    save = formatSave(game);
  } catch (error) {
    return warnOfStorage(state, withTable(state, { isTooLong: true }), messageOf(error));
  }
  const described = describeSave(game);
  const cardsPaid = Math.max(before.cardsPaid, described.cardsPaid);
  const attempt = { ...before, ...described, cardsPaid, save, ...changes };
  return storeIt({ ...withTable(state, { attempt, isTooLong: false }), lastCopy: copyOf(attempt) });
}

const storeAttempt = (state: Dealt): Dealt =>
  state.table.attempt.stage === 'untouched' ? state : store(state, [state.table.attempt]);

/** Whether the table has the moves of its attempt's win, though it may have gone back through them. */
export const holdsWin = ({ attempt, game }: Table): boolean =>
  isWin(attempt) && attempt.save?.includes(`;moves=${game.history.codes.join('')};`) === true;

/** A win is never replaced, so play that leaves its moves goes on in a new attempt. */
function branchBesideWin(state: Dealt): Dealt {
  const { attempt: win } = state.table;
  const path = branchFrom(win.path, state.now.writer);
  const attempt = { ...win, path, outcome: null, ending: null, isInLedger: false, cardsPaid: 0 };
  return { ...withTable(state, { attempt }), lastCopy: copyOf(attempt) };
}

export function outcomeOf({ game }: Table, stage: Attempt['stage']): Outcome | undefined {
  if (stage === 'won') return game.history.playedBySolver ? 'solved' : 'won';
  return stage === 'given up' || (stage === 'started' && isPlainlyStuck(game)) ? 'lost' : undefined;
}

/** Makes a new copy of the attempt, which replaces the last. */
export function record(before: Dealt, stage: Attempt['stage']): Dealt {
  if (holdsWin(before.table)) return before;
  const state = isWin(before.table.attempt) ? branchBesideWin(before) : before;
  const { attempt } = state.table;
  const path = carryOn(attempt.path, state.lastCopy, state.now.writer);
  const [lasting, ended] = [lastingOutcome(attempt), outcomeOf(state.table, stage)];
  const outcome =
    ended && replaces(ended, lasting)
      ? { outcome: ended, ending: null, isInLedger: false }
      : { outcome: lasting, ending: lasting && (attempt.ending ?? progressOf(attempt)) };
  const changes = { path, stage, ...outcome, order: nextOrder(state), playedAt: state.now.time };
  return write(state, changes, stage === 'given up' ? storeAttempt : storeTable);
}

/** The clock alone makes no new copy, or leaving one device would count as going a different way from the next. */
export function recordClock(state: Dealt): Dealt {
  const { attempt, game } = state.table;
  const isBehind = state.lastCopy === copyOf(attempt) && !isWin(attempt) && game.elapsedMs !== attempt.elapsedMs;
  return isBehind ? write(state, {}, storeAttempt) : state;
}

const hasMark = ({ deck }: Pick<Table, 'deck'>, name: DeckMark['name']): boolean =>
  only('mark', deck).some((mark) => mark.name === name);

export const markDeck = (state: Dealt, name: DeckMark['name']): Dealt =>
  hasMark(state.table, name) ? state : store(state, [{ kind: 'mark', deck: state.table.attempt.deck, name }]);

/** Help belongs to the deck. Having seen its reserve face up is help wherever that lies face down. */
export function recallHelp(state: Dealt): Dealt {
  const { table } = state;
  const hasPeeked = hasMark(table, 'exposed') && table.game.origin.start.rules.reserve !== 'open';
  return hasPeeked || hasMark(table, 'helped') ? withTable(state, { game: { ...table.game, assisted: true } }) : state;
}
