import { normaliseSeed } from '../engine/shuffle.js';

/** Joiners and selectors shape an emoji or a Persian or Indic word, and are part of what it looks like. */
const SHAPING =
  /(?<=\p{Extended_Pictographic}|\p{Emoji_Modifier}|\ufe0f)(?:\u200d|\ufe0f)|(?<=[\u0600-\u0dff])(?:\u200c|\u200d)/u;
const INVISIBLE = new RegExp(`(${SHAPING.source})|\\p{Default_Ignorable_Code_Point}`, 'gu');
const FULL_WIDTH = /[\uff01-\uff5e\p{Space_Separator}]/gu;

/**
 * The seed that a player's typed or pasted text looks like, or `''` if it looks like nothing. Throws if it is too long.
 * The seed on the table, handed back unchanged, stays as it is.
 */
export function cleanTypedSeed(typed: string, current: string | null): string {
  if (typed === current) return typed;
  const visible = typed.replace(INVISIBLE, '$1');
  return normaliseSeed(visible.replace(FULL_WIDTH, (character) => character.normalize('NFKC')));
}
