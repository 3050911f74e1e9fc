import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { position } from '../../../tests/support/positions.js';
import { deal, legalMoves, play, shuffle, variants } from '../../engine.js';
import { cardsIn, PILES } from '../../engine/position.js';
import { anyPosition, forAll } from '../../engine/testing/arbitraries.js';
import { layOutTable } from './layout.js';
import { dealStory, planMotion, restack } from './motion.js';
import { placeCards } from './placement.js';

function sceneOf(each) {
  const layout = layOutTable({ width: 374, height: 730 }, { hand: 'right', reserve: each.rules.reserve });
  return { layout, position: each, placements: placeCards(layout, each) };
}

function motionOf(from, move) {
  const { position: after, steps } = play(from, move);
  return { ...planMotion(sceneOf(from).placements, sceneOf(after), { from, steps }), scene: sceneOf(after) };
}

describe.each(Object.entries(variants))('the deal of %s', (_, rules) => {
  const story = dealStory(shuffle(21), rules);
  const scene = sceneOf(deal(shuffle(21), rules));
  const { flights, durationMs } = planMotion(placeCards(scene.layout, story.from), scene, story);

  test('flies each card that shows from a full stock to its place, within two seconds', () => {
    expect(story.from.stock).toHaveLength(52);
    for (const [card, placement] of Object.entries(scene.placements)) {
      if (placement.pile !== 'stock' && !placement.buried) expect(flights.get(card).at(-1).to).toEqual(placement);
    }
    expect(durationMs).toBeLessThan(2000);
  });
});

test('a redeal flies only the cards that can be seen', () => {
  const dealt = deal(shuffle(21));
  const { flights } = motionOf({ ...dealt, waste: dealt.stock, stock: [] }, { type: 'draw' });
  expect(dealt.stock.length).toBeGreaterThan(30);
  expect(flights.size).toBeLessThan(12);
});

test('when a redeal is undone, no face is in the waste before the others', () => {
  const dealt = deal(shuffle(21));
  const { flights } = planMotion(sceneOf(dealt).placements, sceneOf({ ...dealt, waste: dealt.stock, stock: [] }));
  expect([...flights.keys()].sort()).toEqual(dealt.stock.toSorted());
});

test('a card that leaves later stays beneath the card on it until then', () => {
  const chain = position({ 'foundation-1': '7S', reserve: 'KD 7H 2D', 'column-1': 'QS', 'column-2': 'KH' });
  const { lifts } = motionOf(chain, { type: 'play', card: 'QS', to: 'column-2' });
  expect(lifts.map(({ cards }) => cards)).toEqual([['QS'], ['2D'], ['7H']]);
  const atFirst = restack({}, lifts[0]);
  expect(atFirst['2D']).toBeGreaterThan(atFirst['7H']);
  expect(atFirst.QS).toBe(Math.max(...Object.values(atFirst)));
});

test('after any move every pile lies in order, and no card has lain above one that was leaving', () => {
  forAll(200, [anyPosition, fc.nat()], (from, pick) => {
    const moves = legalMoves(from);
    if (!moves.length) return;
    const { lifts, scene } = motionOf(from, moves[pick % moves.length]);
    let heights = {};
    for (const lift of lifts) {
      heights = restack(heights, lift);
      const others = Object.keys(heights).filter((card) => !lift.cards.includes(card));
      const lowest = Math.min(...lift.cards.map((card) => heights[card]));
      expect(others.filter((card) => heights[card] > lowest)).toEqual([]);
    }
    for (const pile of PILES) {
      const inPile = cardsIn(scene.position, pile).map((card) => heights[card]);
      expect(inPile).toEqual([...new Set(inPile)].sort((a, b) => a - b));
    }
  });
});
