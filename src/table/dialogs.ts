// The panels that can lie over the table, and the names by which a page opens them.
import { CanfieldError, quote } from '../base/errors.js';
import type { NextDeal } from '../game/state.js';
import type { InForce } from '../settings/choices.js';
import { monthOf } from './calendar.js';
import { likeLast } from './new-game.js';
import { type Share, shareOf, type Sharing } from './share.js';

/** Each type is also the key of the panel's title. */
export type Dialog =
  | { type: 'menu' | 'help' | 'pause' | 'settings' | 'restart' | 'moveList' }
  /** Nothing comes of `next` until Deal is pressed. */
  | { type: 'newGame'; next: NextDeal }
  | { type: 'games'; month: string; listed: number; showsStatistics: boolean }
  /** `opensPasted`: Enter has been pressed in the field, whose text is still being read. */
  | ({ type: 'share'; note?: 'copied' | 'notCopied'; opensPasted?: boolean } & Share);

/** `statistics` is My games with all its figures unfolded. */
export type PanelName = Dialog['type'] | 'statistics';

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

/** Whether the player may change the deal and the rules. */
export const mayDeal = ({ controls, replay }: InForce): boolean => controls === 'full' && !replay;

const GAMES_LISTED_AT_FIRST = 5;

/** A panel as it is when it opens. */
export function dialogFor(name: PanelName, sharing: Sharing): Dialog {
  const { snapshot } = sharing;
  switch (name) {
    case 'newGame':
      return { type: name, next: likeLast(snapshot) };
    case 'games':
    case 'statistics': {
      const month = monthOf(snapshot.listed.day ?? snapshot.today);
      return { type: 'games', month, listed: GAMES_LISTED_AT_FIRST, showsStatistics: name === 'statistics' };
    }
    case 'share':
      return { type: name, ...shareOf(sharing) };
    default:
      return { type: name };
  }
}
