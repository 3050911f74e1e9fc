import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { formatMoves, formatPosition, parsePosition, validatePosition, variants } from '../engine.js';
import { ORDERED_DECK } from '../engine/cards.js';
import { anyPosition, forAll } from '../engine/testing/arbitraries.js';
import { parseGoal } from './goal.js';
import { parseMarks } from './marks.js';
import { parseMoves } from './moves.js';

const CLEAN = 'base: 5; reserve: 9C 7H; columns: AS KH / TD / -; waste: 8S; stock: 2D; home: 6C';

describe('a position', () => {
  test('always has its unnamed cards in the same places', () => {
    expect(formatPosition(parsePosition('reserve: 7H; columns: 8S'))).toMatchInlineSnapshot(
      `"base: A; reserve: 7H; columns: 8S / 6H / 9H / 5S; waste: -; stock: 3H 2S 5D 7D 2H 6D AS KC AH 3S QS JS 4H TH KH QD JD TD QH 9D 8H 8D TS KS 7S 5H 9S 6S JH KD 4S; home: QC 4D"`,
    );
  });

  test('reads back as it was written, under any rules', () => {
    const readsBack = (position) => expect(parsePosition(formatPosition(position), position.rules)).toEqual(position);
    forAll(200, [anyPosition], readsBack);
  });

  test('leaves a few named cards where they are, whatever goes home by itself', () => {
    const cards = fc.shuffledSubarray(ORDERED_DECK, { minLength: 4, maxLength: 4 });
    const piles = fc.constantFrom('', '; stock: -', '; home: -');
    const staysPut = ([first, second, third, fourth], more, autoPlay) => {
      const text = `reserve: ${first} ${second}; columns: ? / ${third}; waste: ${fourth}${more}`;
      const { reserve, columns, waste } = validatePosition(parsePosition(text, { autoPlay }));
      expect([reserve, columns[1], waste.at(-1)]).toEqual([[first, second], [third], fourth]);
    };
    forAll(500, [cards, piles, fc.constantFrom('base', 'all', 'off')], staysPut);
  });

  test('makes the automatic moves that its own cards call for', () => {
    expect(parsePosition(CLEAN)).toMatchObject({ reserve: ['9C'], columns: { 2: ['7H'] } });
    expect(parsePosition(CLEAN, variants.superior)).toMatchObject({ reserve: ['9C', '7H'], columns: { 2: [] } });
  });

  test('has no reserve if it leaves a column empty and names none', () => {
    expect(parsePosition('columns: 9S / -')).toMatchObject({ reserve: [], columns: { 0: ['9S'], 1: [] } });
  });

  test('finds a base rank that suits it, or takes the one that the rules fix', () => {
    expect(parsePosition('columns: 6S 5H / 6H; rest: home').base).toBe('7');
    expect(parsePosition('columns: 9S', variants.storehouse).base).toBe('2');
  });

  test.each([
    'BASE:5;RESERVE:9c 7h;COLUMNS:as kh/10d/-;WASTE:8s;STOCK:2d;HOME:6c;',
    'base : 5\r\n reserve : 9♣, 7♥\r\n columns : A♠ K♥️ / 10♦ / –\r\n waste : 8♠\r\n stock : 2♦\r\n home : 6♣\r\n',
    '\ufeff“base:\u00a05; reserve: 9C\u200b 7H; columns: AS KH ⁄ TD ⁄ —; waste: 8S; stock: 2D; home: 6C”',
    'ｂａｓｅ：５；ｒｅｓｅｒｖｅ：９Ｃ\u3000７Ｈ；columns：AS KH／TD／－；waste：8S；stock：2D；home：6C',
    'home: 6C; stock: 2D; waste: 8S; columns: AS KH / TD / --; reserve: 9C 7H; base: 5',
  ])('reads the same as clean text: %j', (typed) => {
    expect(parsePosition(typed)).toEqual(parsePosition(CLEAN));
  });

  test.each([
    ['9C 7H', /begins with a name and a colon/],
    ['', /begins with a name and a colon/],
    ['constructor: 9C', /no "constructor"; the names are base, reserve/],
    ['waste: 9C; waste: 7H', /"waste" is given twice/],
    ['base: 11', /In base, "11" is not a rank/],
    ['columns: 9S / 1H', /In column 2, "1H" is not a card/],
    ['columns: 9S / / 7H', /In column 2, no card is given. An empty pile is written -/],
    ['columns: 2S / 3S / 4S / 5S / 6S', /In columns, there are 5 piles/],
    ['reserve: 9S; columns: 9♠', /In column 1, 9S is named again: it is in reserve/],
    ['columns: 9S 8C', /In column 1, 8C may not lie on 9S \(column-alternates-colours\)\. A pile is listed/],
    ['base: 5; home: 7C; waste: 6C', /7C must lie on 6C, which is named in another pile/],
    ['base: A; columns: QS; rest: home', /KS cannot be home before QS/],
    ['columns: 9S; rest: stock', /In rest, "stock" is not "home"/],
    ['base: A; stock: -; waste: -', /leave no place for/],
    ['waste: AS 3S 5S 7S 9S JS KS', /base rank matters here/],
    ['columns: 9S; redealt: twice', /In redealt, "twice" is not a whole number/],
    [`waste: ${' '.repeat(4096)}`, /at most 4096 characters/],
    [42, /must be text/],
  ])('%j is refused with its place and cause', (text, message) => {
    expect(() => parsePosition(text)).toThrow(message);
  });
});

