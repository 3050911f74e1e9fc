import { type FunctionalComponent, h } from '@stencil/core';
import type { Words } from '../../../lang/words.js';
import type { Choice } from '../../../settings/choices.js';
import type { Snapshot } from '../../../game/snapshot.js';
import { mayDeal, type MenuRow, menuRows } from '../../../table/dialogs.js';
import { offersReview } from '../../../table/review-texts.js';
import { nameRules } from '../../../table/variant-texts.js';
import { OFFERS, type Send } from '../../../table/intents.js';
import { Button } from './button';

interface RadioGroupProps {
  row: MenuRow;
  onChoose: (choice: Choice) => void;
}

const RadioGroup: FunctionalComponent<RadioGroupProps> = ({ row, onChoose }) => (
  <fieldset key={row.name} class="choice">
    <legend>{row.title}</legend>
    <div class="choice-options">
      {row.options.map(({ label, choice, isChosen }) => (
        <label class={{ button: true, option: true, 'button-primary': isChosen }} part="button">
          <input type="radio" name={row.name} checked={isChosen} onChange={() => onChoose(choice)} />
          {label}
        </label>
      ))}
    </div>
  </fieldset>
);

interface MenuProps {
  words: Words;
  snapshot: Snapshot;
  send: Send;
}

export const Menu: FunctionalComponent<MenuProps> = ({ words, snapshot, send }) => {
  const { settings, state } = snapshot;
  const hasSeedPanel = mayDeal(settings) || state.seed !== null;
  return [
    <div class="buttons">
      <Button label={words.text('help')} onPress={() => send({ type: 'openPanel', name: 'help' })} />
      <Button label={words.text('statistics')} onPress={() => send({ type: 'openPanel', name: 'statistics' })} />
      <Button label={words.text('restart')} onPress={() => send(OFFERS.restart)} />
      {!settings.replay && (
        <Button label={words.text('pauseGame')} onPress={() => send({ type: 'openPanel', name: 'pause' })} />
      )}
      {hasSeedPanel && <Button label={words.text('seed')} onPress={() => send({ type: 'openPanel', name: 'seed' })} />}
      <Button label={words.text('copyGame')} onPress={() => send({ type: 'openPanel', name: 'copyGame' })} />
      {settings.hints !== 'off' && !settings.replay && (
        <Button
          label={words.text('canBeWon')}
          onPress={() => send({ type: 'ask', question: 'canBeWon' })}
          disabled={state.status === 'won'}
        />
      )}
      {offersReview(snapshot) && <Button label={words.text('review')} onPress={() => send({ type: 'review' })} />}
    </div>,
    mayDeal(settings) && (
      <Button
        label={words.text('variantInPlay', { name: nameRules(words, state.position.rules) })}
        onPress={() => send({ type: 'openPanel', name: 'variant' })}
      />
    ),
    !settings.replay &&
      menuRows(words, snapshot).map((row) => (
        <RadioGroup row={row} onChoose={(choice) => send({ type: 'choose', choice })} />
      )),
  ];
};
