// Which rule of the book a wrong reply breaks. Of the rules that apply, it names the narrowest.
import { isList, isObject } from '../../../base/checks.js';
import { rankOf, RANKS } from '../../../engine/cards.js';
import type { Move, Play, Refusal } from '../../../engine/moves.js';
import {
  applyStep,
  cardsIn,
  countHome,
  isColumn,
  pileOf,
  type Position,
  runFrom,
  type Step,
} from '../../../engine/position.js';
import { pickRules } from '../../../engine/rules.js';
import { comparePositions, type Field } from '../compare.js';
import { type Received, rulesOf, startOf } from '../protocol.js';
import { BOOK, type BookRule } from './book-rules.js';
import { type Mismatch, symptomOf } from './mismatch.js';

const REFUSALS: Record<Exclude<Refusal, 'card-face-down' | 'card-covered'>, BookRule> = {
  'not-a-move': BOOK.neverToReserve,
  'not-a-destination': BOOK.neverToReserve,
  'nothing-to-draw': BOOK.nothingToDraw,
  'no-redeals-left': BOOK.redealLimit,
  'card-is-home': BOOK.staysHome,
  'same-column': BOOK.runs,
  'whole-column-only': BOOK.whole,
  'top-or-whole-only': BOOK.topOrWhole,
  'space-not-from-column': BOOK.spaceNotFromColumn,
  'column-builds-down': BOOK.buildsDown,
  'column-alternates-colours': BOOK.alternates,
  'column-builds-in-suit': BOOK.inSuit,
  'no-building-on-base': BOOK.notOnBase,
  'foundation-starts-with-base': BOOK.foundationStarts,
  'foundation-builds-up': BOOK.foundationBuilds,
};

/** Shrinking leaves a column this long only if its length matters. */
const LONG_COLUMN = RANKS.length / 2;

const drawing = ({ rules }: Position): BookRule => (rules.draw === 3 ? BOOK.drawThree : BOOK.drawOne);
const reserveTop = ({ rules }: Position): BookRule => (rules.reserve === 'open' ? BOOK.openTop : BOOK.reserveTop);

function forbidding(position: Position, move: Move, reason: Refusal): BookRule {
  if (reason !== 'card-face-down' && reason !== 'card-covered') return REFUSALS[reason];
  const from = move.type === 'play' && pileOf(position, move.card);
  if (from === 'reserve') return reserveTop(position);
  if (from === 'stock') return BOOK.drawFirst;
  return isColumn(from) ? BOOK.homeFromTop : drawing(position);
}

function allowingDraw(position: Position): BookRule {
  const { stock, rules, redealsUsed } = position;
  if (stock.length) return stock.length < rules.draw ? BOOK.lastDraw : drawing(position);
  if (!redealsUsed) return BOOK.redeal;
  return rules.redeals === 'unlimited' ? BOOK.anyRedeals : BOOK.redealLimit;
}

function allowingPlay(position: Position, { card, to }: Play): BookRule {
  const { build, runs, reserve } = pickRules(position.rules);
  const from = pileOf(position, card);
  if (from === 'reserve') return reserveTop(position);
  if (to === 'foundation') {
    if (isColumn(from)) return BOOK.homeFromTop;
    if (rankOf(card) === position.base) return BOOK.foundationStarts;
    return rankOf(card) === 'A' ? BOOK.aceOnKing : BOOK.foundationBuilds;
  }
  const target = cardsIn(position, to);
  if (target.length + runFrom(position, card).length > LONG_COLUMN) return BOOK.anyLength;
  if (!target.length && reserve === 'open' && position.reserve.length) return BOOK.openSpace;
  if (!target.length) return isColumn(from) ? BOOK.spaceFromColumn : BOOK.spaceFromWaste;
  if (rankOf(card) === 'K') return BOOK.kingOnAce;
  if (isColumn(from)) return { any: BOOK.runs, whole: BOOK.whole, 'top-or-whole': BOOK.topOrWhole }[runs];
  if (rankOf(target[target.length - 1]) === position.base) return BOOK.notOnBase;
  return { alternate: BOOK.buildsDown, suit: BOOK.inSuit, any: BOOK.anySuit }[build];
}

