import { type FunctionalComponent, h, type VNode } from '@stencil/core';
import type { Panel } from '../../../game/panels/panel.js';
import { mayDeal } from '../../../settings/choices.js';
import { Button } from './button';
import { Games } from './games';
import { Help } from './help';
import { Menu, Restart } from './menu';
import { NewGame } from './new-game';
import type { ViewProps } from './props.js';
import { MoveList } from './replay';
import { Settings } from './settings';
import { Share } from './share';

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

interface PanelProps extends ViewProps {
  panel: Panel;
  baseUrl: string;
}

function contentOf({ words, snapshot, panel, baseUrl, send }: PanelProps): VNode | undefined {
  const props = { words, snapshot, send };
  switch (panel.type) {
    case 'menu':
      return <Menu {...props} />;
    case 'newGame':
      return <NewGame {...props} panel={panel} />;
    case 'games':
      return <Games {...props} panel={panel} />;
    case 'share':
      return <Share {...props} panel={panel} baseUrl={baseUrl} />;
    case 'settings':
      return <Settings {...props} />;
    case 'help':
      return <Help words={words} snapshot={snapshot} />;
    case 'restart':
      return <Restart {...props} />;
    case 'pause':
      return <Button kind="primary" label={words.text('resume')} onPress={() => send({ type: 'closePanel' })} />;
    case 'moveList':
      return <MoveList words={words} snapshot={snapshot} onPick={(moves) => send({ type: 'lookAt', moves })} />;
  }
}

export const OpenPanel: FunctionalComponent<PanelProps> = (props) => {
  const { words, snapshot, panel, send } = props;
  return [
    <div
      key={panel.type}
      class={{ [`panel panel-${panel.type}`]: true, 'may-deal': mayDeal(snapshot.settings) }}
      part="dialog"
      role="group"
      aria-labelledby="dialog-title"
      tabindex="0"
    >
      <div class="panel-heading">
        <h2 id="dialog-title">{words.text(panel.type)}</h2>
        <Button
          kind="icon-only"
          icon="close"
          label={words.text('close')}
          onPress={() => send({ type: 'closePanel' })}
        />
      </div>
      {contentOf(props)}
    </div>,
    <div key={`shield ${panel.type}`} class="shield" />,
  ];
};
