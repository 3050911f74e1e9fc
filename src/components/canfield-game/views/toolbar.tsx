import { type FunctionalComponent, h } from '@stencil/core';
import type { Words } from '../../../lang/words.js';
import type { Snapshot } from '../../../game/snapshot.js';
import { OFFERS, type Send } from '../../../table/intents.js';
import { Button } from './button';

interface ToolsProps {
  words: Words;
  snapshot: Snapshot;
  send: Send;
}

/** What the toolbar holds. */
export const Tools: FunctionalComponent<ToolsProps> = ({ words, snapshot, send }) => {
  const { settings, state, todaysDeal } = snapshot;
  return [
    settings.controls === 'full' ? (
      <Button kind="tool" icon="new" label={words.text('newGame')} onPress={() => send(OFFERS.newGame)} />
    ) : (
      <Button kind="tool" icon="redeal" label={words.text('restart')} onPress={() => send(OFFERS.restart)} />
    ),
    todaysDeal && (
      <Button key="today" kind="tool" icon="today" label={words.text('today')} onPress={() => send(OFFERS.playDaily)} />
    ),
    <Button
      kind="tool"
      icon="undo"
      label={words.text('undo')}
      onPress={() => send({ type: 'undo' })}
      disabled={!state.canUndo}
    />,
    <Button
      kind="tool"
      icon="redo"
      label={words.text('redo')}
      onPress={() => send({ type: 'redo' })}
      disabled={!state.canRedo}
    />,
    settings.hints !== 'off' && (
      <Button
        kind="tool"
        icon="hint"
        label={words.text('hint')}
        onPress={() => send(OFFERS.hint)}
        disabled={state.status === 'won'}
      />
    ),
    <Button
      kind="tool"
      icon="pause"
      label={words.text('pauseGame')}
      onPress={() => send({ type: 'openPanel', name: 'pause' })}
    />,
    <Button
      kind="tool"
      icon="menu"
      label={words.text('menu')}
      onPress={() => send({ type: 'openPanel', name: 'menu' })}
    />,
  ];
};
