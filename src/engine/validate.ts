import { nextAutomaticStep } from './automatic.js';
import { columnRefusal } from './building.js';
import { type Card, isCard, ORDERED_DECK, rankAfter, RANKS, suitOf } from './cards.js';
import { isCount, isList, isObject, isOneOf } from '../base/checks.js';
import { CanfieldError, quote } from '../base/errors.js';
import { cardsIn, COLUMNS, FOUNDATIONS, PILES, type Position, withPiles } from './position.js';
import { completeRules } from './rules.js';

/** Far more than any game can use, and far less than where counting stops being exact. */
const MAX_REDEALS_USED = 1e9;

function fail(fault: string): never {
  throw new CanfieldError(`Not a valid position: ${fault}.`);
}

function fourPiles(name: string, piles: unknown): unknown[] {
  if (!isList(piles) || piles.length !== 4) fail(`${name} must be a list of 4 piles`);
  return piles;
}

/** Copies of the piles, which between them must hold each card once. */
function readPiles(piles: unknown[]): Card[][] {
  const seen = new Set<Card>();
  const copies = piles.map((pile, index) => {
    if (!isList(pile)) fail(`${PILES[index]} must be a list of cards, not ${quote(pile)}`);
    return Array.from(pile, (card) => {
      if (!isCard(card)) fail(`${quote(card)} in ${PILES[index]} is not a card`);
      if (seen.has(card)) fail(`${card} is there twice`);
      seen.add(card);
      return card;
    });
  });
  const missing = ORDERED_DECK.filter((card) => !seen.has(card));
  if (missing.length) fail(`cards are missing: ${missing.join(' ')}`);
  return copies;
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

/** As `validatePosition`, but an automatic move may be pending. */
export function validateTable(data: unknown): Position {
  if (!isObject(data)) fail(`it must be an object, not ${quote(data)}`);
  if (!data.rules) fail('it has no rules');
  const { base, redealsUsed, stock, waste, reserve, foundations, columns } = data;
  const piles = [stock, waste, reserve, ...fourPiles('foundations', foundations), ...fourPiles('columns', columns)];
  const rules = completeRules(data.rules);
  if (!isOneOf(RANKS, base)) fail(`base must be a rank, not ${quote(base)}`);
  if (!isCount(redealsUsed) || (rules.redeals !== 'unlimited' && redealsUsed > rules.redeals)) {
    fail(`redealsUsed cannot be ${quote(redealsUsed)} when redeals is ${rules.redeals}`);
  }
  if (redealsUsed > MAX_REDEALS_USED) fail(`redealsUsed is at most ${MAX_REDEALS_USED}, not ${redealsUsed}`);
  const position = withPiles({ rules, base, redealsUsed }, readPiles(piles));
  checkBuilding(position);
  return position;
}

/** Returns a copy of the data if it is a position: 52 cards in lawful piles, with no automatic move pending. */
export function validatePosition(data: unknown): Position {
  const position = validateTable(data);
  const pending = nextAutomaticStep(position);
  if (pending) fail(`an automatic move is pending: ${pending.cards[0]} from ${pending.from} to ${pending.to}`);
  return position;
}
