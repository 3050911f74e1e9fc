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
    if (!Array.isArray(cards)) fail(`${PILES[index]} must be a list of cards, not ${quote(cards)}`);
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

/** Returns a copy of the data if it is a position: 52 cards in lawful piles, with no automatic move pending. */
export function validatePosition(data: unknown): Position {
  if (Object(data) !== data) fail(`it must be an object, not ${quote(data)}`);
  const given = data as Position;
  const { base, redealsUsed } = given;
  if (!given.rules) fail('it has no rules');
  const rules = completeRules(given.rules);
  if (!RANKS.includes(base)) fail(`base must be one of ${RANKS.join(' ')}, not ${quote(base)}`);
  if (!isCount(redealsUsed)) fail(`redealsUsed must be a whole number from 0, not ${quote(redealsUsed)}`);
  if (rules.redeals !== 'unlimited' && redealsUsed > rules.redeals) {
    fail(`redealsUsed is ${redealsUsed}, but the rules allow ${rules.redeals}`);
  }
  for (const name of ['foundations', 'columns'] as const) {
    if (!Array.isArray(given[name]) || given[name].length !== 4) fail(`${name} must be a list of 4 piles`);
  }
  checkEachCardOnce(pilesOf(given));
  const position = withPiles(
    { rules, base, redealsUsed },
    pilesOf(given).map((cards) => [...cards]),
  );
  checkBuilding(position);
  const pending = nextAutomaticStep(position);
  if (pending) fail(`an automatic move is pending: ${pending.cards[0]} from ${pending.from} to ${pending.to}`);
  return position;
}
