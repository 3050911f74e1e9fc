import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { ORDERED_DECK } from './cards.js';
import { deal } from './deal.js';
import { CanfieldError } from '../base/errors.js';
import { cleanText, parseDeck } from './text.js';
import { parseOption } from './options.js';
import { completeRules, RULE_NAMES, RULES } from './rules.js';
import { shuffle } from './shuffle.js';
import { anyPosition, anyValue, damaged, forAll, readsOrRefuses } from './testing/arbitraries.js';
import { validatePosition } from './validate.js';

describe('typed text', () => {
  test('is cleaned in pieces to the same characters as it would be whole', () => {
    const unit = fc.constantFrom(...'aＢ①ﬁ é한ｶﾞ\u0301\u0316\u1100\u1161\u200b\u{e0001}𝐀');
    forAll(200, [fc.string({ unit, maxLength: 300, size: 'max' })], (text) => {
      const whole = text.normalize('NFKC').replace(/\p{DI}/gu, '');
      expect(cleanText(text).normalize()).toBe(whole.trim().normalize());
    });
  });

  test('grows at most sixfold', () => {
    const every = Array.from({ length: 0x20000 }, (_, code) => String.fromCodePoint(code));
    expect(every.filter((character) => cleanText(character).length > 6 * character.length)).toEqual([]);
  });

  test('of any length is read or refused as an option', () => {
    expect(parseOption(RULES.draw, `${'\u200b'.repeat(2 ** 20)}１`)).toBe(1);
    expect(parseOption(RULES.draw, '\u0301'.repeat(2 ** 20) + '\u0316'.repeat(2 ** 20))).toBeUndefined();
  });
});

describe('a deck', () => {
  const deck = shuffle(42);
  const text = deck.join(' ');
  const withSigns = text.replace(/[CDHS]/g, (suit) => '♣♦♥♠'['CDHS'.indexOf(suit)]);

  test.each([
    ['lower case and 10', text.replaceAll('T', '10').toLowerCase()],
    ['suit signs', withSigns],
    ['suit emoji', withSigns.replace(/[♣♦♥♠]/g, '$&\ufe0f')],
    ['commas', deck.join(', ')],
    ['semicolons', `${deck.join(';')};`],
    ['Windows lines after a byte order mark', `\ufeff${deck.join('\r\n')}\r\n`],
    ['JSON', JSON.stringify(deck)],
  ])('is read with %s', (_, written) => expect(parseDeck(written)).toEqual(deck));

  test.each([
    [ORDERED_DECK.with(4, '1C'), /Card 5, "1C", is not a card/],
    [ORDERED_DECK.with(4, 'AC'), /Card 5, AC, is there twice, and 5C is missing/],
    [ORDERED_DECK.slice(0, -1), /51 cards.*KS/],
    [[...ORDERED_DECK, 'AC'], /Card 53, AC, is there twice/],
  ])('that is wrong says which card: %#', (cards, message) => {
    expect(() => parseDeck(cards.join(' '))).toThrow(message);
    expect(() => deal(cards)).toThrow(message);
  });

  test('is 52 distinct cards or a CanfieldError, whatever is given', () => {
    forAll(400, [fc.oneof(damaged(text), fc.string({ unit: 'binary' })), anyValue], (written, value) => {
      const cards = readsOrRefuses(() => parseDeck(written));
      if (cards) expect(cards.toSorted()).toEqual(deck.toSorted());
      expect(() => deal(value)).toThrow(CanfieldError);
      expect(() => deal(deck.with(7, value))).toThrow(CanfieldError);
    });
  });
});

describe('rules', () => {
  test('that are left out are the standard ones', () => {
    const standard = { draw: 3, redeals: 'unlimited', autoPlay: 'base', buildOnBase: 'allow' };
    expect(completeRules()).toEqual(standard);
    expect(completeRules({ redeals: 0, draw: undefined })).toEqual({ ...standard, redeals: 0 });
  });

  test.each([
    [{ draw: 2 }, /draw must be 3 or 1, not 2/],
    [{ redeals: -1 }, /redeals must be .*not -1/],
    [{ redeals: 1.5 }, /not 1.5/],
    [{ autoplay: 'off' }, /no rule "autoplay"/],
  ])('%j are refused by name', (rules, message) => expect(() => deal(shuffle(1), rules)).toThrow(message));

  test('are complete or a CanfieldError, whatever is given', () => {
    forAll(300, [fc.constantFrom(...RULE_NAMES), anyValue], (name, value) => {
      for (const given of [value, { [name]: value }]) {
        const rules = readsOrRefuses(() => completeRules(given));
        if (rules) expect(Object.keys(rules).slice(0, 4)).toEqual(['draw', 'redeals', 'autoPlay', 'buildOnBase']);
      }
    });
  });
});

describe('a position', () => {
  // Base rank Ace, with A♦ home and 2♦ to 5♦ in the columns.
  const sound = deal([...ORDERED_DECK], { autoPlay: 'off', redeals: 1 });

  test('comes back from JSON as a copy', () => {
    forAll(50, [anyPosition], (position) => {
      expect(validatePosition(JSON.parse(JSON.stringify(position)))).toEqual(position);
      expect(validatePosition(position).stock).not.toBe(position.stock);
    });
  });

  test.each([
    [{ base: '1' }, /base must be/],
    [{ base: '2' }, /foundation-1 has AD where 2D belongs/],
    [{ redealsUsed: 2 }, /redealsUsed cannot be 2 when redeals is 1/],
    [{ waste: ['2D'] }, /2D is there twice/],
    [{ waste: ['2d'] }, /"2d" in waste is not a card/],
    [{ reserve: sound.reserve.slice(1) }, /missing: AC/],
    [{ columns: sound.columns.slice(1) }, /columns must be a list of 4/],
    [{ columns: [['3D', '2D'], [], ['4D'], ['5D']] }, /2D may not lie on 3D in column-1/],
    [{ waste: ['2D'], columns: sound.columns.with(0, []) }, /pending: KC from reserve to column-1/],
    [{ rules: { autoPlay: 'base' } }, /pending: 2D from column-1 to foundation-1/],
  ])('with a fault names it: %#', (fault, message) => {
    expect(() => validatePosition({ ...sound, ...fault })).toThrow(message);
  });

  test('is valid or a CanfieldError, whatever is given for it or for a part of it', () => {
    forAll(400, [fc.constantFrom(...Object.keys(sound)), anyValue], (name, value) => {
      expect(() => validatePosition(value)).toThrow(CanfieldError);
      expect(() => validatePosition({ ...sound, columns: sound.columns.with(2, value) })).toThrow(CanfieldError);
      readsOrRefuses(() => validatePosition({ ...sound, [name]: value }));
    });
  });
});
