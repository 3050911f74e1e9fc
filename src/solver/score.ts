import { DECK_SIZE } from './fields.js';

/** What a card costs by lying in the reserve or the talon, on top of 1 for not being home. */
const enum Cost {
  Reserve = 4,
  Talon = 2,
}

/** How far a position looks from a win, as a whole number that is 0 at the win. */
export const scoreOf = (reserveSize: number, talonSize: number, homeSize: number): number =>
  Cost.Reserve * reserveSize + Cost.Talon * talonSize + DECK_SIZE - homeSize;
