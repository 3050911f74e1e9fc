import { h, type VNode } from '@stencil/core';
import { normaliseSeed } from '../../../engine/shuffle.js';
import type { Presenter } from '../presenter.js';
import { newGame } from './bars';
import { button } from './button';

export function seedView(presenter: Presenter): VNode[] {
  const { words, state, settings, message } = presenter;
  const canDeal = settings.controls === 'full';
  let input: HTMLInputElement;

  const deal = (): void => {
    try {
      newGame(presenter, normaliseSeed(input.value));
    } catch {
      presenter.tell(words.text('seedTooLong'));
    }
  };
  const copy = async (): Promise<void> => {
    input.select();
    try {
      await navigator.clipboard.writeText(input.value);
    } catch {
      // Frames and plain-HTTP pages have no clipboard API. If this fails too, the text is left selected.
      if (!input.ownerDocument.execCommand('copy')) return;
    }
    presenter.tell(words.text('copied'));
  };
  // Not a form, since a sandboxed frame may forbid submitting one.
  const dealOnEnter = (event: KeyboardEvent): void => {
    if (event.key !== 'Enter' || event.isComposing || !canDeal) return;
    event.preventDefault();
    deal();
  };

  return [
    <p>{words.text('seedHelp')}</p>,
    <input
      ref={(node) => (input = node ?? input)}
      aria-labelledby="title"
      dir="auto"
      autocapitalize="off"
      spellcheck="false"
      readOnly={!canDeal}
      value={state.seed ?? ''}
      onFocus={() => input.select()}
      onKeyDown={dealOnEnter}
    />,
    <div class="buttons">
      <small>{message?.text}</small>
      {button(words.text('copy'), copy, { icon: 'copy' })}
      {canDeal && button(words.text('playSeed'), deal, { kind: 'primary' })}
    </div>,
  ];
}
