import { expect, test } from 'vitest';
import { deal, legalMoves, play, shuffle, variants } from '../../engine.js';
import { columnRefusal } from '../../engine/building.js';
import { isSameMove, positionAfter } from '../../solver/estimate/lines.js';
import { bundled } from '../../solver/testing/bundled.js';
import { exchanged, movesOf, plansAlong, turnedUp, viewOf } from '../testing/games.js';
import { threesOf } from './threes.js';

const refute = (view, played, better, measure = 'win') =>
  bundled.runToEnd(bundled.refute(view, played, better, measure));

const isCovered = ({ columns }, card) => columns.some((cards) => cards.slice(0, -1).includes(card));
const fitsNowhere = (end, card) => legalMoves(end).every((move) => move.card !== card || move.to === 'foundation');
const isInTalon = ({ stock, waste }, card) => [...stock, ...waste].includes(card);

/** What each reason tells the player, checked with the engine where the refutation ends. */
const CLAIMS = {
  drewPast: ({ played, before, blocked }, { card }) =>
    played.type === 'draw' && before.waste.includes(card) && blocked.card === card,
  shiftsStock: ({ end, betterEnd }, { card }) =>
    isInTalon(end, card) && !isInTalon(betterEnd, card) && turnedUp(end).every((turned) => turned.card !== card),
  takesPlace: ({ end, betterEnd }, { card, onto }) =>
    isCovered(end, onto) &&
    fitsNowhere(end, card) &&
    betterEnd.columns.some((cards) => `${cards}`.includes(`${onto},${card}`)),
  neededInColumn: ({ end, blocked }, { card, onto }) =>
    blocked.card === card && end.foundations.flat().includes(onto) && !columnRefusal(end, card, onto),
  takesSpace: ({ end, blocked }, { card }) => blocked.card === card && end.columns.every(({ length }) => length > 0),
  buries: ({ end, blocked }, { card }) => blocked.card === card && isCovered(end, card),
};

/** Checks an explanation as claims on the position, and gives its kind. */
function expectTrue(view, played, { instead, keyMove, reason, refutation }) {
  const { position: before, unseen } = view;
  expect(instead[0]).not.toEqual(played);
  expect(instead.filter(({ card }) => unseen.includes(card))).toEqual([]);
  if (!refutation) {
    // A card that would have gone home by itself is a cause, though no move is refused.
    if (reason.type === 'shiftsStock') expect(isInTalon(positionAfter(before, instead), reason.card)).toBe(false);
    else expect(reason.type).toBe(unseen.length > 1 ? 'unseenCause' : 'noCause');
    return reason.type;
  }
  const { moves, blocked } = refutation;
  const end = positionAfter(before, [played, ...moves]);
  const betterEnd = positionAfter(before, instead.slice(0, keyMove + 1));
  const named = [reason.card, reason.onto, ...moves.map(({ card }) => card)];
  expect([instead[keyMove], play(end, blocked).ok]).toEqual([blocked, false]);
  expect(named.filter((card) => unseen.includes(card))).toEqual([]);
  const isTrue = CLAIMS[reason.type]({ before, played, blocked, end, betterEnd }, reason);
  expect([before, played, instead, reason, isTrue]).toEqual([before, played, instead, reason, true]);
  return reason.type;
}

test('every reason is true in every variant, whatever is played in place of a plan', { tags: 'slow' }, () => {
  const given = new Set();
  for (const rules of [...Object.values(variants), { autoPlay: 'all' }]) {
    const plans = [...plansAlong(deal(shuffle(21), rules), 'win')].filter(
      ({ view }, index) => view.unseen.length < 20 && index % 2 === 0,
    );
    for (const [index, { view, plan }] of plans.entries()) {
      // Extending a line past an unseen card takes dozens of searches, so only some positions keep theirs.
      const shown = index % 25 === 0 ? view : { ...view, unseen: [] };
      for (const played of legalMoves(view.position).filter((move) => !isSameMove(move, plan[0]))) {
        given.add(expectTrue(shown, played, refute(shown, played, plan)));
      }
    }
  }
  expect([...given].sort()).toEqual([...Object.keys(CLAIMS), 'noCause', 'unseenCause'].sort());
});

/** The position before the last of these moves, and that move. */
function lastOf(seed, text) {
  const moves = movesOf(text);
  return [viewOf(positionAfter(deal(shuffle(seed)), moves.slice(0, -1))), moves.at(-1)];
}

test('a move that covers a card and shifts the stock is blamed for the one that matters, shown in threes', () => {
  const [view, played] = lastOf('q1', '6S2 d*7 5D2 4S2 d*4 TC3 3H2 2S2 7D1 AD1 5H2 d*5 9D3 2S0 8S3 d*2 4C2');
  const better = movesOf('d*3 8H4 d*9 7S4 d*4 6H4 d*2 5S4 4H4');
  const explanation = refute(view, played, better);
  expectTrue(view, played, explanation);
  expect(explanation.reason).toEqual({ type: 'shiftsStock', card: '7S' });
  expect(refute(exchanged(view), played, better)).toEqual(explanation);
  const { betterLine, playedLine } = threesOf({ ...explanation, view, played, move: 31 });
  const groupOf = (threes) => threes.find((cards) => cards.includes('7S')).join(' ');
  expect([groupOf(betterLine), groupOf(playedLine)]).toEqual(['6D 5C 7S', '5C 7S QS']);
});

test('a better line that can still be played to its end is extended until it cannot', () => {
  const [view, played] = lastOf('q12', 'd 6C2 5D2 d*5 5D0 AC3 KH3 QC3 d*17 JS1 d*3 TD1 d*11 6D0');
  const better = movesOf('d 5S0 6S0');
  const explanation = refute(view, played, better);
  expectTrue(view, played, explanation);
  expect([explanation.instead.slice(0, 3), explanation.keyMove > 2]).toEqual([better, true]);
  expect(refute(exchanged(view), played, better)).toEqual(explanation);
});

test('both lines show the same pass, though the better one sends a card home by itself on its way', () => {
  const [view, played] = lastOf('9', 'AC4 d*4 KH4 d*3 JS3 7D0 TD3 d*3 7S0 d*2 9D1 d*3 QS4 d*6 AS2 d*3 JH4 TC4 8S0 9C3');
  const explanation = refute(view, played, movesOf('d*15 AH1'));
  expectTrue(view, played, explanation);
  const { betterLine, playedLine } = threesOf({ ...explanation, view, played, move: 37 });
  expect([betterLine[0].join(' '), playedLine[0].join(' ')]).toEqual(['7C 9C 5C', '7C 5C KS']);
});
