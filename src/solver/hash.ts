const enum Mixing {
  /** 2³² divided by the golden ratio, which spreads similar keys well. */
  Multiplier = 0x9e3779b1,
  Shift = 15,
}

/** Adds a word to a hash. The high bits of the result are the best mixed. */
export const mix = (hash: number, word: number): number =>
  Math.imul(hash ^ (hash >>> Mixing.Shift) ^ word, Mixing.Multiplier);
