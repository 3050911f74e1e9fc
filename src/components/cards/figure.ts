/**
 * What the King, Queen and Jack share. Each is drawn from the waist up, facing left, in half units: x runs from -88
 * to 88, and y from -102 at the top of the panel to 0 at the waist, where the figure meets its upside-down twin.
 */
import type { Layer } from './path.js';

export const ROBE = 'M-82 0c4-26 30-30 60-38l44 0c30 8 56 12 60 38';
export const FACE = 'M-17-76c-2 14-2 24 3 32q5 9 11 9c11-1 21-11 21-23l0-18';
export const NOSE_AND_EYELIDS = 'M-5-64l-2 11q3 2 6 0M-15-60q4-4 8 0M2-60q5-4 10 0';
export const PUPILS = 'M-11-60l0 1M6-60l0 1';
export const CHEEKS = 'M-12-52l0 1M9-52l0 1';

/** A cuff and a fist, closed round whatever stands at x = -62. */
export const HAND: Layer[] = [
  ['white', 'M-67-16l5 13q12-1 16-12l-9-7z'],
  ['skin', 'M-70-27c8-6 18-2 17 7-1 10-20 9-17-7M-70-23l8-1M-69-18l7-1'],
];
