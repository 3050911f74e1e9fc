import { CHEEKS, FACE, HAND, NOSE_AND_EYELIDS, PUPILS, ROBE } from './figure.js';
import { mirrored, type Layer } from './path.js';

const SLEEVE_BANDS = mirrored('M-51-26q-7 12-7 26');
const DOUBLET = 'M-32 0l-8-33 20-5 40 0 20 5-8 33';
const SASH = 'M-11 0l35-37 16 4-29 33';
const STUDS = 'M0 0l30-31';
const BUTTONS = 'M-29-22l5 16';
const COLLAR = 'M-12-44l-15 12 17 10 8-10 10 10 19-12-13-12';
const HAIR = 'M-20-74c-8 8-2 18-8 24-2 10 8 12 28 6 22 8 34 4 30-6-6-6 0-16-10-24';
const BROWS = 'M-15-66q5-3 10 2M1-67q6-3 12 0';
const SMILE = 'M-9-46q6 1 14-1-7 8-14 1';
const CAP = 'M-19-74c-27-10 5-26 29-19 22 3 20 15 10 21';
const CAP_BAND = 'M-20-78q20-5 42 2l-1 6q-21-7-40-2z';
const FEATHER = 'M6-78c0-20 24-24 34-15q8 9 2 27l-3-8-3 4-3-10-4 3q-7-9-23-1 14-18 29-9';

const SHAFT = 'M-64-8l0-72 4 0 0 72zM-62-96l5 11-5 7-5-7z';
const AXE = 'M-64-70q-8 0-11-8-12 14 0 28 3-10 11-10l18-5z';
const PENNANT = 'M-60-77q10 5 26 2l-10 10 10 10q-16 3-26-2z';

/** A young Jack in a feathered cap, with a halberd or a pennant. */
export const jack = (isArmed: boolean): Layer[] => [
  ['robe', ROBE],
  ['braid', SLEEVE_BANDS],
  ['trim', DOUBLET + (isArmed ? '' : PENNANT)],
  ['gold', SASH + SHAFT],
  ['hair', HAIR],
  ['white', COLLAR + (isArmed ? AXE : '')],
  ['skin', FACE],
  ['blush', CHEEKS],
  ['robe', CAP],
  ['gold', CAP_BAND],
  ['white', FEATHER],
  ['lips', SMILE],
  ...HAND,
  ['line', BROWS + NOSE_AND_EYELIDS],
  ['dots', PUPILS + STUDS],
  ['beads', BUTTONS],
];