const allowing = (position: Position, move: Move): BookRule =>
  move.type === 'draw' ? allowingDraw(position) : allowingPlay(position, move);

function requiring({ rules, base }: Position, { cause, cards }: Step): BookRule {
  if (cause === 'refill') return BOOK.refill;
  if (rules.autoPlay === 'all') return BOOK.autoAll;
  return rankOf(cards[0]) === base ? BOOK.autoBase : BOOK.autoSecond;
}

const countOf = (cards: unknown): number => (isList(cards) ? cards.flat().length : 0);

/** The rule against a card that moved by itself, if the engine moved more of them than it should. */
function againstExtraMove(expected: Position, received: Received): BookRule | undefined {
  const { rules, columns } = expected;
  if (countOf(received.foundations) > countHome(expected)) {
    return { off: BOOK.autoOff, base: BOOK.autoSecond, all: BOOK.autoAll }[rules.autoPlay];
  }
  if (columns.every(({ length }) => length) || countOf(received.columns) <= countOf(columns)) return undefined;
  return rules.reserve === 'open' ? BOOK.openSpace : BOOK.spaceWaits;
}

/** The rule for the automatic move that the engine stopped short of, or else for their order. */
function forAutomaticMoves(start: Position, steps: Step[], received: Received): BookRule {
  let position = start;
  for (const [index, step] of steps.entries()) {
    const isWhereItStopped = step.cause !== 'player' && !comparePositions(position, received).length;
    if (isWhereItStopped) return index > 1 && step.cause !== 'refill' ? BOOK.autoOrder : requiring(position, step);
    position = applyStep(position, step);
  }
  return steps.length === 2 ? requiring(start, steps[1]) : BOOK.autoOrder;
}

function forDeal(field: Field, isTwos: boolean): BookRule {
  if (field === 'base' || field === 'foundations') return isTwos ? BOOK.twosHome : BOOK.dealBase;
  if (isTwos) return BOOK.twosRest;
  if (field === 'reserve') return BOOK.dealReserve;
  return field.startsWith('column') ? BOOK.dealColumns : BOOK.dealStock;
}

/** What no automatic move could have made of the deal: they take only the reserve's top cards, and never the stock's. */
function misdealtIn(start: Position, received: Received): Field | undefined {
  const reserve = start.reserve.slice(0, countOf(received.reserve));
  const fields = comparePositions({ ...start, reserve }, received).map(({ field }) => field);
  return (['base', 'reserve', 'stock'] as const).find((field) => fields.includes(field));
}

export const PROTOCOL: BookRule = ['The protocol', 'A position has every field of a request’s, and cards such as TH'];

export function brokenRule(mismatch: Mismatch): BookRule {
  const { request, expected, received, differences } = mismatch;
  const [{ field }] = differences;
  if (symptomOf(mismatch) === 'form') return PROTOCOL;
  if (field === 'won') return BOOK.win;
  if (field === 'stuck') return BOOK.stuck;
  const start = startOf(request);
  const theirs = isObject(received.position) ? received.position : undefined;
  const extraMove = theirs && 'position' in expected ? againstExtraMove(expected.position, theirs) : undefined;
  const steps = 'steps' in expected ? expected.steps : [];
  if (request.type === 'deal') {
    const [misdealt, isTwos] = [theirs && misdealtIn(start, theirs), rulesOf(request).start === 'twos'];
    if (misdealt) return forDeal(misdealt, isTwos);
    return extraMove ?? (steps.length ? BOOK.autoDeal : forDeal(field, isTwos));
  }
  if ('refused' in expected) return forbidding(start, request.move, expected.reason);
  if (!theirs || field === 'refused' || field === 'redealsUsed') return allowing(start, request.move);
  return extraMove ?? (steps.length > 1 ? forAutomaticMoves(start, steps, theirs) : allowing(start, request.move));
}
