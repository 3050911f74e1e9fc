import { pilesOf } from '../engine/position.js';
import { formatRules, type Rules } from '../engine/rules.js';
import type { GameFacts } from '../records/formats.js';
import { fingerprint } from '../saves/fingerprint.js';
import type { Origin } from '../saves/origin.js';
import { formatSavedRules } from '../saves/write.js';
import type { Game } from './game.js';
import { asksForDaily, cardsAskedFor, type Settings } from './settings.js';

/** A game, with what is known about it beyond its save. */
export interface Entry extends GameFacts {
  /** Names the game in storage and in the statistics. */
  id: string;
  game: Game;
  /** Whether a move has ever been made in it here, undo and restart notwithstanding. */
  isStarted: boolean;
}

/** A game about to go on the table. */
export type Deal = Pick<Entry, 'game' | 'source'> & { day?: string | null };

export const counts = ({ source }: Entry): boolean => source !== 'loaded';

/** Whether leaving it would lose any moves. */
export function isInProgress({ isStarted, game }: Entry): boolean {
  return (isStarted || game.history.codes.length > 0) && game.state.status !== 'won';
}

/** Equal for two tags that ask for the same game. It is stored, and release 1.0 wrote the same for the same tag. */
export function tagOf(asked: Settings): string {
  if (asked.game) return `game;${fingerprint(asked.game.trim())}`;
  const tag = `${formatSavedRules(asked).rules};${cardsAskedFor(asked)}`;
  return asked.date && asksForDaily(asked) ? `${tag};${asked.date}` : tag;
}

/** One daily deal is one game, whichever tab or device deals it. */
export const dailyId = (seed: string | null, day: string, rules: Rules): string =>
  `${day}-${fingerprint(`${seed};${formatRules(rules)}`)}`;

/** A tag has one loaded game at a time, so a page that loads a save at every visit does not fill the shelf. */
export const loadedId = (tag: string): string => `loaded-${fingerprint(tag)}`;

/** Equal for the same cards under any rules. */
export const deckName = ({ deck, start }: Origin): string => fingerprint(String(deck ?? pilesOf(start)));
