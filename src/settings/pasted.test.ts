import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { deal, formatPosition, shuffle, variants } from '../engine.js';
import { formatRules } from '../engine/rules.js';
import { startGame } from '../saves/format.js';
import { fromSeed } from '../saves/origin.js';
import { Words } from '../lang/words.js';
import { formatSave } from '../saves/write.js';
import { runToEnd } from '../base/slices.js';
import { take } from '../game/game.js';
import { explainRefusal, readPasted } from './pasted.js';
import { anyPosition, forAll } from '../engine/testing/arbitraries.js';

const read = (text) => runToEnd(readPasted(text, variants.canfield));
const seedsIn = (text) => read(text).readings.map((reading) => reading.origin?.seed ?? reading);

const SAVE = formatSave(take(startGame(fromSeed('café (1)', variants.storehouse)), 'd').game);
const LINK = `https://example.com/play/?game=${encodeURIComponent(SAVE)}`;

describe('a seed', () => {
  test.each([
    ['4\u200b2', '42'],
    ['\u200e42\u200f', '42'],
    ['\u202a\u20662026-12-25\u2069\u202c', '2026-12-25'],
    ['\ufeff４２', '42'],
    ['ＲＥＤ\u3000ＦＯＸ', 'red fox'],
    ['red\u00a0fox', 'red fox'],
    ['de\u00admon', 'demon'],
    [' Dad’s Hand ', 'dad’s hand'],
    ['Daily', 'daily'],
  ])('%j is what it looks like', (typed, seed) => expect(seedsIn(typed)).toEqual([seed]));

  test.each(['❤️‍🔥', '👩🏽‍🚀', 'می\u200cخواهم', 'x²'])('%s is left whole', (seed) => {
    expect(seedsIn(seed)).toEqual([seed]);
  });

  test.each([
    ['Try k3f9a2bc!', 'k3f9a2bc'],
    ['h-k3f9a-7 took me ages', 'h-k3f9a-7'],
    ['did you do 2026-12-20-2?', '2026-12-20-2'],
    ['play “rainy sunday”, it’s fun', 'rainy sunday'],
    ['The seed is demon.', 'demon'],
    ['#mswsxswx', 'mswsxswx'],
  ])('in %j comes first, and the whole text second', (text, seed) => {
    expect(seedsIn(text)).toEqual([seed, text.toLowerCase()]);
  });

  test('in a shared heading is its only reading', () => expect(seedsIn('Deal 42 · Canfield')).toEqual(['42']));

  test('is found in a message that is too long to be one', () => {
    expect(seedsIn(`${'blah '.repeat(99)}k3f9a2bc`)).toEqual(['k3f9a2bc']);
  });

  test('in a link keeps the link’s rules', () => {
    const [{ origin }] = read('see (https://example.com/?variant=rainbow&seed=a%20b&redeals=1).').readings;
    expect([origin.seed, formatRules(origin.start.rules)]).toEqual([
      'a b',
      formatRules({ ...variants.rainbow, redeals: 1 }),
    ]);
  });
});

test.each([
  ['alone', SAVE],
  ['in a link', LINK],
  ['in a message with a result', `Storehouse · Deal 42\nWon\nMoves 3 · Time 0:09\n${LINK}\nSent from my phone`],
  ['in a reply', `> ${SAVE.replace(/.{60}/g, '$&\r\n> ')}`],
  ['behind a mail filter', `https://filter.example/?url=${encodeURIComponent(LINK)}&id=7`],
])('a save %s opens whole, and is never a seed', (_, text) => {
  expect(read(text).readings.map(formatSave)).toEqual([SAVE]);
});

test('52 cards are that deck', () => {
  expect(read(shuffle(7).join(' ')).readings[0].origin).toMatchObject({ seed: null, deck: shuffle(7) });
});

test('a save or a link that is cut anywhere says so', () => {
  for (const [text, from] of [
    [SAVE, 'canfield='.length],
    [LINK, LINK.indexOf('game=') + 5],
  ]) {
    for (let end = from; end < text.length; end++) {
      expect(read(text.slice(0, end)), text.slice(0, end)).toEqual({ readings: [], fault: 'cutOff' });
    }
  }
  expect(read(SAVE.slice(20)).fault).toBe('cutOff');
});

