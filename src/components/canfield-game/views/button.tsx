import { icon, type IconName } from '../art/icons.js';
import { tag, type View } from '../dom.js';

interface ButtonOptions {
  /** `tool` shows its label only where there is room, and `bare` never does. */
  kind?: 'primary' | 'tool' | 'bare';
  icon?: IconName;
  title?: string;
  /** It stays focusable, so that focus is not lost when the last move is undone. */
  disabled?: boolean;
  pressed?: boolean;
}

export const button = (label: string, onClick: (event: Event) => unknown, options: ButtonOptions = {}): View => (
  <button
    part="button"
    class={['button', options.kind]}
    title={options.icon ? label : options.title}
    aria-disabled={options.disabled && 'true'}
    aria-pressed={options.pressed?.toString()}
    onclick={!options.disabled && onClick}
  >
    {options.icon && icon(options.icon)}
    <span>{label}</span>
  </button>
);
