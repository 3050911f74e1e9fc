import { type FunctionalComponent, h } from '@stencil/core';
import type { Words } from '../../../lang/words.js';
import { copyField } from '../controllers/clipboard.js';
import { Button } from './button';

const IME_KEY_CODE = 229;

interface CopyFieldProps {
  words: Words;
  help: string;
  text: string;
  note?: string;
  /** Given where the player may type a seed to play. */
  onPlay?: (typed: string) => void;
  onCopied: () => void;
}

/** A seed or a save, to be copied. It is not a form, since a sandboxed frame may forbid submitting one. */
export const CopyField: FunctionalComponent<CopyFieldProps> = ({ words, help, text, note, onPlay, onCopied }) => {
  let field: HTMLInputElement | undefined;
  const keepField = (node?: HTMLInputElement): void => {
    field = node;
  };
  const play = (): void => onPlay?.(field?.value ?? '');
  const copy = async (): Promise<void> => {
    if (field && (await copyField(field))) onCopied();
  };
  const playOnEnter = (event: KeyboardEvent): void => {
    // Safari ends a composition before it reports the Enter that ended it, and only the key code tells.
    if (event.key !== 'Enter' || event.isComposing || event.keyCode === IME_KEY_CODE) return;
    event.preventDefault();
    play();
  };
  return [
    <p>{help}</p>,
    <input
      ref={keepField}
      class="text-field"
      aria-labelledby="dialog-title"
      dir="auto"
      spellcheck={false}
      autofocus
      readOnly={!onPlay}
      value={text}
      onFocus={() => field?.select()}
      onKeyDown={playOnEnter}
    />,
    <div class="buttons">
      <Button label={words.text('copy')} onPress={copy} />
      {onPlay && <Button kind="primary" label={words.text('playSeed')} onPress={play} />}
    </div>,
    note && <p key={note}>{note}</p>,
  ];
};
