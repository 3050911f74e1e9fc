import { type FunctionalComponent, h } from '@stencil/core';
import type { VariantOption } from '../../../table/variant-texts.js';
import type { Send } from '../../../table/intents.js';

interface VariantsProps {
  options: VariantOption[];
  send: Send;
}

/** Buttons, because an arrow key among radio buttons would deal a game at every step. */
export const Variants: FunctionalComponent<VariantsProps> = ({ options, send }) =>
  options.map(({ variant, name, line, share, isChosen }) => (
    <button
      key={variant}
      class={{ button: true, variant: true, 'button-primary': isChosen }}
      part="button"
      aria-current={isChosen ? 'true' : undefined}
      onClick={
        isChosen
          ? () => send({ type: 'closePanel' })
          : () => send({ type: 'choose', choice: { name: 'variant', value: variant } })
      }
    >
      <b>{name}</b> <small>{share}</small> <span>{line}</span>
    </button>
  ));
