// What the player and the page are told of a change, and in what order.
import { isOneOf } from '../../base/checks.js';
import type { Turn } from '../../saves/turns.js';
import type { ChangeKind, EndDetail, GameEvent } from '../events.js';
import { judge } from '../game.js';
import { giveTip } from '../help/tips.js';
import { type Change, type Notice, reopenEndings, say, sound, withScreen } from '../screen.js';
import { type Dealt, emit, isDealt, isLookingBack, lessonOf, settingsOf, shownGame, type State } from '../state.js';
import { type Puzzle, puzzleOf } from './puzzle.js';
import { gameOf, looksStuck, offersFinish, stateOf } from './status.js';

type Made = Pick<Change, 'kind'> & Partial<Pick<Change, 'cause' | 'steps'>>;

const goalIn = (state?: Dealt): Puzzle['status'] | undefined =>
  state && state.mode.type !== 'watching' ? puzzleOf(state)?.status : undefined;

/** What is new in how the game stands: won, stuck, a goal met or missed, not proved winnable, or ready for auto finish. */
function newsIn(state: Dealt, earlier?: Dealt): Notice[] {
  const hasBecome = (holds: (state: Dealt) => boolean): boolean => holds(state) && !(earlier && holds(earlier));
  const isDecided = (each: Dealt): boolean => (goalIn(each) ?? 'open') !== 'open';
  const isUnproved = ({ table }: Dealt): boolean => table.attempt.proof === 'failed';
  const isWon = judge(state.table.game).status === 'won';
  if (isWon || [looksStuck, isDecided, isUnproved].some(hasBecome)) return [{ type: 'standing' }];
  return hasBecome(offersFinish) ? [{ type: 'finishReady' }] : [];
}

/** Tells the player of a change. Nothing stays held or hinted. */
export function showChange(before: State, after: Dealt, { kind, cause = after.now.cause, steps = [] }: Made): Dealt {
  const { mode, screen } = after;
  const from = isDealt(before) ? shownGame(before) : undefined;
  const isJump =
    (isLookingBack(before) && !isLookingBack(after)) || (lessonOf(before) !== undefined && !lessonOf(after));
  const change = { kind, cause, from, steps, isJump };
  const earlier = isDealt(before) && kind !== 'deal' ? before : undefined;
  const { status } = judge(shownGame(after));
  const news = mode.type === 'watching' ? [] : newsIn(after, earlier);
  const mayFinish = news[0]?.type === 'finishReady' && settingsOf(after).controls !== 'none';
  // A notice that was closed stays so for as long as it would only say the same.
  const isAsEarlier = earlier && from && status === judge(from).status && goalIn(after) === goalIn(earlier);
  const shown = withScreen(giveTip(isAsEarlier ? after : reopenEndings(after), change), {
    interaction: { cursor: { pile: screen.interaction.cursor.pile, depth: 0 } },
    message: mayFinish ? { type: 'howFinishGoes' } : undefined,
    hint: undefined,
    panel: isOneOf(['restart', 'share'], screen.panel?.type) ? undefined : screen.panel,
    change,
  });
  // The first deal is part of loading the page, where nobody has asked to hear it.
  if (!screen.change) return shown;
  const heard = kind === 'follow' ? shown : sound(shown, status === 'won' && kind !== 'deal' ? 'win' : kind);
  // A replay's moves come too fast to be spoken.
  return mode.type === 'watching' && mode.isPlaying ? heard : say(heard, { type: 'change', change }, ...news);
}

interface Details {
  /** What the page hears that the change was. */
  heardAs?: ChangeKind;
  move?: Turn;
  /** Present if the change has won the game. Opening a game that was won earlier is not winning it. */
  win?: { first: boolean; ending?: EndDetail['outcome'] };
}

/** Tells the player and the page of a change. */
export function announce(before: State, after: Dealt, made: Made, { heardAs, move, win }: Details = {}): Dealt {
  const { cause = after.now.cause, steps = [] } = made;
  const kind = heardAs ?? (made.kind === 'follow' ? 'deal' : made.kind);
  const earlier = isDealt(before) && kind !== 'deal' && kind !== 'restart' ? gameOf(before) : undefined;
  const state = stateOf(after);
  const events: GameEvent[] = [];
  if (!earlier) events.push({ name: 'deal', detail: { state, cause } });
  if (move) events.push({ name: 'move', detail: { state, cause, move, steps } });
  if (state.status === 'stuck' && (!earlier || judge(earlier).status !== 'stuck')) {
    events.push({ name: 'stuck', detail: { state, cause } });
  }
  if (win) events.push({ name: 'win', detail: { state, cause, first: win.first } });
  if (win?.ending) events.push({ name: 'end', detail: { outcome: win.ending, state } });
  const status = puzzleOf(after)?.status;
  if (status && status !== 'open' && (!earlier || puzzleOf(after, earlier)?.status === 'open')) {
    // To undo and redo the solution's last move is not to solve the puzzle.
    const by = after.table.game.history.playedBySolver ? 'solver' : cause;
    events.push({ name: 'goal', detail: { state, cause: by, reached: status === 'met' } });
  }
  return emit(showChange(before, after, made), ...events, { name: 'change', detail: { state, cause, kind } });
}
