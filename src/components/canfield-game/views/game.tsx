import { type FunctionalComponent, h } from '@stencil/core';
import { awaitsMove } from '../../../game/help/lessons.js';
import type { Send } from '../../../game/intents.js';
import type { Screen } from '../../../game/screen.js';
import type { Snapshot } from '../../../game/snapshot.js';
import type { Settings } from '../../../settings/settings.js';
import type { Scene } from '../../../table/geometry/placement.js';
import { isLine, wordingShown } from '../../../table/text/notices.js';
import type { Look } from '../../cards/face';
import { Guide } from './branch';
import { Button } from './button';
import { Commentary } from './commentary';
import { DialogFrame, OpenPanel } from './dialog';
import { Messages } from './messages';
import { NoticeOnTable } from './notice';
import { MoveList, ReplayTools } from './replay';
import { Review } from './review';
import { Figures } from './status-bar';
import { Table, TableContents } from './table';
import { TipOnFelt } from './tip';
import { Tools } from './toolbar';

interface GameProps {
  look: Look;
  settings: Omit<Settings, 'variant'>;
  /** Whether the game that is shown, if any, is about to be replaced. */
  isDealing: boolean;
  screen: Screen;
  /** The screen's speech, in the words that it had when it was new. */
  spoken: string;
  /** What a relative `share-url` is relative to. */
  baseUrl: string;
  send: Send;
  /** Absent in the first render, which lays out the empty table so that it can be measured. */
  shown?: { snapshot: Snapshot; scene: Scene };
  tableRef: (table?: HTMLElement) => void;
}

export const Game: FunctionalComponent<GameProps> = (props) => {
  const { look, settings, isDealing, screen, spoken, baseUrl, send, shown, tableRef } = props;
  const { words } = look;
  const { panel, speech } = screen;
  const notice = shown && wordingShown(words, shown.snapshot, screen);
  const line = notice && isLine(notice) ? notice : undefined;
  const isPaused = settings.paused || panel?.type === 'pause';
  const isLookingBack = shown?.snapshot.lookBack !== undefined;
  const isReplay = settings.replay || isLookingBack;
  const review = shown?.snapshot.review;
  const hasBars = settings.controls !== 'none' || isLookingBack;
  const isPlayable = !isReplay || (shown !== undefined && awaitsMove(shown.snapshot));
  const isCovered = isPaused || panel !== undefined;
  const ToolsInUse = isReplay ? ReplayTools : Tools;
  return (
    <div class="box">
      <div class="sizer">
        <div class="frame">
          <div
            class={{
              [`game theme-${settings.theme} hand-${settings.hand} suit-colors-${settings.suitColors} motion-${settings.motion}`]: true,
              paused: isPaused,
              replay: isReplay,
              watching: !isPlayable,
              reviewing: review !== undefined,
              'looking-back': isLookingBack,
            }}
            part="game"
            lang={words.lang}
            dir={words.text('dir')}
            tabindex="-1"
            onPointerDown={() => shown?.snapshot.mode === 'demonstrating' && send({ type: 'stopDemonstrating' })}
          >
            <div class="stage" inert={isCovered}>
              {shown && <Commentary words={words} snapshot={shown.snapshot} />}
              {shown && <Guide words={words} snapshot={shown.snapshot} send={send} />}
              <div key="layout" class="layout">
                <div class="play-area" aria-busy={isDealing ? 'true' : undefined}>
                  {shown && screen.tip && (line || !notice) && (
                    <TipOnFelt words={words} snapshot={shown.snapshot} layout={shown.scene.layout} tip={screen.tip} />
                  )}
                  <Table words={words} layout={shown?.scene.layout} isReplay={!isPlayable} tableRef={tableRef}>
                    {shown && (
                      <TableContents
                        {...shown}
                        look={look}
                        screen={screen}
                        onInput={(input) => send({ type: 'input', input })}
                      />
                    )}
                  </Table>
                  {isDealing && !isPaused && (
                    <div key="dealing" class="veil veil-dealing">
                      <p>{words.text('dealing')}</p>
                      {shown?.snapshot.mayStopDealing && (
                        <Button
                          kind="primary"
                          label={words.text('stop')}
                          onPress={() => send({ type: 'stopDealing' })}
                        />
                      )}
                    </div>
                  )}
                  {shown && notice && !line && (
                    <NoticeOnTable
                      words={words}
                      snapshot={shown.snapshot}
                      layout={shown.scene.layout}
                      notice={notice}
                      send={send}
                    />
                  )}
                </div>
                <div class="messages">
                  {shown && <Messages words={words} snapshot={shown.snapshot} line={line} send={send} />}
                </div>
                <div class="toolbar-room">
                  {hasBars ? (
                    <div
                      class={{ 'bar toolbar': true, 'with-today': shown?.snapshot.todaysDeal !== undefined }}
                      part="toolbar"
                    >
                      {shown && <ToolsInUse words={words} snapshot={shown.snapshot} send={send} />}
                      <slot key="slot" name="toolbar" />
                    </div>
                  ) : (
                    <slot name="toolbar" />
                  )}
                </div>
                {hasBars && (
                  <div class="bar status-bar" part="status">
                    {shown && <Figures words={words} snapshot={shown.snapshot} send={send} />}
                  </div>
                )}
                {hasBars && isReplay && !review && (
                  <div class="list-room">
                    {shown && (
                      <MoveList
                        words={words}
                        snapshot={shown.snapshot}
                        onPick={(moves) => send({ type: 'seek', moves })}
                      />
                    )}
                  </div>
                )}
              </div>
            </div>
            {shown && review && (
              <Review words={words} snapshot={shown.snapshot} review={review} send={send} isCovered={isCovered} />
            )}
            {settings.paused && <p class="veil">{words.text('pause')}</p>}
            <DialogFrame onClose={() => send({ type: 'closePanel' })}>
              {shown && panel && (
                <OpenPanel words={words} snapshot={shown.snapshot} panel={panel} baseUrl={baseUrl} send={send} />
              )}
            </DialogFrame>
            <div class="visually-hidden" role="status" aria-live="polite">
              <span key={`speech ${speech.count}`}>{spoken}</span>
            </div>
            <div class="font-probe" />
          </div>
        </div>
      </div>
    </div>
  );
};
