// A wrong reply in the rule book's own sentences.
import { isList, isObject, isOneOf } from '../../../base/checks.js';
import { type Card, isCard, rankAfter, rankOf, suitOf } from '../../../engine/cards.js';
import {
  cardsIn,
  FOUNDATIONS,
  isFoundation,
  type Pile,
  PILES,
  type Position,
  type Step,
} from '../../../engine/position.js';
import { isStuck } from '../../../engine/progress.js';
import { namedCards, type KnownSketch } from '../../../notation/sketch.js';
import { REASONS, ruleSentences, showCard, showPile, showRank } from './sentences.js';
import type { Difference } from '../compare.js';
import { type Request, rulesOf, startOf } from '../protocol.js';
import type { Failure } from '../result.js';
import { isMalformed, type Mismatch } from './mismatch.js';
import { sketchOf } from './shrink.js';

const LONGEST_VALUE = 600;

const showCards = (cards: Card[]): string => cards.map(showCard).join(' ');
const isCards = (value: unknown): value is Card[] => isList(value) && value.every(isCard);
const showValue = (value: unknown): string => JSON.stringify(value)?.slice(0, LONGEST_VALUE) ?? 'missing';

/** Another engine's foundation may be out of order, which "up to" would hide. */
function showFoundation(cards: Card[]): string {
  const isInOrder = cards.every((card, height) => card === rankAfter(rankOf(cards[0]), height) + suitOf(cards[0]));
  return isInOrder && cards.length > 3
    ? `${showCard(cards[0])} up to ${showCard(cards[cards.length - 1])}`
    : showCards(cards);
}

function pileSentence(pile: Pile, cards: Card[], whole: boolean): string {
  const name = showPile(pile);
  if (!cards.length) return pile === 'reserve' ? 'the reserve is gone' : `${name} is empty`;
  if (pile === 'stock') {
    const turned = showCards([...cards].reverse());
    return whole ? `the stock has only ${turned} left` : `the next cards in the stock are ${turned}`;
  }
  if (whole) return `${name} holds ${isFoundation(pile) ? showFoundation(cards) : showCards(cards)}`;
  return cards.length === 1 ? `${showCards(cards)} is on top of ${name}` : `${name} ends with ${showCards(cards)}`;
}

const redealSentence = (count: number): string => `I have used ${count} redeal${count === 1 ? '' : 's'}`;

const tableSentences = ({ base, redealsUsed, piles, restIsHome }: KnownSketch): string[] => [
  ...(base ? [`the base rank is ${showRank(base)}`] : []),
  ...(redealsUsed ? [redealSentence(redealsUsed)] : []),
  ...[...piles].map(([pile, { cards, whole }]) => pileSentence(pile, cards, whole)),
  ...(restIsHome ? ['every other card is home'] : []),
];

function deckSentence(deck: Card[]): string {
  const rows = [deck.slice(0, 13), deck.slice(13, 18), deck.slice(18, 35), deck.slice(35)].map(showCards);
  return ['the deck is in this order:', '"""', ...rows, '"""'].join('\n    ');
}

function actionSentence(request: Request): string {
  if (request.type === 'deal') return 'the cards are dealt';
  const { move } = request;
  return move.type === 'draw' ? 'I draw' : `I move ${showCard(move.card)} to ${showPile(move.to)}`;
}

function stepsSentence(steps: Step[]): string {
  const automatic = steps.filter(({ cause }) => cause !== 'player');
  const rows = automatic.map(({ cards, from, to, cause }) => [showCards(cards), showPile(from), showPile(to), cause]);
  const table = [['card', 'from', 'to', 'by'], ...rows].map((cells) => `| ${cells.join(' | ')} |`);
  return rows.length ? ['these cards moved by themselves:', ...table].join('\n    ') : 'nothing moved by itself';
}

