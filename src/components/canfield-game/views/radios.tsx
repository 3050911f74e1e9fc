import { type FunctionalComponent, h, type VNode } from '@stencil/core';
import type { Offered } from '../../../table/text/new-game.js';

interface RadiosProps<Value> {
  name: string;
  title: string;
  options: Offered<Value>[];
  chosen: Value;
  onChoose: (value: Value) => void;
}

/** Every line is laid out in one place and only the chosen one shows, so that choosing moves nothing. */
const Lines: FunctionalComponent<{ id: string; options: Offered<unknown>[]; chosen: unknown }> = (props) => (
  <p class="choice-lines" id={props.id}>
    {props.options.map(({ value, line, usualLine = line }) => [
      usualLine !== line && <span key={usualLine}>{usualLine}</span>,
      <span key={line} class={{ chosen: value === props.chosen }}>
        {line}
      </span>,
    ])}
  </p>
);

/** A row of radio buttons, with a line that explains the one that is chosen. */
export function Radios<Value>({ name, title, options, chosen, onChoose }: RadiosProps<Value>): VNode {
  const linesId = options.some(({ line }) => line) ? `${name}-lines` : undefined;
  return (
    <fieldset key={name} class={`choice choice-${name}`}>
      <legend>{title}</legend>
      <div class="choice-options">
        {options.map(({ value, label, isDisabled }) => (
          <label
            key={label}
            class={{ button: true, option: true, chosen: value === chosen, disabled: isDisabled === true }}
            part="button"
          >
            <input
              type="radio"
              name={name}
              disabled={isDisabled}
              checked={value === chosen}
              aria-describedby={value === chosen ? linesId : undefined}
              onChange={() => onChoose(value)}
            />
            {label}
          </label>
        ))}
      </div>
      {linesId && <Lines id={linesId} options={options} chosen={chosen} />}
    </fieldset>
  );
}
