import { h, type VNode } from '@stencil/core';
import type { Presenter } from '../presenter.js';
import { statusView, toolbarView } from './bars';
import { noticeView } from './notice';
import { panelView } from './panel';
import { tableView } from './table';

export function gameView(presenter: Presenter): VNode {
  const { words, settings, speech, panel, scene } = presenter;
  const { theme, controls, hand } = settings;
  const hasBars = controls !== 'none';
  const isDark = theme === 'dark' || (theme === 'auto' && presenter.prefersDark);
  return (
    <div class="frame">
      <div
        class={{ game: true, dark: isDark, left: hand === 'left' }}
        part="game"
        lang={words.lang}
        dir={words.text('dir')}
        tabindex="-1"
      >
        <div class="layout" inert={!!panel}>
          {hasBars && statusView(presenter)}
          <div key="room" class="room">
            {tableView(presenter)}
            {scene && noticeView(presenter, scene)}
          </div>
          {hasBars && toolbarView(presenter)}
        </div>
        {panel && panelView(presenter, panel)}
        <div key="speech" class="unseen" role="status" aria-live="polite">
          <span key={speech.count}>{speech.text}</span>
        </div>
      </div>
    </div>
  );
}
