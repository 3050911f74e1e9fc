import { type FunctionalComponent, h } from '@stencil/core';
import type { Words } from '../../../lang/words.js';
import type { Settings } from '../../../session/settings.js';
import type { Snapshot } from '../../../session/snapshot.js';
import type { Scene } from '../../../table/placement.js';
import type { Screen } from '../../../table/screen.js';
import type { Actions } from '../actions/index.js';
import { DialogFrame, Panel } from './dialog';
import { Notices } from './notice';
import { Figures } from './status-bar';
import { Table, TableContents } from './table';
import { Tools } from './toolbar';

interface GameProps {
  words: Words;
  settings: Settings;
  screen: Screen;
  actions: Actions;
  /** Absent in the first render, which lays out the empty table so that it can be measured. */
  shown?: { snapshot: Snapshot; scene: Scene };
  tableRef: (table?: HTMLElement) => void;
}

export const Game: FunctionalComponent<GameProps> = ({ words, settings, screen, actions, shown, tableRef }) => {
  const { dialog, speech } = screen;
  const hasBars = settings.controls !== 'none';
  return (
    <div class="frame">
      <div
        class={`game theme-${settings.theme}`}
        part="game"
        lang={words.lang}
        dir={words.text('dir')}
        tabindex="-1"
        onPointerDown={actions.stopWatching}
      >
        <div class="layout" inert={dialog !== undefined}>
          <div class="play-area">
            <Table words={words} layout={shown?.scene.layout} tableRef={tableRef}>
              {shown && <TableContents {...shown} words={words} screen={screen} onInput={actions.input} />}
            </Table>
            {shown && <Notices {...shown} words={words} screen={screen} actions={actions} />}
          </div>
          {hasBars && (
            <div class="bar toolbar" part="toolbar">
              {shown && <Tools words={words} snapshot={shown.snapshot} actions={actions} />}
            </div>
          )}
          {hasBars && (
            <div class="bar status-bar" part="status">
              {shown && (
                <Figures words={words} state={shown.snapshot.state} onShowSeed={() => actions.openPanel('seed')} />
              )}
            </div>
          )}
        </div>
        <DialogFrame onClose={actions.closePanel}>
          {shown && dialog && <Panel words={words} snapshot={shown.snapshot} dialog={dialog} actions={actions} />}
        </DialogFrame>
        <div class="visually-hidden" role="status" aria-live="polite">
          <span key={`speech ${speech.count}`}>{speech.text}</span>
        </div>
      </div>
    </div>
  );
};
