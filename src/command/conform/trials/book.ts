import { groupBy } from '../../../base/lists.js';
import { changedRules, DEFAULT_RULES, type Rules, sameRules } from '../../../engine/rules.js';
import { compare } from '../compare.js';
import { answer, type Case, dealRequest, playRequest, type Request, rulesOf } from '../protocol.js';
import { isPossible } from './possible.js';
import type { Scope, Suite, Test } from './suite.js';

const under = (rules: Rules, request: Request): Request =>
  request.type === 'deal' ? dealRequest(request.deck, rules) : playRequest(request.position, request.move, rules);

/** Whether the house rules that the case sets are among these, and it comes out the same under them. */
function holdsUnder(rules: Rules, { request, reply }: Case): boolean {
  if (sameRules(rules, rulesOf(request))) return true;
  if (!sameRules(rules, { ...rules, ...changedRules(DEFAULT_RULES, rulesOf(request)) })) return false;
  const changed = under(rules, request);
  if (changed.type === 'play' && !isPossible(changed.position)) return false;
  return !compare(changed, answer(changed), { ...reply, stuck: undefined }).length;
}

function testOf(example: Case[], rules: Scope['rules']): Test[] {
  if (rules !== 'all' && !example.every((each) => holdsUnder(rules, each))) return [];
  const requests = example.map(({ request }) => (rules === 'all' ? request : under(rules, request)));
  return [{ name: `${example[0].rule}: ${example[0].example}`, requests: () => requests }];
}

/** A suite for each chapter, with the examples that apply to the rules. */
export function bookSuites(cases: Case[], rules: Scope['rules']): Suite[] {
  const suites = [...groupBy(cases, ({ chapter }) => chapter)].map(([name, own]): Suite => {
    const examples = groupBy(own, ({ rule, example }) => `${rule}\n${example}`);
    return { name, kind: 'chapter', tests: [...examples.values()].flatMap((example) => testOf(example, rules)) };
  });
  return suites.filter(({ tests }) => tests.length);
}