describe('moves', () => {
  test.each([
    'draw 10H>2 7C>home',
    '1. draw\n2. 10H>2\n3.7C>home',
    'DRAW, 10♥ -> column 2,\r\n7♣ → Foundation',
    'redeal th–>2 7c—›home',
    'draw TH => 2; 7C ➡️ home',
    'draw TH&gt;2 7C&amp;gt;home',
    'ｄｒａｗ\u3000１０Ｈ＞２\u00a07C-home',
  ])('%j read the same as clean text', (typed) => {
    expect(formatMoves(parseMoves(typed).turns)).toBe('draw TH>2 7C>home');
  });

  test('a comment keeps its own characters, and gives up its marks', () => {
    const { comments } = parseMoves('{Start.} draw{½ – <b>x</b>\n [7H → 2] «so» }{More. [reserve]} draw');
    expect([...comments]).toEqual([
      [0, { text: 'Start.', marks: [] }],
      [1, { text: '½ – <b>x</b> «so» More.', marks: [{ from: '7H', to: 'column-2' }, { from: 'reserve' }] }],
    ]);
  });

  test.each([
    ['draw 7H>5', /Move 2, "7H>5", is not a move/],
    ['draw 7H', /Move 2, "7H", is not a move/],
    ['draw {Oh', /After move 1, a comment needs both/],
    ['draw {See [below].}', /comment after move 1 cannot be read. Mark 1, "below"/],
    [`{${'a'.repeat(1001)}}`, /at most 1000 characters/],
    ['draw '.repeat(20_001), /at most 100000 characters/],
  ])('mistake %# is refused with its place and cause', (text, message) => {
    expect(() => parseMoves(text)).toThrow(message);
  });
});

test('marks are rings and arrows, on cards and piles', () => {
  expect(parseMarks('8s Reserve 3 stock→waste 7H>8S 7H>home')).toEqual([
    { from: '8S' },
    { from: 'reserve' },
    { from: 'column-3' },
    { from: 'stock', to: 'waste' },
    { from: '7H', to: '8S' },
    { from: '7H', to: 'foundation' },
  ]);
  for (const text of ['8S 7H>', '8S 7H>7H', '8S 1>2>3']) expect(() => parseMarks(text)).toThrow(/^Mark 2, /);
});

test('a goal is read as people type it', () => {
  expect([' Win', 'RESERVE', '10♦'].map(parseGoal)).toEqual(['win', 'reserve', 'TD']);
  expect(() => parseGoal('home')).toThrow(/win, reserve, or a card/);
});

describe('unknown cards', () => {
  test.each([
    ['base: 5; reserve: 12? 7H; columns: 8S / QC / 3D / TD; stock: 34?; home: 5C', [13, 34, 0]],
    ['reserve: ?; stock: ? ?; waste: 2? 7H; rest: home; base: K', [1, 2, 3]],
    ['base: 5; stock: 3? 9C; home: 5C', [13, 4, 30]],
    ['base: 5; reserve: 13?; stock: 20?; waste: 5?', [13, 20, 5]],
  ])('in %j give each pile its size, and set nothing off', (text, sizes) => {
    const { reserve, stock, waste } = parsePosition(text, { reserve: 'open' });
    expect([reserve, stock, waste].map(({ length }) => length)).toEqual(sizes);
  });

  test.each([
    ['stock: 53?', 'There are 53 cards'],
    ['base: A; stock: 45?; home: KC', 'There are 45 unknown cards, but only 35'],
    ['columns: 8S ?', '"?" is not a card'],
  ])('in %j are refused', (text, cause) => expect(() => parsePosition(text)).toThrow(cause));
});
