import type { Card, Pile, Rank, Rules } from '../../src/engine.js';

/** What an example's Given steps have said. The builder fills in the rest. */
export class Sketch {
  rules: Partial<Rules> = {};
  base?: Rank;
  redealsUsed = 0;
  /** A pile that is not `whole` has unnamed cards beneath the named ones. */
  piles = new Map<Pile, { cards: Card[]; whole: boolean }>();
  restIsHome = false;
  deck?: Card[];
  winnable = false;

  get named(): Card[] {
    return [...this.piles.values()].flatMap(({ cards }) => cards);
  }

  place(pile: Pile, cards: Card[], whole: boolean): void {
    if (this.piles.has(pile)) throw new Error(`The example describes ${pile} twice.`);
    this.piles.set(pile, { cards, whole });
  }
}
