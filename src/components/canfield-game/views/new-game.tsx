import { type FunctionalComponent, h } from '@stencil/core';
import type { NextDeal } from '../../../game/panels/new-game.js';
import type { PanelOf } from '../../../game/panels/panel.js';
import { mayDeal } from '../../../settings/choices.js';
import {
  autoPlaysOffered,
  describeCost,
  drawsOffered,
  kindChosen,
  kindsOffered,
  variantsOffered,
} from '../../../table/text/new-game.js';
import { Button } from './button';
import type { ViewProps } from './props.js';
import { Radios } from './radios';

type NewGameProps = ViewProps & { panel: PanelOf<'newGame'> };

const Choices: FunctionalComponent<NewGameProps> = ({ words, snapshot, panel: { next }, send }) => {
  const edit = (picked: Partial<NextDeal>): void => send({ type: 'pickNext', picked });
  return (
    <div class="choices">
      <Radios
        name="kind"
        title={words.text('deals')}
        options={kindsOffered(words, snapshot, next)}
        chosen={kindChosen(snapshot, next)}
        onChoose={(kind) => edit({ kind })}
      />
      <Radios
        name="variant"
        title={words.text('variant')}
        options={variantsOffered(words, snapshot, next)}
        chosen={next.variant}
        onChoose={(variant) => edit({ variant })}
      />
      <Radios
        name="draw"
        title={words.text('cardsDrawn')}
        options={drawsOffered(words)}
        chosen={next.draw}
        onChoose={(draw) => edit({ draw })}
      />
      <Radios
        name="auto-play"
        title={words.text('autoPlay')}
        options={autoPlaysOffered(words)}
        chosen={next.autoPlay}
        onChoose={(autoPlay) => edit({ autoPlay })}
      />
    </div>
  );
};

/** Where the page leaves the player no choices, it only asks for confirmation. */
export const NewGame: FunctionalComponent<NewGameProps> = (props) => {
  const { words, snapshot, panel, send } = props;
  const mayChoose = mayDeal(snapshot.settings);
  const cost = describeCost(words, snapshot, panel);
  return [
    mayChoose && <Choices {...props} />,
    <div class="panel-foot">
      <p id="cost">
        <span key={cost}>{cost}</span>
      </p>
      <Button
        kind="primary"
        label={words.text('dealCards')}
        describedBy="cost"
        onPress={() => send(mayChoose ? { type: 'deal', next: panel.next } : { type: 'newGame' })}
      />
    </div>,
  ];
};
