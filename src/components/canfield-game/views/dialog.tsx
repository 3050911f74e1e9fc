import { type FunctionalComponent, h, type VNode } from '@stencil/core';
import type { Words } from '../../../lang/words.js';
import type { Snapshot } from '../../../game/snapshot.js';
import { type Dialog, mayDeal } from '../../../table/dialogs.js';
import type { Send } from '../../../table/intents.js';
import { variantOptions } from '../../../table/variant-texts.js';
import { Button } from './button';
import { CopyField } from './copy-field';
import { Help } from './help';
import { Leave } from './leave';
import { Menu } from './menu';
import { MoveList } from './replay';
import { Review } from './review';
import { StatisticsList } from './statistics';
import { Variants } from './variants';

/** The dialogs whose last press began on the shade. A selection that is let go outside its panel clicks it too. */
const pressedOnShade = new WeakSet<Element>();

/** It is not modal: it covers the game and nothing else, so the rest of the page stays in reach. */
export const DialogFrame: FunctionalComponent<{ onClose: () => void }> = ({ onClose }, children) => {
  const notePress = ({ target, currentTarget }: Event): void => {
    if (target === currentTarget) pressedOnShade.add(currentTarget as Element);
    else pressedOnShade.delete(currentTarget as Element);
  };
  const closeFromOutside = ({ target }: Event): void => {
    if (pressedOnShade.has(target as Element)) onClose();
  };
  return (
    <dialog class="dialog" aria-labelledby="dialog-title" onPointerDown={notePress} onClick={closeFromOutside}>
      {children}
    </dialog>
  );
};

interface PanelProps {
  words: Words;
  snapshot: Snapshot;
  dialog: Dialog;
  send: Send;
}

function contentOf({ words, snapshot, dialog, send }: PanelProps): VNode | undefined {
  const { state, settings } = snapshot;
  switch (dialog.type) {
    case 'menu':
      return <Menu words={words} snapshot={snapshot} send={send} />;
    case 'help':
      return <Help words={words} position={state.position} isScored={state.score !== null} settings={settings} />;
    case 'pause':
      return <Button kind="primary" label={words.text('resume')} onPress={() => send({ type: 'closePanel' })} />;
    case 'statistics':
      if (!snapshot.statistics) return <p>{words.text('thinking')}</p>;
      return <StatisticsList words={words} rules={state.position.rules} entries={snapshot.statistics} />;
    case 'variant':
      return <Variants options={variantOptions(words, snapshot.asked, state.position.rules)} send={send} />;
    case 'moveList':
      return <MoveList words={words} snapshot={snapshot} onPick={(moves) => send({ type: 'lookAt', moves })} />;
    case 'review':
      return snapshot.review && <Review words={words} review={snapshot.review} send={send} />;
    case 'seed':
      return (
        <CopyField
          words={words}
          help={words.text('seedHelp')}
          text={state.seed ?? ''}
          note={dialog.note}
          onPlay={mayDeal(settings) ? (typed) => send({ type: 'playSeed', typed }) : undefined}
          onCopied={() => send({ type: 'copied' })}
        />
      );
    case 'copyGame':
      return (
        <CopyField
          words={words}
          help={words.text('copyGameHelp')}
          text={dialog.save}
          note={dialog.note}
          onCopied={() => send({ type: 'copied' })}
        />
      );
    case 'leave':
      return <Leave words={words} snapshot={snapshot} departure={dialog.departure} send={send} />;
  }
}

export const Panel: FunctionalComponent<PanelProps> = (props) => {
  const { words, dialog, send } = props;
  return (
    <div
      key={dialog.type}
      class={`panel panel-${dialog.type}`}
      part="dialog"
      role="group"
      aria-labelledby="dialog-title"
      tabindex="0"
    >
      <div class="panel-heading">
        <h2 id="dialog-title">{words.text(dialog.type)}</h2>
        <Button
          kind="icon-only"
          icon="close"
          label={words.text('close')}
          onPress={() => send({ type: 'closePanel' })}
        />
      </div>
      {contentOf(props)}
    </div>
  );
};
