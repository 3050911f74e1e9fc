import { h, type VNode } from '@stencil/core';
import { icon, type IconName } from '../art/icons';

interface ButtonOptions {
  /** `tool` shows its label only where there is room, and `bare` never does. */
  kind?: 'primary' | 'tool' | 'bare';
  icon?: IconName;
  title?: string;
  /** It stays focusable, so that focus is not lost when the last move is undone. */
  disabled?: boolean;
  pressed?: boolean;
}

export const button = (label: string, onClick: () => unknown, options: ButtonOptions = {}): VNode => (
  <button
    part="button"
    class={`button ${options.kind ?? ''}`}
    title={options.title ?? (options.icon && options.kind !== 'primary' ? label : undefined)}
    aria-disabled={options.disabled ? 'true' : undefined}
    aria-pressed={options.pressed?.toString()}
    onClick={() => options.disabled || onClick()}
  >
    {options.icon && icon(options.icon)}
    <span>{label}</span>
  </button>
);
