import { vi } from 'vitest';
import { ALPHABET } from '../runner.js';
import { openPage } from './page.js';

/** A seed that the game might make up. Under draw 1, auto finish wins it at once. */
export const EASY_SHUFFLE = 'easy8222';

/** Opens a page whose random deal turns out to be this seed's. */
export async function openShuffled(seed, attributes, device) {
  const real = crypto.getRandomValues.bind(crypto);
  const spy = vi.spyOn(crypto, 'getRandomValues').mockImplementation((bytes) => {
    real(bytes);
    if (bytes.length > seed.length)
      bytes.set(
        [...seed].map((sign) => ALPHABET.indexOf(sign)),
        bytes.length - seed.length,
      );
    return bytes;
  });
  const page = await openPage(attributes, device);
  spy.mockRestore();
  return page;
}
