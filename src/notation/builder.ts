// Makes a whole position from a sketch. Pages depend on where it puts the unnamed cards, so that must never change.
import {
  type Card,
  heightOver,
  isKnown,
  type Rank,
  rankAfter,
  rankOf,
  RANKS,
  type Suit,
  suitOf,
  SUITS,
} from '../engine/cards.js';
import { spareCards } from '../engine/deck.js';
import { CanfieldError } from '../base/errors.js';
import { COLUMNS, FOUNDATIONS, type Pile, PILES, type Position, withPiles } from '../engine/position.js';
import type { Rules } from '../engine/rules.js';
import { namedCards, type Sketch, writtenCards } from './sketch.js';

const RESERVE_SIZE = 13;
const STOCK_SIZE = 34;
/** A card that is so many steps from its foundation, or more, will not go there soon. */
const QUIET_STEPS = 3;

class Builder {
  readonly #piles: Record<Pile, Card[]>;
  /** The cards still to be placed. */
  #spare: Card[];
  /** How many of them the places that are written `?` will take. */
  readonly #unknown: number;

  constructor(
    private readonly sketch: Sketch,
    private readonly rules: Rules,
    private readonly base: Rank,
  ) {
    const named = namedCards(sketch);
    const piles = PILES.map((pile) => [pile, sketch.piles.get(pile)?.cards.filter(isKnown) ?? []]);
    this.#piles = Object.fromEntries(piles) as Record<Pile, Card[]>;
    this.#spare = spareCards(named);
    this.#unknown = writtenCards(sketch).length - named.length;
  }

