import { CHEEKS, FACE, HAND, NOSE_AND_EYELIDS, PUPILS, ROBE } from './figure.js';
import { mirrored, type Layer } from './path.js';

const SLEEVE_BANDS = mirrored('M-56-25q-12 11-12 25');
const TUNIC = 'M-26 0l6-38 40 0 6 38';
const CHAIN = 'M-19-26q19 32 38 0';
const BROOCH = 'M-9 0l9-11 9 11';
const ERMINE = mirrored('M-24 0c2-12 4-22 8-42l-28 6c-10 14 0 24 0 36');
const ERMINE_TAILS = mirrored('M-41-29l-1 5M-29-25l-1 5M-40-15l-1 5M-31-8l-1 5');
const HAIR = mirrored('M-20-76c-10 10-4 22-11 32-4 10 9 16 17 6');
const BEARD = 'M-18-56c-6 16 2 30 15 38 13-8 27-22 21-40q-4 14-21 10-11 4-15-8';
const MOUSTACHE = 'M-3-51c-7-3-9 5-17 3 6 8 14 4 17 1 3 3 12 7 18-1-8 2-11-6-18-3';
const CURLS = mirrored('M-22-64q0 14-4 24') + 'M-11-38q1 6 4 10M-3-36l0 11M7-38q-1 6-5 10';
const BROWS = 'M-16-67q6-2 11 3M1-65q6-4 13-1';
const MOUTH = 'M-8-43l10 0q-5 6-10 0';
const CAP = 'M-23-80c0-19 46-19 46 0';
const CROWN = 'M-21-71l-8-22q11 15 16 1 7 14 13-5 6 19 13 5 5 14 16-1l-8 22q-21-5-42 0';
const JEWELS = 'M-17-76q17-5 35 0';

const BLADE = 'M-67-36l0-47 5-11 5 11 0 47M-62-81l0 45';
const HILT = 'M-76-40q14 5 28 0l0 6-11 3 0 23-6 0 0-23-11-3z';
const ORB = 'M-62-58c-22-6-10-22 0-18 10-4 22 12 0 18';
const SCEPTRE = 'M-65-8l1-44-7-6 18 0-7 6 1 44zM-62-75l-7-9 7-10 7 10z';

/** A bearded King in ermine, with a sword or a sceptre. */
export const king = (isArmed: boolean): Layer[] => [
  ['robe', ROBE],
  ['braid', SLEEVE_BANDS],
  ['trim', TUNIC + CAP + (isArmed ? '' : ORB)],
  ['beads', CHAIN],
  ['white', ERMINE + (isArmed ? BLADE : '')],
  ['hair', HAIR],
  ['skin', FACE],
  ['blush', CHEEKS],
  ['hair', BEARD],
  ['lips', MOUTH],
  ['hair', MOUSTACHE],
  ['gold', CROWN + BROOCH + (isArmed ? HILT : SCEPTRE)],
  ...HAND,
  ['line', BROWS + NOSE_AND_EYELIDS + CURLS],
  ['dots', PUPILS + JEWELS],
  ['tails', ERMINE_TAILS],
];
