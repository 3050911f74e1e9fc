import { type FunctionalComponent, h } from '@stencil/core';
import type { Snapshot } from '../../../game/snapshot.js';
import type { TextKey, Words } from '../../../lang/words.js';
import { nameVariant } from '../../../table/text/names.js';
import { describeDifferences, describeGestures, describeRules, listStrategy } from '../../../table/text/rules.js';

const keysIn = (words: Words): [key: string, meaning: TextKey][] => [
  ['← → ↑ ↓', 'keyArrows'],
  [words.text('enterKey'), 'keyEnter'],
  [words.text('escapeKey'), 'keyEscape'],
  ['1–4, R, W', 'keyJump'],
  ['D', 'draw'],
  ['F', 'keyBest'],
  ['Z', 'undo'],
  ['Y', 'redo'],
  ['H', 'hint'],
  ['A', 'finish'],
  ['P', 'pauseGame'],
  ['T', 'keyTable'],
  ['B', 'keyBase'],
];

const List: FunctionalComponent<{ items: string[] }> = ({ items }) => (
  <ul class="points">
    {items.map((item) => (
      <li>{item}</li>
    ))}
  </ul>
);

export const Help: FunctionalComponent<{ words: Words; snapshot: Snapshot }> = ({ words, snapshot }) => {
  const { settings, state } = snapshot;
  const { position } = state;
  const hasHints = settings.hints !== 'off';
  const keys = keysIn(words).filter(([, meaning]) => hasHints || meaning !== 'hint');
  return [
    <slot name="help" />,
    <section class="differences">
      <h3>{words.text('differences', { name: nameVariant(words, position.rules) })}</h3>
      <List items={describeDifferences(words, position, state.score !== null)} />
    </section>,
    describeRules(words, position, settings).map(([title, text]) => (
      <section>
        <h3>{words.text(title)}</h3>
        <p>{text}</p>
      </section>
    )),
    <section>
      <h3>{words.text('movingCards')}</h3>
      <p>
        {describeGestures(words, settings)}{' '}
        {hasHints && words.text(settings.hints === 'fair' ? 'helpFairHints' : 'helpHints')}
      </p>
    </section>,
    <section>
      <h3>{words.text('tips')}</h3>
      <List items={listStrategy(words, position.rules)} />
    </section>,
    <section class="key-list">
      <h3>{words.text('keys')}</h3>
      <dl class="keys">
        {keys.map(([key, meaning]) => [
          <dt>
            <bdi dir="ltr">{key}</bdi>
          </dt>,
          <dd>{words.text(meaning)}</dd>,
        ])}
      </dl>
    </section>,
  ];
};
