import { type FunctionalComponent, h } from '@stencil/core';
import type { Words } from '../../../lang/words.js';
import { copyField } from '../controllers/clipboard.js';
import { Button } from './button';

const IME_KEY_CODE = 229;

interface SeedProps {
  words: Words;
  seed: string | null;
  note?: string;
  /** Absent where the player may not change the deal. */
  onPlay?: (typed: string) => void;
  onCopied: () => void;
}

/** Not a form, since a sandboxed frame may forbid submitting one. */
export const Seed: FunctionalComponent<SeedProps> = ({ words, seed, note, onPlay, onCopied }) => {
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
    <p>{words.text('seedHelp')}</p>,
    <input
      ref={keepField}
      class="text-field"
      aria-labelledby="dialog-title"
      dir="auto"
      spellcheck={false}
      autofocus
      readOnly={!onPlay}
      value={seed ?? ''}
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
