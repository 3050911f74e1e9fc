import type { Position } from '../engine/position.js';

const PRICE_OF_DEAL = 52;
const PRIZE_FOR_CARD = 5;

/** The casino's score follows from the position alone, so no undo or restart can earn anything twice. */
export const scoreOf = ({ foundations }: Position): number =>
  PRIZE_FOR_CARD * foundations.flat().length - PRICE_OF_DEAL;
