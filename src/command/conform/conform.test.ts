import { AstBuilder, compile, GherkinClassicTokenMatcher, Parser } from '@cucumber/gherkin';
import { IdGenerator } from '@cucumber/messages';
import { describe, expect, test } from 'vitest';
import { engineChapters, makeCases, requestsIn } from '../../../tools/build/cases.js';
import { validatePosition, variants } from '../../engine.js';
import { RANKS } from '../../engine/cards.js';
import { DEFAULT_RULES, pickRules, RULE_NAMES } from '../../engine/rules.js';
import { conform, planFor } from './conform.js';
import { BOOK } from './failures/book-rules.js';
import { answer, rulesOf } from './protocol.js';
import { FAULTY_ENGINES, plainAnswer, unusualEngine } from './testing/faulty-engines.js';

const cases = await makeCases();

/** With its requests made once, for all the engines that are put to it. */
function readyPlan(rules) {
  const plan = planFor(cases, { rules, seed: 1 });
  for (const test of plan.suites.flatMap(({ tests }) => tests)) {
    const make = test.requests;
    let made;
    test.requests = () => {
      made ??= [...make()];
      return made;
    };
  }
  return plan;
}

const standard = readyPlan(DEFAULT_RULES);
const run = (engine, plan = standard) => conform(async (request) => engine(request), plan);
const requestsOf = (suites) => suites.flatMap(({ tests }) => tests).flatMap(({ requests }) => [...requests()]);

function linesOf(gherkin: string) {
  const newId = IdGenerator.incrementing();
  const document = new Parser(new AstBuilder(newId), new GherkinClassicTokenMatcher()).parse(`Feature: F\n${gherkin}`);
  return compile(document, '', newId)[0].steps.map(({ text, type, argument }) => {
    const rows = argument?.dataTable?.rows.slice(1).map(({ cells }) => cells.map(({ value }) => value));
    return { text, kind: type, docString: argument?.docString?.content, table: rows && { rows } };
  });
}

describe('the cases', () => {
  test('come from every chapter on the rules, with whole positions and all nine rules', () => {
    expect([...new Set(cases.map(({ chapter }) => chapter))]).toEqual(engineChapters().map(({ name }) => name));
    for (const { request, reply } of cases) {
      for (const { rules } of [request.position ?? request, reply.position ?? request.position]) {
        expect(Object.keys(rules)).toEqual(RULE_NAMES);
      }
      if (request.type === 'play') validatePosition(request.position);
    }
  });

  test('cannot be made from an example that is false', async () => {
    const lines = linesOf('Example: E\nGiven column 1 holds 10♠\nWhen I draw\nThen column 1 is empty');
    await expect(requestsIn(lines)).rejects.toThrow('Expected column-1 to be nothing');
  });
});

test('every rule that a failure can name is in the book', () => {
  const written = engineChapters().flatMap(({ name, rules }) => rules.map((rule) => [name, rule.name]));
  expect(written).toEqual(expect.arrayContaining(Object.values(BOOK)));
});

describe('the comparison', () => {
  test(
    'covers every base rank, long columns and runs, many redeals, the last cards of each pile, and wins',
    { tags: 'slow' },
    () => {
      const requests = requestsOf(standard.suites.filter(({ kind }) => kind === 'comparison'));
      const played = requests
        .filter(({ type }) => type === 'play')
        .map((each) => ({ before: each.position, ...answer(each) }));
      const legal = played.filter(({ refused }) => !refused);
      const basesOf = (some) => new Set(some.map(({ before }) => before.base)).size;
      const most = (measure) => Math.max(...legal.map(measure));
      expect(basesOf(legal.filter(({ won }) => won))).toBe(RANKS.length);
      expect(new Set(played.map(({ reason }) => reason).filter(Boolean)).size).toBe(9);
      expect(most(({ steps: [{ to }], position }) => position.columns[to.at(-1) - 1]?.length ?? 0)).toBeGreaterThan(20);
      expect(most(({ steps: [{ to, cards }] }) => (to.startsWith('column') ? cards.length : 0))).toBeGreaterThan(13);
      expect(most(({ steps: [{ to }], before }) => (to === 'stock' ? before.redealsUsed : 0))).toBeGreaterThan(255);
      for (const pile of ['reserve', 'stock', 'waste']) {
        expect(basesOf(legal.filter(({ before, position }) => before[pile].length && !position[pile].length))).toBe(
          RANKS.length,
        );
      }
    },
  );

  test.each([
    ['no auto-play', pickRules({ autoPlay: 'off' }), 'House rules'],
    ['Storehouse', pickRules(variants.storehouse), 'Starting with the twos'],
  ])('under %s asks only about valid positions with those rules', { tags: 'slow' }, (_, rules, chapter) => {
    const { suites } = readyPlan(rules);
    const requests = requestsOf(suites);
    expect(new Set(requests.map((request) => JSON.stringify(rulesOf(request))))).toEqual(
      new Set([JSON.stringify(rules)]),
    );
    for (const position of new Set(requests.flatMap(({ position }) => position ?? []))) validatePosition(position);
    expect(suites.map(({ name }) => name)).toContain(chapter);
    expect(suites.map(({ name }) => name)).not.toContain('The open reserve');
  });
});

test(
  'an engine may keep its foundations in any order, and give as much or as little as it likes',
  { tags: 'slow' },
  async () => {
    expect(await run(unusualEngine, readyPlan('all'))).toMatchObject({ status: 'passed', failures: [] });
  },
);

describe('an engine fails, with one cause and a short example that is true of ours, if it', { tags: 'slow' }, () => {
  test.each(Object.entries(FAULTY_ENGINES))('%s', async (_, [rule, engine]) => {
    const { status, failures } = await run(engine);
    expect([status, ...failures.map((failure) => [failure.chapter, failure.rule])]).toEqual(['failed', rule]);
    const [{ gherkin, request }] = failures;
    expect(linesOf(gherkin).length).toBeLessThan(12);
    expect(await requestsIn(linesOf(gherkin))).toEqual([request]);
  });
});

test('two mistakes are two failures', { tags: 'slow' }, async () => {
  const [[firstRule, first], [secondRule, second]] = ['ignores colour', 'stops after five redeals'].map(
    (name) => FAULTY_ENGINES[name],
  );
  const { failures } = await run((request) => (request.move?.type === 'play' ? first(request) : second(request)));
  expect(failures.map(({ chapter, rule }) => [chapter, rule])).toEqual([firstRule, secondRule]);
});

test('a failure is shrunk to its threshold', async () => {
  const { failures } = await run(FAULTY_ENGINES['stops after five redeals'][1], { ...standard, bail: true });
  expect(failures[0].gherkin).toMatch(
    /I have used 5 redeals\n.*waste holds \S+\n.*every other card is home\n.*When I draw/,
  );
});

test('a reply of any shape is a failure, and no crash', async () => {
  const odd = [
    {},
    { columns: [1, 2, 3, 4], foundations: [null] },
    { columns: [[], [], [], [{}]], foundations: 7, stock: 'AS' },
  ];
  for (const changes of odd) {
    const engine = (request) => ({ ...plainAnswer(request), position: changes });
    expect((await run(engine, { ...standard, bail: true })).status).toBe('failed');
  }
});
