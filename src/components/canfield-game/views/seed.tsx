import { normaliseSeed } from '../../../engine/shuffle.js';
import { type Child, tag } from '../dom.js';
import type { Presenter } from '../presenter.js';
import { newGame } from './bars.js';
import { button } from './button.js';

const fieldNear = ({ target }: Event): HTMLInputElement =>
  (target as Element).closest('.panel')!.querySelector('input')!;

export function seedView(presenter: Presenter): Child[] {
  const { words, state, settings, message } = presenter;
  const canDeal = settings.controls === 'full';

  const deal = (event: Event): void => {
    try {
      newGame(presenter, normaliseSeed(fieldNear(event).value));
    } catch {
      presenter.tell(words.text('seedTooLong'));
    }
  };
  const copy = async (event: Event): Promise<void> => {
    const input = fieldNear(event);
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
    deal(event);
  };

  return [
    <p>{words.text('seedHelp')}</p>,
    <input
      aria-labelledby="title"
      dir="auto"
      spellcheck="false"
      readonly={!canDeal}
      value={state.seed ?? ''}
      onfocus={(event: Event) => fieldNear(event).select()}
      onkeydown={dealOnEnter}
    />,
    <div class="buttons">
      {button(words.text('copy'), copy)}
      {canDeal && button(words.text('playSeed'), deal, { kind: 'primary' })}
    </div>,
    message && <p>{message.text}</p>,
  ];
}
