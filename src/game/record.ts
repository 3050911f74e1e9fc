// What the game on the table writes in the journal.
import { messageOf } from '../engine/errors.js';
import {
  type Attempt,
  carryOn,
  copyOf,
  dealOf,
  describeSave,
  newestCopies,
  type Outcome,
  progressOf,
  replaces,
} from '../journal/attempt.js';
import { type Entry, type Mark, only, type Place } from '../journal/entries.js';
import { formatSave } from '../saves/write.js';
import { also, type Dealt, nextOrder, type State, store, type Table, withTable } from './state.js';

/** The other attempts at the same deal. */
export const rivalsOf = ({ attempt, deck }: Pick<Table, 'attempt' | 'deck'>): Attempt[] =>
  newestCopies([attempt, ...only('attempt', deck)]).filter(
    (other) => dealOf(other) === dealOf(attempt) && other.path !== attempt.path,
  );

/** The place that brings a page back to this attempt, and not to any other that is known now. */
export function placeFor(state: State, attempt: Attempt, deck: Entry[], day: string | null, before?: Place): Place {
  const untouched = attempt.stage === 'untouched' ? attempt : null;
  // A game that nobody has touched must not hide one that comes from another device.
  const order = untouched ? (before?.order ?? -1) + 1 : nextOrder(state);
  const passedOver = rivalsOf({ attempt, deck }).map(copyOf);
  const { tag } = state.page;
  return {
    kind: 'place',
    tag,
    deck: attempt.deck,
    deal: dealOf(attempt),
    copy: copyOf(attempt),
    passedOver,
    untouched,
    day,
    order,
  };
}

/** The page hears of the first failure only. */
export function failToStore<Given extends State>(state: Given, cause: string): Given {
  const detail = { code: 'storage-unavailable', message: `The game cannot be stored (${cause}).` } as const;
  const failing = { ...state, storage: 'fails' };
  return state.storage === 'works' ? also(failing, { type: 'emit', name: 'error', detail }) : failing;
}

/** Writes the attempt with the game as it is now. One that has outgrown a save keeps what was stored last. */
function write(state: Dealt, changes: Partial<Attempt>, withPlace: boolean): Dealt {
  const { game, deck, place: before } = state.table;
  let save: string;
  try {
    save = formatSave(game);
  } catch (error) {
    return failToStore(state, messageOf(error));
  }
  const attempt = { ...state.table.attempt, ...describeSave(game), save, ...changes };
  const place = withPlace ? placeFor(state, attempt, deck, before.day, before) : before;
  const entries = [...(attempt.stage === 'untouched' ? [] : [attempt]), ...(withPlace ? [place] : [])];
  return store(withTable(state, { attempt, place, isOwn: true }), entries);
}

/** Makes a new copy of the attempt, which replaces the last. */
export function record(state: Dealt, stage: Attempt['stage'], ended?: Outcome): Dealt {
  const { attempt, isOwn } = state.table;
  const path = carryOn(attempt.path, isOwn ? undefined : state.now.writer);
  const outcome =
    ended && replaces(ended, attempt.outcome)
      ? { outcome: ended, ending: null, isInLedger: false }
      : { ending: attempt.outcome && (attempt.ending ?? progressOf(attempt)) };
  const changes = { path, stage, ...outcome, order: nextOrder(state), playedAt: state.now.time };
  const unfollowed = state.unfollowed && state.unfollowed + 1;
  return write({ ...state, unfollowed }, changes, stage !== 'given up');
}

/** The clock alone makes no new copy, or leaving one device would count as going a different way from the next. */
export const recordClock = (state: Dealt): Dealt =>
  state.table.isOwn && state.table.game.elapsedMs !== state.table.attempt.elapsedMs ? write(state, {}, false) : state;

const hasMark = ({ deck }: Pick<Table, 'deck'>, name: Mark['name']): boolean =>
  only('mark', deck).some((mark) => mark.name === name);

export const markDeck = (state: Dealt, name: Mark['name']): Dealt =>
  hasMark(state.table, name) ? state : store(state, [{ kind: 'mark', deck: state.table.attempt.deck, name }]);

/** Help belongs to the deck. Having seen its reserve face up is help wherever that lies face down. */
export function recallHelp(state: Dealt): Dealt {
  const { table } = state;
  const hasPeeked = hasMark(table, 'exposed') && table.game.origin.start.rules.reserve !== 'open';
  return hasPeeked || hasMark(table, 'helped') ? withTable(state, { game: { ...table.game, assisted: true } }) : state;
}
