import { type FunctionalComponent, h, type VNode } from '@stencil/core';
import type { PlayerIntent } from '../../../game/intents.js';
import type { PanelName } from '../../../game/panels/panel.js';
import type { TextKey } from '../../../lang/words.js';
import { mayDeal } from '../../../settings/choices.js';
import { OFFERS } from '../../../table/input/offers.js';
import { offersReview } from '../../../table/text/review.js';
import { Button } from './button';
import type { IconName } from './icons';
import type { ViewProps } from './props.js';

export const Menu: FunctionalComponent<ViewProps> = ({ words, snapshot, send }) => {
  const { settings, state } = snapshot;
  const row = (icon: IconName, label: TextKey, intent: PlayerIntent): VNode => (
    <Button key={label} kind="row" icon={icon} label={words.text(label)} onPress={() => send(intent)} />
  );
  const panel = (icon: IconName, name: PanelName & TextKey): VNode => row(icon, name, { type: 'openPanel', name });
  const mayAsk = settings.hints !== 'off' && !settings.replay && !snapshot.puzzle && state.status !== 'won';
  return [
    <div class="rows">
      {mayDeal(settings) && panel('new', 'newGame')}
      {(mayDeal(settings) || !snapshot.puzzle) && panel('today', 'games')}
      <slot key="slot" name="menu" />
      {panel('share', 'share')}
      {panel('settings', 'settings')}
      {panel('help', 'help')}
    </div>,
    <div class="rows">
      {row('redeal', 'restart', OFFERS.restart)}
      {mayAsk && row('cup', 'canBeWon', { type: 'ask', question: 'canBeWon' })}
      {snapshot.hasEarlierReview && row('list', 'earlierReview', { type: 'reopenReview' })}
      {offersReview(snapshot) && row('graph', 'review', OFFERS.review)}
    </div>,
  ];
};

export const Restart: FunctionalComponent<ViewProps> = ({ words, send }) => [
  <p id="cost">{words.text('leaveCost')}</p>,
  <div class="buttons">
    <Button label={words.text('keepPlaying')} onPress={() => send({ type: 'closePanel' })} />
    <Button kind="primary" label={words.text('restart')} describedBy="cost" onPress={() => send({ type: 'restart' })} />
  </div>,
];
