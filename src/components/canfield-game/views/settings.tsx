import { type FunctionalComponent, h } from '@stencil/core';
import { motionsOffered, switchesOf, themesOffered } from '../../../table/text/preferences.js';
import type { ViewProps } from './props.js';
import { Radios } from './radios';

export const Settings: FunctionalComponent<ViewProps> = ({ words, snapshot, send }) => [
  <div class="rows">
    {switchesOf(words, snapshot).map(({ label, isOn, choice }) => (
      <button
        key={choice.name}
        class="button button-row switch"
        part="button"
        role="switch"
        aria-checked={String(isOn)}
        onClick={() => send({ type: 'choose', choice })}
      >
        <span key={label}>{label}</span>
      </button>
    ))}
  </div>,
  <Radios
    name="motion"
    title={words.text('motion')}
    options={motionsOffered(words)}
    chosen={snapshot.settings.motion}
    onChoose={(value) => send({ type: 'choose', choice: { name: 'motion', value } })}
  />,
  <Radios
    name="theme"
    title={words.text('theme')}
    options={themesOffered(words)}
    chosen={snapshot.settings.theme}
    onChoose={(value) => send({ type: 'choose', choice: { name: 'theme', value } })}
  />,
];