  build(): Position {
    const { sketch, rules, base } = this;
    for (const pile of FOUNDATIONS) this.#completeFoundation(this.#piles[pile]);
    if (sketch.restIsHome) this.#sendRestHome();
    else this.#fill();
    return withPiles({ rules, base, redealsUsed: sketch.redealsUsed }, Object.values(this.#piles));
  }

  /** Puts the lower cards of the suit beneath a foundation's named ones. */
  #completeFoundation(cards: Card[]): void {
    const top = cards.at(-1);
    if (!top) return;
    const first = this.#foundationOf(suitOf(top));
    if (first !== cards) {
      throw new CanfieldError(`In home, ${first.at(-1)} and ${top} are of one suit. Give only the top card.`);
    }
    while (rankOf(cards[0]) !== this.base) {
      const beneath: Card = `${rankAfter(rankOf(cards[0]), -1)}${suitOf(top)}`;
      if (!this.#spare.includes(beneath)) {
        throw new CanfieldError(`In home, ${top} must lie on ${beneath}, which is named in another pile.`);
      }
      cards.unshift(beneath);
      this.#spare = this.#spare.filter((card) => card !== beneath);
    }
  }

  /** Gives each `?` one of these cards, in their order, but a quiet one where it lies face up. */
  #placeUnknown(cards: Card[]): void {
    if (cards.length < this.#unknown) {
      throw new CanfieldError(`There are ${this.#unknown} unknown cards, but only ${cards.length} are left for them.`);
    }
    const left = [...cards];
    for (const [pile, written] of this.sketch.piles) {
      if (written.cards.every(isKnown)) continue;
      this.#piles[pile] = written.cards.map((card, level) => {
        if (isKnown(card)) return card;
        const isExposed = pile !== 'stock' && level === written.cards.length - 1;
        const quiet = isExposed ? left.findIndex((each) => this.#stepsFromHome(each) >= QUIET_STEPS) : 0;
        return left.splice(quiet, 1)[0];
      });
    }
    this.#spare = this.#spare.filter((card) => left.includes(card) || !cards.includes(card));
  }

  #sendRestHome(): void {
    // The unknown cards are those that a named card keeps from home, and then those that go home last.
    const lateness = (card: Card): number =>
      this.#stepsFromHome(card) < this.#spareRun(suitOf(card)) ? heightOver(this.base, card) : RANKS.length;
    const lastHomeFirst = [...this.#spare].sort((a, b) => lateness(b) - lateness(a));
    this.#placeUnknown(lastHomeFirst.slice(0, this.#unknown));
    for (const suit of SUITS) this.#sendHome(suit, RANKS.length);
    const [left] = this.#spare;
    if (!left) return;
    const due = this.#dueOf(suitOf(left));
    throw new CanfieldError(`In rest, ${left} cannot be home before ${due} is. Name ${left} in a pile too.`);
  }

  #fill(): void {
    const { piles } = this.sketch;
    const hasSpace = this.rules.reserve !== 'open' && COLUMNS.some((pile) => piles.get(pile)?.cards.length === 0);
    // A reserve would fill the empty column at once.
    const fillsReserve = this.#isOpen('reserve') && !hasSpace;
    if (!FOUNDATIONS.some((pile) => piles.has(pile))) {
      const counted = this.#unknown + COLUMNS.filter((pile) => !piles.has(pile)).length;
      const hasTaker = !this.#unknown || this.#isOpen('stock') || this.#isOpen('waste');
      this.#startFoundations((fillsReserve ? RESERVE_SIZE : 0) + Math.max(hasTaker ? STOCK_SIZE : 0, counted));
    }
    const isQuiet = (card: Card): boolean => this.#stepsFromHome(card) >= QUIET_STEPS;
    for (const column of COLUMNS.filter((pile) => !piles.has(pile))) {
      this.#piles[column] = this.#spare.filter(isQuiet).slice(0, 1);
      this.#spare = this.#spare.filter((card) => !this.#piles[column].includes(card));
    }
    this.#placeUnknown(this.#spare);
    // The cards that could soon go home are buried deepest.
    const lively = this.#spare.filter((card) => !isQuiet(card));
    const quiet = this.#spare.filter(isQuiet);
    if (fillsReserve) {
      const room = RESERVE_SIZE - this.#piles.reserve.length;
      const buried = quiet.length || piles.has('reserve') ? lively.splice(0, room - QUIET_STEPS) : [];
      this.#piles.reserve.unshift(...buried, ...quiet.splice(0, room - buried.length));
    }
    const rest = [...lively, ...quiet];
    const taker = this.#isOpen('stock') ? 'stock' : 'waste';
    if (rest.length && !this.#isOpen(taker)) {
      throw new CanfieldError(`The stock and the waste leave no place for ${rest.join(' ')}. Are they home?`);
    }
    this.#piles[taker].unshift(...rest);
  }

  /** Every real game has a foundation started, and no more cards in its piles than were dealt to them. */
  #startFoundations(room: number): void {
    const suits = SUITS.filter((suit) => this.#spareRun(suit) >= QUIET_STEPS);
    suits.sort((a, b) => this.#spareRun(b) - this.#spareRun(a));
    for (const [index, suit] of suits.entries()) {
      const excess = Math.max(this.#spare.length - room, index ? 0 : 1);
      this.#sendHome(suit, Math.min(excess, this.#spareRun(suit) - 1));
    }
  }

  #isOpen(pile: Pile): boolean {
    return !this.sketch.piles.get(pile)?.whole;
  }

  /** The suit's foundation, or else the first empty one. */
  #foundationOf(suit: Suit): Card[] {
    const foundations = FOUNDATIONS.map((pile) => this.#piles[pile]);
    return (
      foundations.find(([first]) => first && suitOf(first) === suit) ?? foundations.find(([first]) => !first) ?? []
    );
  }

  #dueOf(suit: Suit, later: number = 0): Card {
    return `${rankAfter(this.base, this.#foundationOf(suit).length + later)}${suit}`;
  }

  #stepsFromHome(card: Card): number {
    return heightOver(this.base, card) - this.#foundationOf(suitOf(card)).length;
  }

  /** How many of the suit's next cards are spare. */
  #spareRun(suit: Suit): number {
    const most = RANKS.length - this.#foundationOf(suit).length;
    let length = 0;
    while (length < most && this.#spare.includes(this.#dueOf(suit, length))) length++;
    return length;
  }

  #sendHome(suit: Suit, most: number): void {
    const foundation = this.#foundationOf(suit);
    for (let count = Math.min(most, this.#spareRun(suit)); count > 0; count--) foundation.push(this.#dueOf(suit));
    this.#spare = this.#spare.filter((card) => !foundation.includes(card));
  }
}

/** The base ranks under which no named card would go home by itself. */
function harmlessBases(sketch: Sketch): Rank[] {
  const ranks = namedCards(sketch).map(rankOf);
  return RANKS.filter((rank) => !ranks.includes(rank) && !ranks.includes(rankAfter(rank)));
}

/** The cards as the sketch has them. The engine has not yet checked them, nor made any automatic move. */
export function buildPosition(sketch: Sketch, rules: Rules): Position {
  const base = sketch.base ?? (rules.start === 'twos' ? '2' : undefined);
  if (base) return new Builder(sketch, rules, base).build();
  const faults: Error[] = [];
  // With cards at home, only some ranks will do.
  for (const guess of harmlessBases(sketch)) {
    try {
      return new Builder(sketch, rules, guess).build();
    } catch (fault) {
      faults.push(fault as Error);
    }
  }
  throw faults[0] ?? new CanfieldError('The base rank matters here. Give it, as in "base: 7".');
}
