import { type FunctionalComponent, h } from '@stencil/core';
import type { Position } from '../../../engine/position.js';
import type { TextKey, Words } from '../../../lang/words.js';
import type { InForce } from '../../../settings/choices.js';
import { describeColours, describeGestures, describeRules } from '../../../table/rule-texts.js';

interface HelpProps {
  words: Words;
  position: Position;
  settings: InForce;
  isScored: boolean;
}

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

export const Help: FunctionalComponent<HelpProps> = ({ words, position, settings, isScored }) => {
  const { hints } = settings;
  const colours = describeColours(words, position.rules, settings);
  const hasHints = hints !== 'off';
  const keys = keysIn(words).filter(([, meaning]) => hasHints || meaning !== 'hint');
  // The last tip is about redeals.
  const tips = words.list('tipList').slice(0, position.rules.redeals === 0 ? -1 : undefined);
  return [
    describeRules(words, position).map((text) => <p>{text}</p>),
    colours && <p>{colours}</p>,
    isScored && <p>{words.text('helpScoring')}</p>,
    <p>
      {describeGestures(words, settings)} {hasHints && words.text(hints === 'fair' ? 'helpFairHints' : 'helpHints')}
    </p>,
    <h3>{words.text('tips')}</h3>,
    <ul class="tips">
      {tips.map((tip) => (
        <li>{tip}</li>
      ))}
    </ul>,
    <h3>{words.text('keys')}</h3>,
    <dl class="keys">
      {keys.map(([key, meaning]) => [
        <dt>
          <bdi dir="ltr">{key}</bdi>
        </dt>,
        <dd>{words.text(meaning)}</dd>,
      ])}
    </dl>,
  ];
};
