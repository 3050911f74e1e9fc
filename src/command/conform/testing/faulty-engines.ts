// Engines with one mistake each, of the kinds that people make, and the rule that it breaks.
import { isWon, play } from '../../../engine.js';
import { pileOf, runFrom, topOf } from '../../../engine/position.js';
import { answer, answerInFull, rulesOf } from '../protocol.js';
import { PROTOCOL } from '../failures/blame.js';
import { BOOK } from '../failures/book-rules.js';

const REFUSED = { refused: true };

/** Only what every engine must give. */
export function plainAnswer(request) {
  const { position, won } = answer(request);
  return position ? { position, won } : REFUSED;
}

const refusing = (test) => (request) =>
  request.type === 'play' && test(request.position, request.move) ? REFUSED : plainAnswer(request);

const misreading = (rules) => (request) => {
  const changed = { ...rulesOf(request), ...rules };
  return plainAnswer({ ...request, rules: changed, position: { ...request.position, rules: changed } });
};

const changing =
  (change, correct = plainAnswer) =>
  (request) => {
    const reply = structuredClone(correct(request));
    change(reply, request);
    return reply;
  };

const withDeck = (request, change) => (request.deck ? { ...request, deck: change(request.deck) } : request);

const toColumn = ({ to }) => to?.startsWith('column');

export const FAULTY_ENGINES = {
  'stops after five redeals': [
    BOOK.anyRedeals,
    refusing(({ stock, redealsUsed }, { type }) => type === 'draw' && !stock.length && redealsUsed >= 5),
  ],
  'never wins': [BOOK.win, changing((reply) => reply.position && Object.assign(reply, { won: false }))],
  'puts no King on an Ace': [
    BOOK.kingOnAce,
    refusing((position, move) => toColumn(move) && move.card[0] === 'K' && topOf(position, move.to)),
  ],
  'puts no Ace on a King when the base rank is a Queen': [
    BOOK.aceOnKing,
    refusing(({ base }, { card, to }) => base === 'Q' && to === 'foundation' && card[0] === 'A'),
  ],
  'plays nothing from the reserve': [
    BOOK.reserveTop,
    refusing((position, { card }) => card && pileOf(position, card) === 'reserve'),
  ],
  'has room for 20 cards in a column': [
    BOOK.anyLength,
    refusing(
      (position, move) => toColumn(move) && play(position, move).position?.columns[move.to.at(-1) - 1].length > 20,
    ),
  ],
  'moves only one card at a time': [
    BOOK.runs,
    refusing((position, move) => toColumn(move) && runFrom(position, move.card).length > 1),
  ],
  'ignores colour': [BOOK.alternates, misreading({ build: 'any' })],
  'sends every card home by itself': [BOOK.autoSecond, misreading({ autoPlay: 'all' })],
  'does not draw the last two cards': [
    BOOK.lastDraw,
    refusing(({ stock }, { type }) => type === 'draw' && stock.length === 2),
  ],
  'redeals in the wrong order': [
    BOOK.redeal,
    changing(
      ({ position }, request) => position?.redealsUsed > request.position?.redealsUsed && position.stock.reverse(),
    ),
  ],
  'deals the stock upside down': [
    BOOK.dealStock,
    changing(({ position }, { type }) => type === 'deal' && position.stock.reverse()),
  ],
  'deals the reserve upside down': [
    BOOK.dealReserve,
    (request) => plainAnswer(withDeck(request, (deck) => [...deck.slice(0, 13).reverse(), ...deck.slice(13)])),
  ],
  'starts the foundation with the 18th card': [
    BOOK.dealBase,
    (request) => plainAnswer(withDeck(request, (deck) => deck.with(13, deck[17]).with(17, deck[13]))),
  ],
  'writes 10H for TH': [
    PROTOCOL,
    (request) => JSON.parse(JSON.stringify(plainAnswer(request)).replace(/"T([CDHS])"/g, '"10$1"')),
  ],
  'leaves out redealsUsed': [PROTOCOL, changing(({ position }) => position && delete position.redealsUsed)],
  'gives a wrong reason': [
    BOOK.alternates,
    changing(
      (reply) => reply.reason === 'column-alternates-colours' && Object.assign(reply, { reason: 'colour' }),
      answer,
    ),
  ],
  'leaves refills out of its steps': [
    BOOK.refill,
    changing(
      (reply) => Object.assign(reply, { steps: reply.steps?.filter(({ cause }) => cause !== 'refill') }),
      answer,
    ),
  ],
  'is never stuck': [BOOK.stuck, changing((reply) => reply.position && Object.assign(reply, { stuck: false }))],
};

/** Right, but in its own way: foundations by suit, no rules, and `null` for what it does not know. */
export const unusualEngine = changing((reply) => {
  if (!reply.position) return Object.assign(reply, { reason: null, won: null });
  const { foundations } = reply.position;
  reply.position.foundations = [...'SHDC'].map((suit) => foundations.find(([card]) => card?.[1] === suit) ?? []);
  delete reply.position.rules;
  for (const step of reply.steps) step.to = step.to.replace(/^foundation-./, 'foundation-1');
  return Object.assign(reply, { refused: false, won: isWon(reply.position) });
}, answerInFull);
