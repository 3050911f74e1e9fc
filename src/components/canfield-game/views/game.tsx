import { tag, type View } from '../dom.js';
import type { Presenter } from '../presenter.js';
import { statusView, toolbarView } from './bars.js';
import { noticeView } from './notice.js';
import { panelView } from './panel.js';
import { tableView } from './table.js';

export function gameView(presenter: Presenter): View {
  const { words, settings, speech, panel, scene } = presenter;
  const { theme, controls } = settings;
  const hasBars = controls !== 'none';
  const isDark = theme === 'dark' || (theme === 'auto' && presenter.prefersDark);
  return (
    <div class="frame">
      <div class={['game', isDark && 'dark']} part="game" lang={words.lang} dir={words.text('dir')} tabindex="-1">
        <div class="layout" inert={panel && ''}>
          <div class="room">
            {tableView(presenter)}
            {scene && noticeView(presenter, scene)}
          </div>
          {hasBars && [toolbarView(presenter), statusView(presenter)]}
        </div>
        {panel && panelView(presenter, panel)}
        <div class="unseen" role="status" aria-live="polite">
          <span key={speech.count}>{speech.text}</span>
        </div>
      </div>
    </div>
  );
}
