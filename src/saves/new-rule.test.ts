// A later release adds a row to the table of rules. All that was written before it must still open.
import { beforeAll, expect, test } from 'vitest';
import { deal, shuffle } from '../engine.js';
import { RULE_NAMES, RULES } from '../engine/rules.js';
import { FakeDevice, openPage } from '../game/testing/page.js';
import { runToEnd } from '../base/slices.js';
import { parseSave } from './read.js';
import { createSave } from './write.js';

const RELEASED_RULES = { draw: 1, redeals: 2, autoPlay: 'base', buildOnBase: 'allow' };
const saveUnder = (rules) => createSave(deal(shuffle(1), rules));
const rulesOf = (text) => runToEnd(parseSave(text)).origin.start.rules;
const before = saveUnder(RELEASED_RULES);

beforeAll(() => {
  RULES.jokers = { values: ['none', 'wild'] };
  RULE_NAMES.push('jokers');
});

test('an earlier save opens under the new rule’s default, and is written again as it was', () => {
  expect(rulesOf(before)).toEqual(RELEASED_RULES);
  expect(saveUnder(rulesOf(before))).toBe(before);
  expect(before).toMatch(/^canfield=1;rules=1,2,base,allow;/);
});

test('a game that uses the new rule is version 2, which names its rules and leaves out the defaults', () => {
  const text = saveUnder({ draw: 1, jokers: 'wild' });
  expect(text).toMatch(/^canfield=2;rules=draw:1,jokers:wild;/);
  expect(rulesOf(text)).toMatchObject({ draw: 1, redeals: 'unlimited', jokers: 'wild' });
  expect(() => rulesOf(text.replace('jokers', 'tarots'))).toThrow('this release has no rule "tarots"');
});

test('an earlier result counts with those under the new rule’s default', async () => {
  const stored = (rules) => JSON.stringify({ version: 1, outcome: 'won', rules, moves: 9, elapsedMs: 9, endedAt: 9 });
  const device = new FakeDevice({
    'canfield-game:k:result:old': stored(RELEASED_RULES),
    'canfield-game:k:result:new': stored({ ...RELEASED_RULES, jokers: 'none' }),
    'canfield-game:k:result:wild': stored({ ...RELEASED_RULES, jokers: 'wild' }),
  });
  const page = await openPage({ storageKey: 'k' }, device);
  expect(await page.tally()).toBe('2/2 1/1');
});
