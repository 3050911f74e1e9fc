import { type Card, ORDERED_DECK } from './cards.js';
import { CanfieldError, quote } from '../base/errors.js';

const MAX_SEED_LENGTH = 256;

/** The one spelling of a seed that is compared, shown and saved. */
export function normaliseSeed(seed: string | number): string {
  if (typeof seed !== 'string' && !Number.isFinite(seed)) {
    throw new CanfieldError(`A seed is text or a number, not ${quote(seed)}.`);
  }
  const trimmed = String(seed).trim();
  // No character takes more than a few code units, so far longer text is refused unread.
  if (trimmed.length <= MAX_SEED_LENGTH * 8) {
    // Lower-casing can undo NFC, and half a surrogate pair has no UTF-8 form.
    const text = trimmed
      .normalize()
      .toLowerCase()
      .normalize()
      .replace(/\p{Cs}/gu, '\ufffd');
    // İ alone grows when lower-cased; it still counts as one character.
    if ([...text.replaceAll('i\u0307', 'i')].length <= MAX_SEED_LENGTH) return text;
  }
  throw new CanfieldError(`A seed is at most ${MAX_SEED_LENGTH} characters long.`);
}

/** The sfc32 generator, stirred with the seed's UTF-8 bytes. Frozen: docs/seeds-and-saves.md specifies it. */
function generator(seed: string): () => number {
  let [a, b, c, counter] = [0x9e3779b9, 0x243f6a88, 0xb7e15162, 1];
  const next = (): number => {
    const output = (a + b + counter++) | 0;
    a = b ^ (b >>> 9);
    b = (c + (c << 3)) | 0;
    c = (((c << 21) | (c >>> 11)) + output) | 0;
    return output >>> 0;
  };
  const stir = (): void => {
    for (let round = 0; round < 12; round++) next();
  };
  for (const byte of new TextEncoder().encode(seed)) {
    a ^= byte;
    stir();
  }
  stir();
  return next;
}

/** The 52 cards that a seed gives, in dealing order: the same in every browser and every release. */
export function shuffle(seed: string | number): Card[] {
  const next = generator(normaliseSeed(seed));
  const deck = [...ORDERED_DECK];
  for (let size = 52; size > 1; size--) {
    // Outputs past the last whole multiple of `size` would favour the low places.
    const limit = 2 ** 32 - (2 ** 32 % size);
    let output = next();
    while (output >= limit) output = next();
    const place = output % size;
    [deck[size - 1], deck[place]] = [deck[place], deck[size - 1]];
  }
  return deck;
}
