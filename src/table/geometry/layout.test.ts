import fc from 'fast-check';
import { expect, test } from 'vitest';
import { deal, shuffle } from '../../engine.js';
import { COLUMNS, PILES } from '../../engine/position.js';
import { anyPosition, forAll } from '../../engine/testing/arbitraries.js';
import { moveCursor } from '../input/cursor.js';
import { layOutTable } from './layout.js';
import { boxOf, placeCards } from './placement.js';
import { dropTarget, targetAt } from '../input/targets.js';

const side = fc.oneof(fc.integer({ min: 300, max: 900 }), fc.integer({ min: 300, max: 4000 }));
const anyRoom = fc.tuple(side, side, fc.constantFrom('right', 'left'), fc.constantFrom('standard', 'large'));
const layoutOf = ([width, height, hand, cards], reserve) => layOutTable({ width, height }, { hand, reserve, cards });
const anyLayout = anyRoom.map((room) => layoutOf(room));

const sceneOf = (layout, position, focus) => ({ layout, position, placements: placeCards(layout, position, focus) });
const gapBetween = (a, b) =>
  Math.max(a.x - b.x - b.width, b.x - a.x - a.width, a.y - b.y - b.height, b.y - a.y - a.height);
const isInside = ({ x, y, width, height }, table) =>
  x >= 0 && y >= 0 && x + width <= table.width && y + height <= table.height;

/** Every pile as large as it gets, with a column of this length. Placing cards does not ask whether they are lawful. */
function withColumn(length) {
  const cards = shuffle(1);
  const columns = [cards.splice(0, 1), cards.splice(0, length), cards.splice(0, 1), cards.splice(0, 1)];
  return {
    ...deal(shuffle(1)),
    columns,
    foundations: [[], [], [], []],
    waste: cards.splice(0, 3),
    reserve: cards.splice(0, 3),
    stock: cards,
  };
}

function stripsOf({ position, placements }) {
  const tops = position.columns[1].map((card) => placements[card].y);
  return tops.slice(1).map((top, level) => top - tops[level]);
}

test('at any size from 300 px, the piles and their captions are apart and on the table', () => {
  forAll(1500, [anyRoom, fc.constantFrom('closed', 'open')], (room, reserve) => {
    const { piles, card, caption, fan, floor, table } = layoutOf(room, reserve);
    const boxes = PILES.map((pile) => {
      const box = { ...piles[pile], ...card };
      if (COLUMNS.includes(pile) || (pile === 'reserve' && reserve === 'open'))
        return { ...box, height: floor - box.y };
      const spread = pile === 'waste' ? 2 : 0;
      return {
        x: box.x,
        y: box.y - caption,
        width: box.width + spread * fan.x,
        height: box.height + spread * fan.y + caption,
      };
    });
    const faults = boxes.flatMap((box, index) => [
      ...(isInside(box, table) ? [] : [`${PILES[index]} is off the table`]),
      ...PILES.filter((_, other) => other > index && gapBetween(box, boxes[other]) < 0).map(
        (pile) => `${PILES[index]} meets ${pile}`,
      ),
    ]);
    expect(faults).toEqual([]);
  });
});

test('the left hand gets the mirror image', () => {
  const position = withColumn(1);
  forAll(100, [side, side], (width, height) => {
    const [right, left] = ['right', 'left'].map((hand) => sceneOf(layOutTable({ width, height }, { hand }), position));
    for (const pile of PILES.filter((each) => each !== 'stock' && each !== 'reserve')) {
      const [a, b] = [boxOf(right, pile), boxOf(left, pile)];
      expect(Math.abs(a.x + a.width + b.x - width)).toBeLessThanOrEqual(1);
      expect(a.y).toBe(b.y);
    }
    expect(left.layout.piles.stock.x).toBeLessThan(right.layout.piles.stock.x);
  });
});

test('a column of 20 stays on the table, and each of its cards shows its whole index', () => {
  const position = withColumn(20);
  forAll(500, [anyLayout], (layout) => {
    const scene = sceneOf(layout, position);
    const { y, height } = boxOf(scene, 'column-2');
    expect(y + height).toBeLessThanOrEqual(layout.floor + 0.5);
    // Places are rounded to pixels.
    const index = layout.index * scene.placements[position.columns[1][0]].squeeze;
    expect(Math.min(...stripsOf(scene))).toBeGreaterThan(index - 1.01);
    expect(index).toBeGreaterThan(8);
  });
});

