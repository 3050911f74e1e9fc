import { tag, type View } from '../dom.js';
import type { Panel, Presenter } from '../presenter.js';
import { button } from './button.js';
import { helpView } from './help.js';
import { menuView } from './menu.js';
import { seedView } from './seed.js';
import { statisticsView } from './statistics.js';

function leaveView(presenter: Presenter): View[] {
  const { words } = presenter;
  return [
    <p>{words.text('leaveCost')}</p>,
    <div class="buttons">
      {button(words.text('keepPlaying'), () => presenter.open())}
      {button(presenter.leaving!.label, () => presenter.confirmLeaving(), { kind: 'primary' })}
    </div>,
  ];
}

const VIEWS = { menu: menuView, help: helpView, statistics: statisticsView, seed: seedView, leave: leaveView };

/** A panel covers the game and nothing else, so the rest of the page stays in reach. */
export function panelView(presenter: Presenter, panel: Panel): View {
  const { words } = presenter;
  const close = (): void => presenter.open();
  return (
    <div key={panel} class="scrim" onclick={({ target, currentTarget }: Event) => target === currentTarget && close()}>
      <div class={['panel', panel]} part="dialog" role="dialog" aria-labelledby="title" tabindex="0">
        <div class="heading">
          <h2 id="title">{words.text(panel)}</h2>
          {button(words.text('close'), close, { kind: 'bare', icon: 'close' })}
        </div>
        {VIEWS[panel](presenter)}
      </div>
    </div>
  );
}
