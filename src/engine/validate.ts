import { nextAutomaticStep } from './automatic.js';
import { columnRefusal } from './building.js';
import { type Card, isCard, ORDERED_DECK, rankAfter, RANKS, suitOf } from './cards.js';
import { CanfieldError, quote } from './errors.js';
import { cardsIn, COLUMNS, FOUNDATIONS, PILES, pilesOf, type Position, withPiles } from './position.js';
import { completeRules, isCount } from './rules.js';

function fail(fault: string): never {
  throw new CanfieldError(`Not a valid position: ${fault}.`);
}

function checkEachCardOnce(piles: Card[][]): void {
  const seen = new Set<Card>();
  piles.forEach((cards, index) => {
    for (const card of cards) {
      if (!isCard(card)) fail(`${quote(card)} in ${PILES[index]} is not a card`);
      if (seen.has(card)) fail(`${card} is there twice`);
      seen.add(card);
    }
  });
  if (seen.size < 52) fail(`cards are missing: ${ORDERED_DECK.filter((card) => !seen.has(card)).join(' ')}`);
}

function checkBuilding(position: Position): void {
  for (const pile of FOUNDATIONS) {
    cardsIn(position, pile).forEach((card, height, [first]) => {
      const due = rankAfter(position.base, height) + suitOf(first);
      if (card !== due) fail(`${pile} has ${card} where ${due} belongs`);
    });
  }
  for (const pile of COLUMNS) {
    cardsIn(position, pile).forEach((card, depth, cards) => {
      const refusal = columnRefusal(position, card, cards[depth - 1]);
      if (refusal) fail(`${card} may not lie on ${cards[depth - 1]} in ${pile} (${refusal})`);
    });
  }
}

/** Checks data that has the shape of a position, and lawful rules. */
export function checkPosition(position: Position): Position {
  const { rules, base, redealsUsed } = position;
  if (!RANKS.includes(base)) fail(`base must be a rank, not ${quote(base)}`);
  if (!isCount(redealsUsed) || (isCount(rules.redeals) && redealsUsed > rules.redeals)) {
    fail(`redealsUsed cannot be ${quote(redealsUsed)} when redeals is ${rules.redeals}`);
  }
  checkEachCardOnce(pilesOf(position));
  checkBuilding(position);
  const pending = nextAutomaticStep(position);
  if (pending) fail(`an automatic move is pending: ${pending.cards[0]} from ${pending.from} to ${pending.to}`);
  return position;
}

/** Returns a copy of the data if it is a position: 52 cards in lawful piles, with no automatic move pending. */
export function validatePosition(data: unknown): Position {
  if (Object(data) !== data) fail(`it must be an object, not ${quote(data)}`);
  const given = data as Position;
  if (!given.rules) fail('it has no rules');
  for (const name of ['foundations', 'columns'] as const) {
    if (!Array.isArray(given[name]) || given[name].length !== 4) fail(`${name} must be a list of 4 piles`);
  }
  const piles = pilesOf(given).map((cards, index) =>
    Array.isArray(cards) ? [...cards] : fail(`${PILES[index]} must be a list of cards, not ${quote(cards)}`),
  );
  return checkPosition(withPiles({ ...given, rules: completeRules(given.rules) }, piles));
}
