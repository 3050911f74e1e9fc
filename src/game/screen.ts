// The part of the state that is about what the player holds, sees and hears. It has no words in it.
import type { Answer } from '../coach/hints/questions.js';
import type { Card } from '../engine/cards.js';
import type { Move, Refusal } from '../engine/moves.js';
import type { Pile, Step } from '../engine/position.js';
import type { Cause } from './events.js';
import type { Game } from './game.js';
import type { Tip } from './help/tips.js';
import type { Panel } from './panels/panel.js';
import type { Pasted } from '../settings/pasted.js';
import type { Interaction } from './play/interaction.js';
import { also, settingsOf, type State } from './state.js';

/** A change of the cards that are shown. `follow` is one that another tab or device made. */
export interface Change {
  kind: 'deal' | 'follow' | 'move' | 'undo' | 'redo' | 'finish';
  cause: Cause;
  /** The game that was shown before, and the steps that lead from it, if they are known. */
  from?: Game;
  steps: Step[];
  /** Whether `from` was only being looked at, or was a lesson's line, so that no move leads from it. */
  isJump: boolean;
}

/** Something that has happened. `table/text/notices.ts` has the sentence for each. */
export type Notice =
  | { type: 'nothingToUndo' | 'nothingToRedo' | 'cannotFinish' | 'putDown' | 'setAside' | 'triedAgain' | 'pause' }
  | { type: 'copied' | 'notCopied' | 'unsaved' | 'finishReady' }
  | { type: 'pickedUp' | 'nowhere'; card: Card }
  /** `aim` is the pile that the player put the card on. */
  | { type: 'refusal'; move: Move; reason: Refusal; aim?: Pile }
  | { type: 'answer'; answer: Answer; movesBack?: number }
  | { type: 'change'; change: Change }
  | { type: 'pasted'; read: Pasted }
  // These tell of the game as it stands.
  | { type: 'table' | 'base' | 'howFinishGoes' | 'progress' | 'standing' | 'badAttribute' | 'reviewed' | 'judged' }
  | { type: 'challenge' | 'slowDeal' | 'demonstrating' | 'backToGame' | 'dailyDue' };

export type SoundName = Exclude<Change['kind'], 'follow'> | 'refuse' | 'win';

export interface Screen {
  interaction: Interaction;
  panel?: Panel;
  message?: Notice;
  hint?: Move;
  /** It shows until the next change, while no notice lies on the table. */
  tip?: Tip;
  /** The ids of the standing notices that the player has closed. */
  dismissed: readonly string[];
  /** What a screen reader is to say. The count makes a repeated sentence new. */
  speech: { notices: Notice[]; count: number };
  /** The last change, for the eye to follow. */
  change?: Change;
}

export const FIRST_SCREEN: Screen = {
  interaction: { cursor: { pile: 'stock', depth: 0 } },
  dismissed: [],
  speech: { notices: [], count: 0 },
};

export const withScreen = <Given extends State>(state: Given, changes: Partial<Screen>): Given => ({
  ...state,
  screen: { ...state.screen, ...changes },
});

export const say = <Given extends State>(state: Given, ...notices: Notice[]): Given =>
  withScreen(state, { speech: { notices, count: state.screen.speech.count + 1 } });

/** Shows a notice and says it. */
export const tell = <Given extends State>(state: Given, message: Notice): Given =>
  say(withScreen(state, { message }), message);

export const putDown = <Given extends State>(state: Given): Given =>
  withScreen(state, { interaction: { cursor: state.screen.interaction.cursor } });

export const clearMessage = <Given extends State>(state: Given): Given =>
  withScreen(state, { message: undefined, hint: undefined, tip: undefined });

export const closePanel = <Given extends State>(state: Given): Given => withScreen(state, { panel: undefined });

/** Lets the notices of a game that is over show again. */
export const reopenEndings = <Given extends State>(state: Given): Given =>
  withScreen(state, { dismissed: state.screen.dismissed.filter((id) => !['stuck', 'won', 'goal'].includes(id)) });

export const sound = <Given extends State>(state: Given, name: SoundName): Given =>
  settingsOf(state).sound === 'on' ? also(state, { type: 'sound', name }) : state;

/** Changes what the open panel shows, and nothing else. */
export const editPanel = <Given extends State>(state: Given, changes: Partial<Panel>): Given =>
  withScreen(state, { panel: state.screen.panel && ({ ...state.screen.panel, ...changes } as Panel) });
