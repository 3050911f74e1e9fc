import { type FunctionalComponent, h } from '@stencil/core';
import type { Words } from '../../../lang/words.js';
import type { Snapshot } from '../../../session/snapshot.js';
import type { Actions } from '../actions/index.js';
import { Button } from './button';

interface ToolsProps {
  words: Words;
  snapshot: Snapshot;
  actions: Pick<Actions, 'leave' | 'undo' | 'redo' | 'hint' | 'openPanel' | 'takeOffer'>;
}

/** What the toolbar holds. */
export const Tools: FunctionalComponent<ToolsProps> = ({ words, snapshot, actions }) => {
  const { settings, state, todaysDeal } = snapshot;
  const { leave, undo, redo, hint, openPanel, takeOffer } = actions;
  return [
    settings.controls === 'full' ? (
      <Button kind="tool" icon="new" label={words.text('newGame')} onPress={() => leave({ type: 'newGame' })} />
    ) : (
      <Button kind="tool" icon="redeal" label={words.text('restart')} onPress={() => leave({ type: 'restart' })} />
    ),
    todaysDeal && (
      <Button key="today" kind="tool" icon="today" label={words.text('today')} onPress={() => takeOffer('playDaily')} />
    ),
    <Button kind="tool" icon="undo" label={words.text('undo')} onPress={undo} disabled={!state.canUndo} />,
    <Button kind="tool" icon="redo" label={words.text('redo')} onPress={redo} disabled={!state.canRedo} />,
    settings.hints !== 'off' && (
      <Button kind="tool" icon="hint" label={words.text('hint')} onPress={hint} disabled={state.status === 'won'} />
    ),
    <Button kind="tool" icon="menu" label={words.text('menu')} onPress={() => openPanel('menu')} />,
  ];
};
