import { h, type VNode } from '@stencil/core';
import { countHome } from '../../../engine/position.js';
import type { TextKey } from '../../../lang/words.js';
import type { Presenter } from '../presenter.js';
import { button } from './button';

export const newGame = (presenter: Presenter, seed?: string): void =>
  presenter.leave(presenter.words.text('newGame'), () => presenter.controller.newGame('player', { seed }));

export const restart = (presenter: Presenter): void =>
  presenter.leave(presenter.words.text('restart'), () => presenter.controller.restart('player'));

export function statusView(presenter: Presenter): VNode {
  const { words } = presenter;
  const figure = (name: TextKey, value: VNode | string | number): VNode => (
    <span key={name} class="figure">
      <small>{words.text(name)}</small> <b>{value}</b>
    </span>
  );
  const figures = (): (VNode | false)[] => {
    const { position, moves, seed } = presenter.state;
    const { redeals } = position.rules;
    return [
      figure('moves', moves),
      figure('home', `${countHome(position)}/52`),
      figure('time', <time />),
      redeals !== 'unlimited' && figure('redealsLeft', redeals - position.redealsUsed),
      seed !== null && (
        <button key="seed" class="seed" part="button" aria-haspopup="dialog" onClick={() => presenter.open('seed')}>
          {figure('seed', seed)}
        </button>
      ),
    ];
  };
  return (
    <div key="status" class="bar status" part="status">
      {presenter.scene && figures()}
    </div>
  );
}

export function toolbarView(presenter: Presenter): VNode {
  const { words, settings } = presenter;
  const tools = (): (VNode | false)[] => {
    const { canUndo, canRedo, status } = presenter.state;
    const tool = (
      name: TextKey,
      icon: 'new' | 'redeal' | 'undo' | 'redo' | 'hint' | 'menu',
      act: () => unknown,
      enabled = true,
    ): VNode => button(words.text(name), act, { kind: 'tool', icon, disabled: !enabled });
    return [
      settings.controls === 'full'
        ? tool('newGame', 'new', () => newGame(presenter))
        : tool('restart', 'redeal', () => restart(presenter)),
      tool('undo', 'undo', () => presenter.step('undo'), canUndo),
      tool('redo', 'redo', () => presenter.step('redo'), canRedo),
      settings.hints === 'on' && tool('hint', 'hint', () => presenter.counsel.hint(), status !== 'won'),
      tool('menu', 'menu', () => presenter.open('menu')),
    ];
  };
  return (
    <div key="toolbar" class="bar toolbar" part="toolbar">
      {presenter.scene && tools()}
    </div>
  );
}
