import { type FunctionalComponent, h, type VNode } from '@stencil/core';
import type { PlayerIntent } from '../../../game/intents.js';
import type { TextKey } from '../../../lang/words.js';
import { OFFERS } from '../../../table/input/offers.js';
import { Button } from './button';
import type { IconName } from './icons';
import type { ViewProps } from './props.js';

/** What the toolbar holds. */
export const Tools: FunctionalComponent<ViewProps> = ({ words, snapshot, send }) => {
  const { settings, state, todaysDeal, puzzle } = snapshot;
  const tool = (icon: IconName, label: TextKey, intent: PlayerIntent, disabled?: boolean): VNode => (
    <Button
      key={label}
      kind="tool"
      icon={icon}
      label={words.text(label)}
      onPress={() => send(intent)}
      disabled={disabled}
    />
  );
  const hasHelp = settings.hints !== 'off';
  const restart = puzzle ? 'tryDeal' : 'restart';
  return [
    settings.controls === 'full' ? tool('new', 'newGame', OFFERS.newGame) : tool('redeal', restart, OFFERS[restart]),
    todaysDeal && tool('today', 'today', OFFERS.playDaily),
    tool('undo', 'undo', { type: 'undo' }, !state.canUndo),
    tool('redo', 'redo', { type: 'redo' }, !state.canRedo),
    hasHelp && tool('hint', 'hint', OFFERS.hint, state.status === 'won' || (puzzle && puzzle.status !== 'open')),
    puzzle && hasHelp
      ? tool('key', 'solution', OFFERS.solution)
      : tool('pause', 'pauseGame', { type: 'openPanel', name: 'pause' }),
    tool('menu', 'menu', { type: 'openPanel', name: 'menu' }),
  ].filter((each): each is VNode => Boolean(each));
};
