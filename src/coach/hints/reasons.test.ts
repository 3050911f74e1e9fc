import { expect, test } from 'vitest';
import { deal, isWon, play, shuffle, variants } from '../../engine.js';
import { pilesOf } from '../../engine/position.js';
import { positionAfter } from '../../solver/estimate/lines.js';
import { compose } from '../../solver/testing/positions.js';
import { reasonFor } from './reasons.js';
import { DRAW, exchanged, movesOf, plansAlong, turnedUp, viewOf } from '../testing/games.js';

const isHome = (position, card) => position.foundations.flat().includes(card);
const cardsInPass = (position, pass) =>
  turnedUp(position)
    .filter(({ redealsUsed }) => redealsUsed === pass)
    .map(({ card }) => card);

/** What each reason tells the player, checked with the engine. */
const CLAIMS = {
  showsStock: ({ move, before, after, unseen }) =>
    move.type === 'draw' && unseen.some((card) => before.stock.includes(card) && !after.stock.includes(card)),
  nearsUnseen: ({ before, plan, unseen }) =>
    plan.every(({ type }) => type === 'draw') && unseen.includes(positionAfter(before, plan).waste.at(-1)),
  bringsUp: ({ before, plan }, { card, draws }) =>
    plan.slice(0, draws).every(({ type }) => type === 'draw') &&
    turnedUp(before, draws).some((turned) => turned.card === card) &&
    (plan[draws]?.card === card || isHome(positionAfter(before, plan.slice(0, draws)), card)),
  freesReserve: ({ before, after }) => after.reserve.length < before.reserve.length,
  makesWay: ({ before, after, plan }, { card }) =>
    plan[1].card === card && !play(before, plan[1]).ok && play(after, plan[1]).ok,
  goesHome: ({ move, after }) => isHome(after, move.card),
  leadsToWin: ({ before, plan, unseen }) => unseen.length === 0 && isWon(positionAfter(before, plan)),
  nearsReserve({ before, plan }) {
    expect(() => positionAfter(before, plan.slice(1))).toThrow();
    return positionAfter(before, plan).reserve.length < before.reserve.length;
  },
  changesPass({ before, after }) {
    const otherwise = cardsInPass(before, before.redealsUsed + 1);
    return cardsInPass(after, before.redealsUsed + 1).some((card) => !otherwise.includes(card));
  },
  beforeCovered: ({ move, before }) => before.waste.at(-1) === move.card && before.stock.length > 0,
  uncovers: ({ move, before }, { card }) =>
    pilesOf(before).some((pile) => pile.join().includes(`${card},${move.card}`)),
};

function checkedReason(view, plan) {
  const reason = reasonFor(view, plan);
  const { position: before, unseen } = view;
  const facts = { move: plan[0], plan, before, after: play(before, plan[0]).position, unseen };
  const isTrue = reason.type === 'bestTried' || CLAIMS[reason.type](facts, reason);
  expect([before.rules, reason, isTrue]).toEqual([before.rules, reason, true]);
  return reason;
}

test.each([
  ['KS QS|JS TS||KC|KD|KH|9S', {}, 'd', { type: 'showsStock' }],
  ['KS QS|JS TS||KC|KD|KH|9S', {}, 'QS2', { type: 'freesReserve' }],
  ['KS QS|JS TS||KC|KD|KH|9S', {}, 'KC0', { type: 'freesReserve' }],
  ['KS JS||QD|KC|KD|KH|QS', {}, 'QD1 JS1', { type: 'makesWay', card: 'JS' }],
  ['KS JS||QD TS|KC|KD|KH|QS', {}, 'TS0 JS0', { type: 'makesWay', card: 'JS' }],
  ['KS JS||TS QD|KC|KD|KH|QS', { draw: 1 }, 'd d TS0 JS0', { type: 'bringsUp', card: 'TS', draws: 2 }],
  ['KS JS|TC JC TS 9C|QC|KC|KD|KH|QS', { autoPlay: 'off' }, 'QC2 d', { type: 'changesPass' }],
  ['KS JS|TC JC TS|QC|KC|KD|KH|QS', { redeals: 0 }, 'QC2 d', { type: 'beforeCovered' }],
  ['KS JS|TC JC TS|QC|KC|KD|KH|QS', { draw: 1 }, 'QC2 d', { type: 'beforeCovered' }],
  ['KS JS|TC JC|TS|KC|KD|KH QC|QS', { redeals: 0 }, 'TS0 d', { type: 'goesHome' }],
  ['KS JS|TC JC|TS|KC|KD|KH QC|QS', { redeals: 0 }, 'QC2 d', { type: 'uncovers', card: 'KH' }],
  ['KS JS||QC|KC|KD|KH|QS', {}, 'QC2 JS0', { type: 'bestTried' }],
  ['||QC|KC|KD||', {}, 'QC2 QC0 KC0 KD0', { type: 'leadsToWin' }],
])('in %s under %j, the plan %s has its reason', (piles, rules, plan, reason) => {
  expect(checkedReason(viewOf(compose(rules, 'A', piles)), movesOf(plan))).toEqual(reason);
});

test('draws through cards that an undone move showed lead to one that is unseen', () => {
  const position = compose({ draw: 1 }, 'A', 'KS QS|JS TS||KC|KD|KH|9S');
  expect(checkedReason({ position, unseen: ['KS', 'JS'] }, [DRAW, DRAW])).toEqual({ type: 'nearsUnseen' });
});

test('every reason is true in every variant, and the same wherever the unseen cards lie', { tags: 'slow' }, () => {
  const given = [];
  for (const rules of [...Object.values(variants), { redeals: 2, autoPlay: 'off' }]) {
    for (const { view, plan } of plansAlong(deal(shuffle(21), rules), rules === variants.casino ? 'cards' : 'win')) {
      const reason = checkedReason(view, plan);
      given.push(reason.type);
      expect(reasonFor(exchanged(view), plan)).toEqual(reason);
    }
  }
  expect(new Set(given).size).toBeGreaterThan(7);
  expect(given.filter((type) => type === 'bestTried').length).toBeLessThan(given.length / 50);
});
