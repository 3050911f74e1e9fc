// A later release adds a row to the table of rules. All that was written before it must still open.
import { beforeAll, expect, test } from 'vitest';
import { deal, shuffle } from '../engine.js';
import { RULE_NAMES, RULES } from '../engine/rules.js';
import { Records } from '../records/records.js';
import { runToEnd } from '../solver/solve.js';
import { FakeStorage } from '../session/testing/page.js';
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

test('an earlier result counts with those under the new rule’s default', () => {
  const result = { outcome: 'won', rules: RELEASED_RULES, moves: 9, elapsedMs: 9, endedAt: 9 };
  const storage = new FakeStorage({ 'canfield-game:k:result:old': JSON.stringify({ version: 1, ...result }) });
  const records = new Records('k', { storage: () => storage, report: expect.fail });
  records.results.add('new', { ...result, rules: { ...RELEASED_RULES, jokers: 'none' } });
  records.results.add('wild', { ...result, rules: { ...RELEASED_RULES, jokers: 'wild' } });
  expect(records.results.statistics().map(({ won }) => won)).toEqual([2, 1]);
});
