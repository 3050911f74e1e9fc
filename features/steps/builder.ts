import { type Card, type Pile, type Position, type Rank, shuffle, validatePosition } from '../../src/engine.js';
import { rankAfter, rankOf, RANKS, type Suit, suitOf, SUITS } from '../../src/engine/cards.js';
import { COLUMNS, FOUNDATIONS, PILES, withPiles } from '../../src/engine/position.js';
import { completeRules } from '../../src/engine/rules.js';
import type { Sketch } from './sketch.js';

const RESERVE_SIZE = 13;
const STOCK_SIZE = 34;

/** Makes a whole, valid position from the few cards that an example names. */
class Builder {
  readonly #sketch: Sketch;
  readonly #base: Rank;
  readonly #piles = new Map<Pile, Card[]>();
  /** The cards still to be placed. */
  #spare: Card[];

  constructor(sketch: Sketch) {
    const { named } = sketch;
    this.#sketch = sketch;
    this.#base = sketch.base ?? unusedBase(named);
    this.#spare = shuffle('rule book').filter((card) => !named.includes(card));
    for (const pile of PILES) this.#piles.set(pile, [...(sketch.piles.get(pile)?.cards ?? [])]);
  }

  build(): Position {
    if (this.#sketch.restIsHome) for (const suit of SUITS) this.#sendHome(suit, 13);
    else this.#fill();
    if (this.#spare.length) throw new Error(`The example leaves no place for ${this.#spare.join(' ')}.`);
    const { rules, redealsUsed } = this.#sketch;
    return validatePosition(
      withPiles({ rules: completeRules(rules), base: this.#base, redealsUsed }, [...this.#piles.values()]),
    );
  }

  #fill(): void {
    const isNamed = (pile: Pile): boolean => this.#sketch.piles.has(pile);
    if (!FOUNDATIONS.some(isNamed)) {
      // Every real game has a foundation started, and no more than 34 cards left to draw.
      const quietSuits = SUITS.filter((suit) => this.#spareRun(suit) > 2).sort(
        (a, b) => this.#spareRun(b) - this.#spareRun(a),
      );
      const room = (this.#isOpen('reserve') ? RESERVE_SIZE : 0) + STOCK_SIZE;
      for (const [index, suit] of quietSuits.entries()) {
        const excess = Math.max(this.#spare.length - room, index ? 0 : 1);
        this.#sendHome(suit, Math.min(excess, this.#spareRun(suit) - 1));
      }
    }
    // The cards that could soon go home are buried deepest, where they set nothing off.
    const isLively = (card: Card): boolean => this.#stepsFromHome(card) < 3;
    const lively = this.#spare.filter(isLively);
    const quiet = this.#spare.filter((card) => !isLively(card));
    for (const column of COLUMNS) if (!isNamed(column)) this.#piles.set(column, quiet.splice(0, 1));
    if (this.#isOpen('reserve')) {
      const room = RESERVE_SIZE - this.#piles.get('reserve')!.length;
      const buried = lively.splice(0, room - 3);
      this.#putUnder('reserve', [...buried, ...quiet.splice(0, room - buried.length)]);
    }
    this.#spare = [...lively, ...quiet];
    const isPartlyNamed = isNamed('waste') && this.#isOpen('waste');
    if (this.#isOpen('stock')) this.#putUnder('stock', this.#spare.splice(0));
    else if (isPartlyNamed) this.#putUnder('waste', this.#spare.splice(0));
  }

  #isOpen(pile: Pile): boolean {
    return !this.#sketch.piles.get(pile)?.whole;
  }

  #putUnder(pile: Pile, cards: Card[]): void {
    this.#piles.get(pile)!.unshift(...cards);
  }

  #foundationOf(suit: Suit): Card[] {
    const foundations = FOUNDATIONS.map((pile) => this.#piles.get(pile)!);
    return foundations.find(([first]) => first && suitOf(first) === suit) ?? foundations.find(([first]) => !first)!;
  }

  #stepsFromHome(card: Card): number {
    const height = (RANKS.indexOf(rankOf(card)) - RANKS.indexOf(this.#base) + 13) % 13;
    return height - this.#foundationOf(suitOf(card)).length;
  }

  /** How many of the suit's next cards are spare. */
  #spareRun(suit: Suit): number {
    const home = this.#foundationOf(suit).length;
    let length = 0;
    while (home + length < 13 && this.#spare.includes(`${rankAfter(this.#base, home + length)}${suit}`)) length++;
    return length;
  }

  #sendHome(suit: Suit, most: number): void {
    const foundation = this.#foundationOf(suit);
    for (let count = Math.min(most, this.#spareRun(suit)); count > 0; count--) {
      foundation.push(`${rankAfter(this.#base, foundation.length)}${suit}`);
    }
    this.#spare = this.#spare.filter((card) => !foundation.includes(card));
  }
}

/** A base rank under which no named card would go home by itself. */
function unusedBase(named: Card[]): Rank {
  const ranks = named.map(rankOf);
  const base = RANKS.find((rank) => !ranks.includes(rank) && !ranks.includes(rankAfter(rank)));
  if (!base) throw new Error('The example must give the base rank: any would change its outcome.');
  return base;
}

export const buildPosition = (sketch: Sketch): Position => new Builder(sketch).build();
