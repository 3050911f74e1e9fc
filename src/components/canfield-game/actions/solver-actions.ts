import type { Move } from '../../../engine/moves.js';
import type { Verdict } from '../../../session/hint-service.js';
import type { Session } from '../../../session/session.js';
import { looksStuck } from '../../../table/knowledge.js';
import { deadEndNotice, type Notice, offersOf, winnableNotice } from '../../../table/notices.js';
import { announce, clearMessage, closeDialog, dismiss, putDown, reopen, say, tell } from '../../../table/screen.js';
import { describeHint, describeStuck } from '../../../table/speech.js';
import type { Display } from './display.js';
import { whileThinking, withdrawAfter } from './waiting.js';

/** The pause before each move of a game that is played out. */
const PACE_MS = { draw: 380, play: 620 };

/** The player's questions to the solver, with its answers put on the table. */
export interface SolverActions {
  hint: () => Promise<Move | null>;
  canBeWon: () => Promise<Verdict | null>;
  goBack: () => Promise<void>;
  /** Finds out whether a stuck game's notice can offer a way back. */
  seekWayBack: () => Promise<void>;
  watch: () => Promise<void>;
  /** Tells whether a game was being played out. */
  stopWatching: () => boolean;
  /** Closes the message and the hint, and the standing notice with this id. */
  closeNotice: (id?: string) => void;
}

export function solverActions(session: Session, display: Display): SolverActions {
  const { words, screen, update } = display;

  function showHint(move: Move): void {
    const text = describeHint(words(), session.state.position, move);
    update((now) => ({ ...tell(putDown(now), text), hint: move }));
  }

  /** Until the stock has been seen, looking through it is all that a player could know to do. */
  function hintWhenStuck(): void {
    if (!looksStuck(session.snapshot)) return showHint({ type: 'draw' });
    update((now) => say(reopen(clearMessage(now), 'stuck'), describeStuck(words(), session.snapshot)));
    void seekWayBack();
  }

  async function hint(): Promise<Move | null> {
    const { status, position } = session.state;
    if (session.snapshot.replay) return null;
    if (status === 'stuck') hintWhenStuck();
    if (status !== 'playing') return null;
    const move = await whileThinking(display, session.hint());
    // A known line answers at once, yet a command that was queued behind this one can still get in first.
    if (!move || session.state.position !== position) return null;
    showHint(move);
    return move;
  }

  async function seekWayBack(): Promise<void> {
    const { settings, origin } = session.snapshot;
    if (screen().hasWayBack || settings.hints === 'off' || settings.controls === 'none') return;
    const hasWayBack = await session.hasWayBack();
    if (hasWayBack && session.snapshot.origin === origin) update((now) => ({ ...now, hasWayBack }));
  }

  async function noticeOf(verdict: Verdict): Promise<Notice | undefined> {
    const { position } = session.state;
    const text = words().text(verdict);
    if (verdict === 'winnable') return winnableNotice(words(), session.snapshot, text);
    if (verdict === 'unknown') return { type: 'passing', text };
    const hasWayBack = await session.hasWayBack();
    if (session.state.position !== position) return undefined;
    return hasWayBack ? { type: 'offer', text, offers: ['goBack'] } : deadEndNotice(session.snapshot, text);
  }

  async function canBeWon(): Promise<Verdict | null> {
    update(closeDialog);
    const verdict = await whileThinking(display, session.canBeWon());
    const notice = verdict && (await whileThinking(display, noticeOf(verdict)));
    if (!notice) return null;
    update((now) => announce(now, words(), notice));
    return verdict;
  }

  async function goBack(): Promise<void> {
    const { moves } = session.state;
    const verdict = await whileThinking(display, session.goBack());
    if (!verdict) return;
    const { snapshot } = session;
    const notice =
      verdict === 'winnable'
        ? winnableNotice(words(), snapshot, words().text('wentBackBy', { count: moves - snapshot.state.moves }), 'hint')
        : deadEndNotice(snapshot, words().text(verdict === 'unknown' ? 'unknown' : 'neverWinnable'));
    update((now) => announce(now, words(), notice));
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

  return { hint, canBeWon, goBack, seekWayBack, watch, stopWatching, closeNotice };
}
