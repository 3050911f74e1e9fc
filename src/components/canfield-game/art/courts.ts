/**
 * The upper half of each court card, back to front, in half units: x runs from -88 to 88, and y from -102 at the
 * top of the panel to 0 at the waist, where the figure meets its twin.
 */
import type { Suit } from '../../../engine/cards.js';
import { mirrored } from './path.js';
import type { Layer } from './picture.js';
import { pip } from './suits.js';

const ROBE = 'M-74 0c2-26 22-32 52-38l44 0c30 6 50 12 52 38';
const FACE = 'M-17-76c-2 14-2 24 3 32q5 9 11 9c11-1 21-11 21-23l0-18';
const BROWS_AND_NOSE = 'M-15-67q5-3 10 1l-2 13q3 2 6 0M1-67q6-3 12 1';
const EYELIDS = 'M-15-61q4-4 8 0M2-61q5-4 10 0';
const PUPILS = 'M-11-61l0 1M6-61l0 1';
const LIPS = 'M-9-46q4-4 6-1 2-3 7 1-7 6-13 0';
const HAND = 'M-68-26c8-6 18-2 17 6-1 10-19 10-17-6M-68-23l8 0M-67-18l7 0';

const emblem = (suit: Suit): Layer => ['pip', pip(suit, 64, -78, 30)];

export function king(suit: Suit): Layer[] {
  const tunic = 'M-26 0l6-38 40 0 6 38';
  const ermine = mirrored('M-18 0c0-12-4-22 2-40l-26 4c-8 14 6 24 6 36');
  const ermineTails = mirrored('M-37-28q9 12 10 28');
  const hair = mirrored('M-20-76c-10 10-4 22-11 32-4 10 9 16 17 6');
  const beard = 'M-18-56c-4 16 4 30 15 40 13-10 25-24 21-42q-4 12-21 10-11 2-15-8';
  const moustache = 'M-3-51c-7-3-9 5-17 3 6 8 14 4 17 1 3 3 12 7 18-1-8 2-11-6-18-3';
  const cap = 'M-21-80c0-20 42-20 42 0';
  const crown = 'M-21-73l-7-20 11 9 4-10 6 9 7-13 7 13 6-9 4 10 11-9-7 20q-21-5-42 0';
  const blade = 'M-65-36l0-48 5-11 5 11 0 48M-60-82l0 46';
  const hilt = 'M-74-37l28 0 0 5-11 0 0 26-6 0 0-26-11 0z';
  return [
    ['robe', ROBE],
    ['trim', tunic + cap],
    ['white', ermine + blade],
    ['hair', hair],
    ['gold', hilt],
    ['skin', FACE + HAND],
    ['hair', beard],
    ['hair', moustache],
    ['gold', crown],
    ['line', BROWS_AND_NOSE + EYELIDS],
    ['dots', PUPILS + ermineTails],
    emblem(suit),
  ];
}

export function queen(suit: Suit): Layer[] {
  const veil = 'M-46-22c16-26 4-64 46-64 42 0 30 38 46 64';
  const gown = 'M-70 0c0-28 20-30 46-31l48 0c26 1 46 3 46 31';
  const hair = 'M0-84c-34 0-24 28-32 38-8 16 8 24 32 14 24 10 40 2 32-14-8-10 2-38-32-38';
  const stole = 'M-36 0q-8-16 4-32l64 0q12 16 4 32';
  const bodice = 'M-24 0q-8-16 2-28l44 0q10 12 2 28';
  const neck = 'M-8-42q2 12-14 14 6 16 22 16 16 0 22-16-14-2-12-16';
  const face = 'M-3-75q-5 7-14 9c-1 16 5 30 14 30 11-1 21-12 20-26q-13-2-20-13';
  const crown = 'M-18-76l-6-15q14 11 24-6 10 17 24 6l-6 15q-18-6-36 0';
  const pearls = 'M-10-30q10 14 22 0';
  const stem = 'M-60-58l0 32M-60-36q-16-2-16-14 14 0 16 14M-60-40q14-2 14-12-12 0-14 12';
  const petals = 'M-60-70c-20-22 20-22 0 0 14-26 28 12 0 0 30 6-4 30 0 0 4 30-30 6 0 0-28 12-14-26 0 0';
  return [
    ['white', veil],
    ['robe', gown + petals],
    ['hair', hair],
    ['gold', stole + stem],
    ['trim', bodice],
    ['skin', neck + HAND],
    ['skin', face],
    ['gold', crown],
    ['lips', LIPS],
    ['line', BROWS_AND_NOSE + EYELIDS],
    ['dots', PUPILS],
    ['beads', pearls],
    emblem(suit),
  ];
}

export function jack(suit: Suit): Layer[] {
  const doublet = 'M-36 0l-6-34 22-4 40 0 22 4-6 34';
  const sash = 'M-9 0l37-36 14 3-33 33';
  const collar = 'M-12-44l-15 12 17 10 8-10 10 10 19-12-13-12';
  const hair = 'M-20-74c-8 8-2 18-8 24-2 10 8 12 28 6 22 8 34 4 30-6-6-6 0-16-10-24';
  const cap = 'M-19-74c-25-10 5-26 29-19 22 3 20 15 10 21';
  const band = 'M-20-78q20-5 42 2l-1 6q-21-7-40-2z';
  const feather = 'M8-78c2-20 26-24 34-14 6 8 2 24-4 30 0-22-16-26-30-16';
  const shaft = 'M-62-6l0-72 4 0 0 72z';
  const halberd = 'M-60-97l5 17-5 8-5-8zM-62-68q-8 0-12-8-12 14 0 28 4-10 12-10l18-5z';
  return [
    ['robe', ROBE],
    ['trim', doublet],
    ['gold', sash + shaft],
    ['hair', hair],
    ['white', collar + halberd],
    ['skin', FACE + HAND],
    ['robe', cap],
    ['gold', band],
    ['white', feather],
    ['lips', LIPS],
    ['line', BROWS_AND_NOSE + EYELIDS],
    ['dots', PUPILS],
    emblem(suit),
  ];
}