test.each([
  ['a changed move', SAVE.replace('moves=d', 'moves=f'), 'damaged'],
  ['a link with a rule that does not exist', 'https://example.com/?seed=1&draw=7', 'damaged'],
  ['two different saves', `${SAVE} ${SAVE.replace(/;ms=\d+/, ';ms=123')}`, 'twoGames'],
  ['a link to something else', 'https://example.com/news', 'noGame'],
  ['an essay', 'x'.repeat(257), 'noGame'],
  ['text over the limit', SAVE.padEnd(5 * 2 ** 20), 'noGame'],
  ['blank text', ' \u200b\u2060 ', undefined],
])('%s opens nothing', (_, text, fault) => expect(read(text)).toEqual({ readings: [], fault }));

test('no text throws', () => {
  const piece = fc.oneof(fc.string({ unit: 'binary' }), fc.constantFrom('http://', '?seed=', '%', '"', 'deal ', SAVE));
  forAll(100, [fc.array(piece)], (pieces) => expect(read(pieces.join('')).readings).toBeInstanceOf(Array));
});

describe('cards', () => {
  const deck = shuffle(7);
  const text = deck.join(' ');
  const position = deal(deck);
  const pictureOf = ([rank, suit]) => 0x1f0a1 + 16 * 'SHDC'.indexOf(suit) + 'A23456789TJCQK'.indexOf(rank);

  test.each([
    ['10 and lower case', text.replaceAll('T', '10').toLowerCase()],
    ['suit signs after a space', text.replace(/[CDHS]/g, (suit) => ` ${'♣♦♥♠'['CDHS'.indexOf(suit)]}`)],
    ['the suit first', text.replace(/(\w)(\w)/g, '$2$1')],
    ['no spaces', deck.join('')],
    ['their English names', deck.map((card) => new Words('en').card(card)).join(', ')],
    ['Unicode’s pictures', deck.map((card) => String.fromCodePoint(pictureOf(card))).join('')],
    ['dashes', deck.join('-')],
    ['a byte order mark, commas and Windows lines', `\ufeff${deck.join(',\r\n')}\r\n`],
    ['numbers', deck.map((card, index) => `${index + 1}. ${card}`).join('\n')],
    ['a message round them', `Can you win this? ${text}. Good luck!`],
    ['a link', `https://example.com/solve/?${new URLSearchParams({ cards: text })}`],
  ])('with %s are that deck', (_, typed) => expect(read(typed).readings[0].origin).toMatchObject({ seed: null, deck }));

  test('are the position that formatPosition wrote, under any rules', () => {
    forAll(30, [anyPosition], (start) => {
      const { readings } = runToEnd(readPasted(formatPosition(start), start.rules));
      expect(readings.map(({ origin }) => origin.start)).toEqual([start]);
    });
  });

  test.each([
    ['a deck', text],
    ['a position', formatPosition(position)],
  ])('in %s with a card left out or put in twice are refused, and both are named', (_, whole) => {
    forAll(20, [fc.shuffledSubarray(position.stock, { minLength: 2, maxLength: 2 })], ([lost, twice]) => {
      expect(read(whole.replace(lost, '')).cause.fault).toMatchObject({ count: 51, missing: [lost], repeated: [] });
      expect(read(whole.replace(lost, twice)).cause.fault).toMatchObject({ missing: [lost], repeated: [twice] });
    });
  });

  test('that are cut off anywhere after the fourth are never a seed', () => {
    for (const whole of [text, formatPosition(position)]) {
      for (let end = 11; end < whole.length; end++) {
        expect(read(whole.slice(0, end)), whole.slice(0, end)).toMatchObject({ readings: [], fault: 'badCards' });
      }
    }
  });

  test.each([
    [text.replace(deck[9], '1H'), '"1H" is not a card.'],
    ['12? 7H', 'The number of cards is 13, not 52. Write ? for a card'],
    ['7H 5C 8S', 'The number of cards is 3, not 52.'],
    ['Seven of Hearts, five of clubs, 8 spades, Q of clubs', 'Missing: AC 2C 3C 4C 6C 7C 8C 9C TC JC KC AD'],
    [[...deck.keys()].join(), '"0" is not a card.'],
    ['base: A; foundations: KS; columns: KS; rest: home', 'More than once: KS.'],
    ['reserve: 9C 7H; columns: 8S', 'Give the base rank'],
    ['base: A; columns: KS / KS; rest: home', 'More than once: KS.'],
    ['base: A; columns: KS KH; rest: home', 'In column 1, KH may not lie on KS'],
  ])('%j is refused with its cause', (typed, cause) => expect(explainRefusal(read(typed))).toContain(cause));

  test.each([
    'as',
    '2d',
    '2d3h4s5c',
    'ah ah ah',
    'ace of spades',
    'as good as it gets',
    '42?',
    '???',
    'home: sweet home',
    'base: camp',
  ])('%j is still a seed', (seed) => expect(seedsIn(seed).at(-1)).toBe(seed));
});
