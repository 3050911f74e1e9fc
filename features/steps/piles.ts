import type { Card, Pile } from '../../src/engine.js';
import { cardsIn } from '../../src/engine/position.js';
import type { StepDefinition } from './example.js';
import { expectSame } from './expect.js';

interface Description {
  pile: Pile;
  cards: Card[];
  /** Whether these are all of the pile's cards, or only its top ones. */
  whole: boolean;
}

/** A sentence about one pile: under Given it makes it so, under Then it checks it. */
const describing = (pattern: string, read: (...values: never[]) => Description): StepDefinition => ({
  pattern,
  arrange(sketch, ...values) {
    const { pile, cards, whole } = read(...values);
    if (sketch.piles.has(pile)) throw new Error(`The example describes ${pile} twice.`);
    sketch.piles.set(pile, { cards, whole });
  },
  check({ position }, ...values) {
    const { pile, cards, whole } = read(...values);
    expectSame(whole ? pile : `the top of ${pile}`, cardsIn(position, pile).slice(whole ? 0 : -cards.length), cards);
  },
});

/** The stock is told in the order that it will be turned, which is top card first. */
const stock = (cards: Card[], whole: boolean): Description => ({ pile: 'stock', cards: [...cards].reverse(), whole });

export const PILE_STEPS: StepDefinition[] = [
  describing('{pile} holds {cards}', (pile: Pile, cards: Card[]) => ({ pile, cards, whole: true })),
  describing('{pile} is empty', (pile: Pile) => ({ pile, cards: [], whole: true })),
  describing('the reserve is gone', () => ({ pile: 'reserve', cards: [], whole: true })),
  describing('{pile} ends with {cards}', (pile: Pile, cards: Card[]) => ({ pile, cards, whole: false })),
  describing('{card} is on top of {pile}', (card: Card, pile: Pile) => ({ pile, cards: [card], whole: false })),
  describing('the next cards in the stock are {cards}', (cards: Card[]) => stock(cards, false)),
  describing('the stock has only {cards} left', (cards: Card[]) => stock(cards, true)),
  {
    pattern: 'every other card is home',
    arrange(sketch) {
      sketch.restIsHome = true;
    },
  },
  {
    pattern: '{pile} has {int} card(s)',
    check: ({ position }, pile: Pile, count: number) =>
      expectSame(`the size of ${pile}`, cardsIn(position, pile).length, count),
  },
  {
    pattern: 'the table is as it was at the start',
    check: ({ position, example }) => expectSame('the table', position, example.deals.at(-1)!.position),
  },
];
