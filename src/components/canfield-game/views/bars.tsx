import { countHome } from '../../../engine/position.js';
import type { TextKey } from '../../../lang/words.js';
import { tag, type View } from '../dom.js';
import type { Presenter } from '../presenter.js';
import { button } from './button.js';

export const newGame = (presenter: Presenter, seed?: string): void =>
  presenter.leave(presenter.words.text('newGame'), () => presenter.controller.newGame('player', { seed }));

export const restart = (presenter: Presenter): void =>
  presenter.leave(presenter.words.text('restart'), () => presenter.controller.restart('player'));

export function statusView(presenter: Presenter): View {
  const { words } = presenter;
  const figure = (name: TextKey, value: View | string | number): View => (
    <span class="figure">
      <small>{words.text(name)}</small>{' '}
      <b key={value} dir="auto">
        {value}
      </b>
    </span>
  );
  const figures = (): (View | false)[] => {
    const { position, moves, seed } = presenter.state;
    const { redeals } = position.rules;
    return [
      figure('moves', moves),
      figure('home', `${countHome(position)}/52`),
      figure('time', <time />),
      redeals !== 'unlimited' && figure('redealsLeft', redeals - position.redealsUsed),
      seed !== null && (
        <button class="seed" part="button" aria-haspopup="dialog" onclick={() => presenter.open('seed')}>
          {figure('seed', seed)}
        </button>
      ),
    ];
  };
  return (
    <div class="bar status" part="status">
      {presenter.scene && figures()}
    </div>
  );
}

export function toolbarView(presenter: Presenter): View {
  const { words, settings } = presenter;
  const tools = (): (View | false)[] => {
    const { canUndo, canRedo, status } = presenter.state;
    const tool = (
      name: TextKey,
      icon: 'new' | 'redeal' | 'undo' | 'redo' | 'hint' | 'menu',
      act: () => unknown,
      enabled = true,
    ): View => button(words.text(name), act, { kind: 'tool', icon, disabled: !enabled });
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
    <div class="bar toolbar" part="toolbar">
      {presenter.scene && tools()}
    </div>
  );
}
