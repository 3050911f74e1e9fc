import type { Move } from '../../../engine/moves.js';
import type { Verdict } from '../../../session/hint-service.js';
import type { Session } from '../../../session/session.js';
import { type Notice, offersOf } from '../../../table/notices.js';
import { announce, clearMessage, closeDialog, dismiss, putDown, reopen, say, tell } from '../../../table/screen.js';
import { describeHint } from '../../../table/speech.js';
import type { Display } from './display.js';
import { whileThinking, withdrawAfter } from './waiting.js';

/** The pause before each move of a game that is played out. */
const PACE_MS = { draw: 380, play: 620 };
const AFTER_GOING_BACK = { winnable: 'wentBack', unwinnable: 'neverWinnable', unknown: 'unknown' } as const;

/** The player's questions to the solver, with its answers put on the table. */
export interface SolverActions {
  hint: () => Promise<Move | null>;
  canBeWon: () => Promise<void>;
  goBack: () => Promise<void>;
  watch: () => Promise<void>;
  /** Tells whether a game was being played out. */
  stopWatching: () => boolean;
  /** Closes the message and the hint, and the standing notice with this id. */
  closeNotice: (id?: string) => void;
}

export function solverActions(session: Session, display: Display): SolverActions {
  const { words, screen, update } = display;

  async function hint(): Promise<Move | null> {
    const { status, position } = session.state;
    if (status === 'stuck') update((now) => say(reopen(now, 'stuck'), words().text('stuck')));
    if (status !== 'playing') return null;
    const move = await whileThinking(display, session.hint());
    // A known line answers at once, yet a command that was queued behind this one can still get in first.
    if (!move || session.state.position !== position) return null;
    update((now) => ({ ...tell(putDown(now), describeHint(words(), position, move)), hint: move }));
    return move;
  }

  function noticeFor(verdict: Verdict): Notice {
    const text = words().text(verdict);
    if (verdict === 'winnable') return { type: 'offer', text, offers: ['watch'] };
    if (verdict === 'unwinnable' && session.state.canUndo) return { type: 'offer', text, offers: ['goBack'] };
    return { type: 'passing', text };
  }

  async function canBeWon(): Promise<void> {
    update(closeDialog);
    const verdict = await whileThinking(display, session.canBeWon());
    if (verdict) update((now) => announce(now, words(), noticeFor(verdict)));
  }

  async function goBack(): Promise<void> {
    const verdict = await whileThinking(display, session.goBack());
    if (verdict) update((now) => tell(now, words().text(AFTER_GOING_BACK[verdict])));
  }

  function watch(): Promise<void> {
    const message: Notice = { type: 'watching', text: words().text('watching'), offers: ['stop'] };
    update((now) => announce(now, words(), message));
    const playing = session.playOut(({ type }) => PACE_MS[type]);
    return withdrawAfter(display, message, playing);
  }

  function stopWatching(): boolean {
    const isWatching = offersOf(screen().message).includes('stop');
    if (isWatching) session.cancelQuestion();
    return isWatching;
  }

  function closeNotice(id?: string): void {
    session.cancelQuestion();
    update((now) => clearMessage(id === undefined ? now : dismiss(now, id)));
  }

  return { hint, canBeWon, goBack, watch, stopWatching, closeNotice };
}
