import type { Origin } from '../saves/origin.js';
import type { GameState } from './game.js';
import type { SettingError, Settings } from './settings.js';

/** All that the table shows of a session at one moment. */
export interface Snapshot {
  state: GameState;
  origin: Origin;
  /** The settings in force: the page's, with the player's choices over them. */
  settings: Settings;
  /** Whether leaving this game for another would lose something. */
  inProgress: boolean;
  playedBySolver: boolean;
  /** Today's date, if the page asks for the daily deal and today's has not been dealt. */
  dailyDue?: string;
  /** What is wrong with the page's `deal`, for as long as something is. */
  badDeal?: SettingError;
}
