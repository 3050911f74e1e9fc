import { CHEEKS, HAND, NOSE_AND_EYELIDS, PUPILS } from './figure.js';
import { mirrored, type Layer } from './path.js';

const RUFF = 'M-24-24q-20-8-22-26 8 0 8-10l76 0q0 10 8 10-2 18-22 26';
const GOWN = 'M-78 0c6-24 28-26 54-31l48 0c26 5 48 7 54 31';
const SLEEVE_BANDS = mirrored('M-48-23q-14 9-14 23');
const HAIR = 'M0-83c-32 0-24 25-30 35-8 16 6 24 30 16 24 8 38 0 30-16-6-10 2-35-30-35';
const STOLE = 'M-22 0q-22-12-14-30l72 0q8 18-14 30';
const BODICE = 'M-10 0q-20-12-14-28l48 0q6 16-14 28';
const NECK = 'M-8-42q2 12-16 14 8 15 24 15 16 0 24-15-16-2-14-16';
const FACE = 'M-3-75q-9 1-14 9c-2 16 5 30 14 30 11-1 21-12 20-28q-7-10-20-11';
const BROWS_AND_LASHES = 'M-15-66q6-3 10 2M2-66q6-3 11 1M12-60l2-2';
const WAVES = mirrored('M-20-64c0 14-10 22-4 30');
const LIPS = 'M-8-46q3-3 5-1 2-2 6 1-6 6-11 0';
const CROWN = 'M-18-75l-5-15q14 11 23-5 9 16 23 5l-5 15q-18-6-36 0';
const CROWN_JEWEL = 'M0-84l0 1';
const PEARLS = 'M-11-29q11 14 24 0M-23-91l0-1M0-95l0-1M23-91l0-1M-16-45l0 1M17-47l0 1M0-8l0 2';

const STEM = 'M-62-58l0 32M-62-34q-16-2-16-14 14 0 16 14M-62-40q13-2 13-13-11 1-13 13';
const ROSE = 'M-62-72c-22-24 22-24 0 0 15-29 30 12 0 0 32 6-4 32 0 0 4 32-32 6 0 0-30 12-15-29 0 0';
const TULIP = 'M-62-56c-18-2-10-18-15-28l9 6 6-12 6 12 9-6c-5 10 3 26-15 28M-68-78q10 10 6 22';
const ROSE_HEART = 'M-62-72l0 1';

/** A Queen in pearls, with a rose or a tulip. */
export const queen = (hasRose: boolean): Layer[] => [
  ['white', RUFF],
  ['robe', GOWN + (hasRose ? ROSE : TULIP)],
  ['braid', SLEEVE_BANDS],
  ['gold', STOLE + STEM],
  ['trim', BODICE],
  ['hair', HAIR],
  ['skin', NECK],
  ['skin', FACE],
  ['blush', CHEEKS],
  ['gold', CROWN],
  ['lips', LIPS],
  ...HAND,
  ['line', BROWS_AND_LASHES + NOSE_AND_EYELIDS + WAVES],
  ['dots', PUPILS + CROWN_JEWEL],
  ['beads', PEARLS + (hasRose ? ROSE_HEART : '')],
];
