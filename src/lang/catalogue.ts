import type { english } from './en.js';

/** A text for each plural category that the language has. */
export type Plural = Partial<Record<Intl.LDMLPluralRule, string>> & { other: string };

/** Every string of the game in one language. Any single text may be given as plural forms instead. */
export type Catalogue = {
  [Key in keyof typeof english]: Key extends 'dir'
    ? 'ltr' | 'rtl'
    : (typeof english)[Key] extends string[]
      ? string[]
      : string | Plural;
};
