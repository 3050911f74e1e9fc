import { type FunctionalComponent, h } from '@stencil/core';
import { Icon, type IconName } from './icons';

interface ButtonProps {
  /** Keeps a button's node, and so its focus, as others come and go beside it. */
  key?: string;
  label: string;
  onPress: (event: Event) => unknown;
  /** `tool` shows its label only where there is room, and `icon-only` never does. `row` is a line of the menu. */
  kind?: 'plain' | 'primary' | 'tool' | 'icon-only' | 'row';
  icon?: IconName;
  title?: string;
  /** The id of the text that says what it costs. */
  describedBy?: string;
  /** It stays focusable, so that focus is not lost when the last move is undone. */
  disabled?: boolean;
}

export const Button: FunctionalComponent<ButtonProps> = ({
  key,
  label,
  onPress,
  kind = 'plain',
  icon,
  title,
  describedBy,
  disabled,
}) => (
  <button
    key={key}
    part="button"
    class={`button button-${kind}`}
    title={kind === 'tool' || kind === 'icon-only' ? label : title}
    aria-describedby={describedBy}
    aria-disabled={disabled ? 'true' : undefined}
    onClick={disabled ? undefined : onPress}
  >
    {icon && <Icon name={icon} />}
    <span key={label} class="button-label">
      {label}
    </span>
  </button>
);
