// The panels that can lie over the table. Each holds its own data, and its tasks follow from its being open.
import { monthOf } from '../../base/dates.js';
import { CanfieldError, quote } from '../../base/errors.js';
import type { Attempt } from '../../journal/attempt.js';
import type { Pasted } from '../../settings/pasted.js';
import type { Game } from '../game.js';
import { stopDemonstrating } from '../help/questions.js';
import { restart } from '../play/moves.js';
import { puzzleOf } from '../play/puzzle.js';
import { isInProgress, looksOver } from '../play/status.js';
import { closePanel, putDown, withScreen } from '../screen.js';
import { type Dealt, otherOf } from '../state.js';
import type { Overview } from './my-games.js';
import { likeLast, type NextDeal } from './new-game.js';
import type { Subject } from './share.js';

/** Each type is also the key of the panel's title. */
export type Panel =
  | { type: 'menu' | 'help' | 'pause' | 'settings' | 'restart' | 'moveList' }
  /** Nothing comes of `next` until Deal is pressed. `wonToday` has the rules under which today's deal has been won. */
  | { type: 'newGame'; next: NextDeal; wonToday?: string[] }
  | { type: 'games'; month: string; focusedDay?: string; listed: number; showsStatistics: boolean; overview?: Overview }
  /** `text` is in the field, and has been `read` as a game. With `opensWhenRead`, Enter came before that. */
  | {
      type: 'share';
      subject: Subject;
      note?: 'copied' | 'notCopied';
      text: string;
      read?: Pasted;
      opensWhenRead?: boolean;
      /** A game from My games, in place of the table's, and that game once it has been replayed. */
      stored?: Attempt;
      game?: Game;
    };

export type PanelOf<Type extends Panel['type']> = Extract<Panel, { type: Type }>;

/** `statistics` is My games with all its figures unfolded. */
export type PanelName = Panel['type'] | 'statistics';

const PUBLIC_PANELS = {
  menu: 'menu',
  help: 'help',
  'new-game': 'newGame',
  games: 'games',
  share: 'share',
  settings: 'settings',
  statistics: 'statistics',
  seed: 'share',
} as const;

export function readPanelName(name: unknown): PanelName {
  const found = Object.entries(PUBLIC_PANELS).find(([each]) => each === name);
  if (found) return found[1];
  throw new CanfieldError(`showPanel() takes ${Object.keys(PUBLIC_PANELS).join(', ')}, and not ${quote(name)}.`);
}

const GAMES_LISTED_AT_FIRST = 5;

export const sharePanel = (subject: Subject, stored?: Attempt): Panel => ({
  type: 'share',
  subject,
  stored,
  text: '',
  read: { readings: [] },
});

function panelFor(state: Dealt, name: PanelName): Panel {
  if (name === 'newGame') return { type: name, next: likeLast(state) };
  if (name === 'share') return sharePanel(looksOver(state) ? 'shareResult' : 'shareDeal');
  if (name !== 'games' && name !== 'statistics') return { type: name };
  const month = monthOf((otherOf(state) ?? state.table.attempt).day ?? state.now.today);
  return { type: 'games', month, listed: GAMES_LISTED_AT_FIRST, showsStatistics: name === 'statistics' };
}

export function openPanel(state: Dealt, name: PanelName): Dealt {
  if (name === 'newGame' && state.page.asked.replay) return state;
  const question = name === 'pause' ? undefined : state.question;
  const quiet = putDown(stopDemonstrating({ ...state, question }));
  return withScreen(quiet, { message: undefined, panel: panelFor(state, name) });
}

/** Little is lost with a puzzle that is over, short, or set from a given position. */
export function offerRestart(state: Dealt): Dealt {
  const puzzle = puzzleOf(state);
  const isCheap = puzzle && (puzzle.status !== 'open' || puzzle.maxMoves < Infinity || !state.table.game.origin.deck);
  return isInProgress(state) && !isCheap ? openPanel(state, 'restart') : restart(closePanel(state));
}
