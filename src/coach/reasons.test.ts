import { expect, test } from 'vitest';
import { hiddenCards } from '../saves/sight.js';
import { parseTurn } from '../saves/turns.js';
import { compose } from '../solver/testing/positions.js';
import { reasonFor } from './reasons.js';

test.each([
  ['KS QS|JS TS||KC|KD|KH|9S', {}, 'd', { type: 'showsStock' }],
  ['KS QS|JS TS||KC|KD|KH|9S', {}, 'QS2', { type: 'freesReserve' }],
  ['KS QS|JS TS||KC|KD|KH|9S', {}, 'KC0', { type: 'freesReserve' }],
  ['KS JS||QD|KC|KD|KH|QS', {}, 'QD1 JS1', { type: 'makesWay', card: 'JS' }],
  ['KS JS||QD TS|KC|KD|KH|QS', {}, 'TS0 JS0', { type: 'makesWay', card: 'JS' }],
  ['KS JS||TS QD|KC|KD|KH|QS', { draw: 1 }, 'd d TS0 JS0', { type: 'bringsUp', card: 'TS' }],
  ['KS JS|TC JC TS|QC|KC|KD|KH|QS', {}, 'QC2 d', { type: 'changesPass' }],
  ['KS JS|TC JC TS|QC|KC|KD|KH|QS', { redeals: 0 }, 'QC2 d', { type: 'nearsUnseen' }],
  ['KS JS|TC JC TS|QC|KC|KD|KH|QS', { draw: 1 }, 'QC2 d', { type: 'nearsUnseen' }],
  ['KS JS||QC|KC|KD|KH|QS', {}, 'QC2 JS0', { type: 'nearsReserve' }],
  ['|||KC|KD||', {}, 'KC0 KD0', { type: 'leadsToWin' }],
])('in %s under %j, the plan %s has its reason', (piles, rules, plan, reason) => {
  const position = compose(rules, 'A', piles);
  expect(reasonFor(position, hiddenCards(position), plan.split(' ').map(parseTurn))).toEqual(reason);
});
