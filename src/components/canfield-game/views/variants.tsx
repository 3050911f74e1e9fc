import { type FunctionalComponent, h } from '@stencil/core';
import type { VariantOption } from '../../../table/variant-texts.js';
import type { Actions } from '../actions/index.js';

interface VariantsProps {
  options: VariantOption[];
  actions: Pick<Actions, 'choose' | 'closePanel'>;
}

/** Buttons, because an arrow key among radio buttons would deal a game at every step. */
export const Variants: FunctionalComponent<VariantsProps> = ({ options, actions }) =>
  options.map(({ preset, name, line, share, isChosen }) => (
    <button
      key={preset}
      class={{ button: true, variant: true, 'button-primary': isChosen }}
      part="button"
      aria-current={isChosen ? 'true' : undefined}
      onClick={isChosen ? actions.closePanel : () => actions.choose({ name: 'preset', value: preset })}
    >
      <b>{name}</b> <small>{share}</small> <span>{line}</span>
    </button>
  ));