test('a reserve that lies beside the foundations is set lower, so that it does not look like a fifth', () => {
  forAll(500, [anyLayout], ({ piles, card }) => {
    expect(piles.reserve.y - piles['foundation-1'].y).toBeGreaterThan(card.height / 2);
  });
});

test('the columns close up above a notice, whose stretch holds no other pile', () => {
  forAll(
    300,
    [anyRoom, fc.constantFrom('closed', 'open'), fc.integer({ min: 1, max: 20 })],
    (room, reserve, length) => {
      const bare = layoutOf(room, reserve);
      const { notices, floor, piles, card } = bare;
      const cover = (floor - piles['column-1'].y - card.height) * 0.8;
      const scene = sceneOf({ ...bare, cover }, withColumn(length));
      const notice = { ...notices, y: floor - cover, height: cover };
      expect(PILES.filter((pile) => gapBetween(boxOf(scene, pile), notice) < -1)).toEqual([]);
    },
  );
});

test('a longer column stays on the table, and opens at whichever card is in focus', () => {
  forAll(300, [anyLayout, fc.integer({ min: 21, max: 43 }), fc.nat()], (layout, length, pick) => {
    const position = withColumn(length);
    const level = pick % (length - 1);
    const [folded, opened] = [undefined, position.columns[1][level]].map((focus) => sceneOf(layout, position, focus));
    for (const scene of [folded, opened]) {
      const { y, height } = boxOf(scene, 'column-2');
      expect(y + height).toBeLessThanOrEqual(layout.floor + 0.5);
      expect(Math.min(...stripsOf(scene))).toBeGreaterThan(0);
    }
    expect(stripsOf(opened)[level]).toBeGreaterThanOrEqual(8);
  });
});

test('every card is on the table, and a tap on one that shows means that card', () => {
  forAll(100, [anyRoom, anyPosition], (room, position) => {
    const layout = layoutOf(room, position.rules.reserve);
    const isClosed = position.rules.reserve !== 'open';
    const scene = sceneOf(layout, position);
    expect(Object.keys(scene.placements).length).toBe(52);
    for (const [card, { x, y, pile, faceUp, buried }] of Object.entries(scene.placements)) {
      expect(isInside({ x, y, ...layout.card }, layout.table)).toBe(true);
      expect(faceUp).toBe(pile === 'reserve' && isClosed ? card === position.reserve.at(-1) : pile !== 'stock');
      if (faceUp && !buried) expect(targetAt(scene, { x: x + 2, y: y + 0.5 })).toEqual({ pile, card });
    }
  });
});

test('a drop goes to the legal pile that it overlaps most, and else to the one it overlaps most', () => {
  const position = withColumn(1);
  const card = position.waste.at(-1);
  forAll(100, [anyLayout], (layout) => {
    const scene = sceneOf(layout, position);
    const [from, near, far] = [scene.placements[card], layout.piles['column-2'], layout.piles['column-3']];
    const shift = { x: near.x * 0.6 + far.x * 0.4 - from.x, y: near.y - from.y };
    const drops = [['column-3', 'column-2'], ['column-3'], []].map((legal) => dropTarget(scene, card, shift, legal));
    expect(drops).toEqual(['column-2', 'column-3', 'column-2']);
    expect(dropTarget(scene, card, { x: 1, y: 1 }, [])).toBeUndefined();
  });
});

test('the arrow keys reach every pile, and every card of a long column', () => {
  const position = withColumn(30);
  forAll(50, [anyLayout], (layout) => {
    const walk = (cursor, direction, length) =>
      Array.from({ length }, () => (cursor = moveCursor(layout, position, cursor, direction, false)));
    const start = { pile: 'column-2', depth: 0 };
    for (const direction of ['left', 'right']) {
      expect(
        walk(start, direction, PILES.length)
          .map(({ pile }) => pile)
          .sort(),
      ).toEqual(PILES.toSorted());
    }
    expect(walk(start, 'up', 29).at(-1)).toEqual({ pile: 'column-2', depth: 29 });
  });
});
