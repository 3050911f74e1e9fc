import fc from 'fast-check';
import { expect, test } from 'vitest';
import { anyValue, forAll, readsOrRefuses } from '../engine/testing/arbitraries.js';
import { DEFAULT_SETTINGS, readSetting } from './settings.js';

test.each([
  ['draw', ' 1 ', 1],
  ['draw', '１', 1],
  ['draw', '', 3],
  ['redeals', '0', 0],
  ['redeals', 12, 12],
  ['redeals', 'Unlimited', 'unlimited'],
  ['autoPlay', 'OFF', 'off'],
  ['winnable', '', true],
  ['winnable', 'winnable', true],
  ['winnable', 'false', false],
  ['hints', false, 'off'],
  ['seed', 0, '0'],
  ['storageKey', ' ', null],
  ['suitColors', ' 4', 4],
  ['cardImages', ' /deck/%7Bcard%7D.svg\n', '/deck/{card}.svg'],
])('%s=%j is read as %j', (name, value, meaning) => expect(readSetting(name, value)).toBe(meaning));

test.each([
  ['draw', '2', /^draw="2" .* 3, 1/],
  ['draw', '1abc', /"1abc"/],
  ['redeals', '-1', /^redeals="-1" .* unlimited, or a whole number/],
  ['redeals', '1.5', /"1.5"/],
  ['redeals', '9'.repeat(20), /whole number/],
  ['autoPlay', 'some', /^auto-play="some" .* base, all, off/],
  ['seed', 'x'.repeat(257), /256 characters/],
  ['cardImages', '/deck/AS.svg', /an address with {card} in it/],
  ['deal', 'AS 1S', /Card 2, "1S", is not a card/],
])('%s is refused with its value and what it accepts: %#', (name, value, message) => {
  expect(() => readSetting(name, value)).toThrow(message);
});

test('nothing means the default', () => {
  for (const [name, standard] of Object.entries(DEFAULT_SETTINGS)) {
    expect([readSetting(name, null), readSetting(name, undefined)]).toEqual([standard, standard]);
  }
});

test('whatever is given is a value that reads back as itself, or a CanfieldError', () => {
  forAll(1500, [fc.constantFrom(...Object.keys(DEFAULT_SETTINGS)), anyValue], (name, value) => {
    const read = readsOrRefuses(() => readSetting(name, value));
    if (read !== undefined) expect(readSetting(name, read)).toBe(read);
  });
});