/** What a pile should hold, down to the first card that the example does not name. */
function outcomeOf(pile: Pile, position: Position, sketch?: KnownSketch): string {
  const cards = cardsIn(position, pile);
  if (!sketch || sketch.restIsHome || isFoundation(pile)) return pileSentence(pile, cards, true);
  const named = cards.slice(cards.findLastIndex((card) => !namedCards(sketch).includes(card)) + 1);
  if (cards.length && !named.length) return `${showPile(pile)} has ${cards.length} card${cards.length > 1 ? 's' : ''}`;
  return pileSentence(pile, named, named.length === cards.length);
}

function outcomeSentences({ request, expected, received, differences, sketch }: Mismatch): string[] {
  if ('refused' in expected) return [`the move is refused because ${REASONS[expected.reason]}`];
  const { position, steps, won } = expected;
  const theirs = isObject(received.position) ? received.position.foundations : undefined;
  const isMissing = (pile: Pile): boolean =>
    !isList(theirs) || !theirs.map(String).includes(String(cardsIn(position, pile)));
  return differences.flatMap(({ field, expected: value }) => {
    switch (field) {
      case 'refused':
      case 'reason':
      case 'columns':
        return outcomeOf(request.type === 'play' ? steps[0].to : 'column-1', position, sketch);
      case 'foundations':
        return FOUNDATIONS.filter(isMissing).map((pile) => outcomeOf(pile, position));
      case 'base':
        return `the base rank is ${showRank(position.base)}`;
      case 'redealsUsed':
        return redealSentence(position.redealsUsed);
      case 'steps':
        return request.type === 'play' ? stepsSentence(steps) : outcomeOf('foundation-1', position);
      case 'won':
      case 'stuck':
        if (won) return 'the game is won';
        return (field === 'stuck' ? value : isStuck(position)) ? 'the game is stuck' : 'the game goes on';
      default:
        return outcomeOf(field, position, sketch);
    }
  });
}

/** An example that our engine passes, and that could be added to the book. */
export function formatExample(mismatch: Mismatch): string {
  const { request, sketch = sketchOf(startOf(request), false) } = mismatch;
  const table = request.type === 'deal' ? [deckSentence(request.deck)] : tableSentences(sketch);
  const block = (keyword: string, sentences: string[]): string[] =>
    sentences.map((sentence, index) => `  ${index ? 'And' : keyword} ${sentence}`);
  return [
    'Example: The smallest case',
    ...block('Given', [...ruleSentences(rulesOf(request)), ...table]),
    ...block('When', [actionSentence(request)]),
    ...block('Then', outcomeSentences(mismatch)),
  ].join('\n');
}

/** Leaves out the bottom cards that both piles have, but for one. */
function describePile(pile: Pile, cards: Card[], other: unknown): string {
  const shared = isList(other) ? [...cards, undefined].findIndex((card, place) => !card || card !== other[place]) : 0;
  return shared > 3 ? pileSentence(pile, cards.slice(shared - 1), false) : pileSentence(pile, cards, true);
}

/** Only the foundations that the other side lacks. */
function describeFoundations(piles: Card[][], other: unknown): string {
  const own = piles.filter((cards) => !isList(other) || !other.map(String).includes(String(cards)));
  if (!own.length) return 'no other foundation has started';
  return own.map((cards) => `a foundation holds ${showFoundation(cards)}`).join(', and ');
}

const asJson = (field: string, value: unknown): string => `"${field}" is ${showValue(value)}`;

function describeValue(field: Difference['field'], value: unknown, other: unknown): string {
  if (field === 'refused') return value ? 'the move is refused' : 'the move is allowed';
  if (field === 'foundations' && isList(value) && value.every(isCards)) return describeFoundations(value, other);
  return isOneOf(PILES, field) && isCards(value) ? describePile(field, value, other) : asJson(field, value);
}

/** A fault of form is shown as JSON, since in the book's words both sides would read alike. */
export function describeDifferences({ differences }: Mismatch): Failure['differences'] {
  const malformed = differences.filter(isMalformed);
  const describe = malformed.length ? asJson : describeValue;
  return (malformed.length ? malformed : differences).map(({ field, expected, received }) => ({
    expected: describe(field, expected, received),
    received: describe(field, received, expected),
  }));
}
