import type { Move, Refusal } from '../engine/moves.js';
import type { Step } from '../engine/position.js';
import type { Choosable } from '../settings/choices.js';
import type { GameState } from './game.js';

/** Who brought it about: the person at the table, the page, the solver playing out a win, or a stored or loaded game. */
export type Cause = 'player' | 'script' | 'solver' | 'restore';

export interface StateDetail {
  state: GameState;
  cause: Cause;
}

export interface MoveDetail extends StateDetail {
  /** The move, or `{ type: 'finish' }` for a whole auto finish. */
  move: Move | { type: 'finish' };
  /** All that moved, in order, refills and auto-play included. */
  steps: Step[];
}

export interface RefuseDetail extends StateDetail {
  move: Move;
  reason: Refusal;
}

export interface WinDetail extends StateDetail {
  /** False when the same game is won again, as after an undo or a restart. */
  first: boolean;
}

export interface EndDetail {
  /** A game that was given up, or that the solver played out, is `lost`. */
  outcome: 'won' | 'lost';
  /** The game that has ended. */
  state: GameState;
}

export interface GoalDetail extends StateDetail {
  /** False when the moves have run out, or the game is stuck. */
  reached: boolean;
}

/** What has changed. `deal` covers a loaded or restored game, and `hint` any answer of the solver's. */
export type ChangeKind = 'deal' | 'restart' | 'move' | 'finish' | 'undo' | 'redo' | 'hint';

export interface ChangeDetail extends StateDetail {
  kind: ChangeKind;
}

export interface DailyDetail extends StateDetail {
  /** The new day, as `2026-12-25`. */
  date: string;
}

export interface ChoiceDetail {
  /** A property's name, such as `draw` or `suitColors`. Or `clock`, whose value is `shown` or `hidden`. */
  name: Choosable;
  value: string | number | boolean;
}

export interface ErrorDetail {
  code:
    | 'bad-attribute'
    | 'storage-unavailable'
    | 'storage-unreadable'
    | 'no-winnable-deal'
    | 'card-image-missing'
    | 'unclosed-tag';
  message: string;
  /** Where an attribute is at fault: its name, the value given, and what it accepts. */
  attribute?: string;
  value?: string;
  accepted?: string;
}

/** The detail of each event, by its name after `canfield-`. */
export interface EventDetails {
  deal: StateDetail;
  move: MoveDetail;
  refuse: RefuseDetail;
  stuck: StateDetail;
  win: WinDetail;
  end: EndDetail;
  goal: GoalDetail;
  change: ChangeDetail;
  daily: DailyDetail;
  choice: ChoiceDetail;
  error: ErrorDetail;
}

export type GameEvent = {
  [Name in keyof EventDetails]: { name: Name; detail: EventDetails[Name] };
}[keyof EventDetails];
