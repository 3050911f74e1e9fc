import { formatRules } from '../../../engine/rules.js';
import type { Failure, Result, SuiteResult } from '../result.js';

const MOST_EXAMPLES_NAMED = 3;

const counted = (count: number, noun: string): string =>
  `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;
const indent = (text: string): string => text.replace(/^(?=.)/gm, '   ');
const requestsIn = ({ tests }: SuiteResult): number => tests.reduce((sum, { requests }) => sum + requests, 0);

function nameRules(rules: Result['rules']): string {
  if (rules === 'all') return 'all rules';
  return formatRules(rules) || 'the standard rules';
}

function formatSuite(suite: SuiteResult, width: number): string {
  const { name, kind, tests } = suite;
  const failing = tests.filter(({ failures }) => failures.length);
  const size = kind === 'chapter' ? counted(tests.length, 'example') : counted(requestsIn(suite), 'request');
  if (!failing.length) return `✓ ${name.padEnd(width)}  ${size}`;
  const numbers = [...new Set(failing.flatMap(({ failures }) => failures))].sort((one, other) => one - other);
  const share = kind === 'chapter' ? `, ${failing.length} failed` : '';
  return `✗ ${name.padEnd(width)}  ${size}${share}: see ${numbers.map((index) => index + 1).join(', ')}`;
}

export const titleOf = ({ chapter, rule }: Failure): string => `${rule} (${chapter})`;

export const formatCase = ({ gherkin, differences, request }: Failure): string =>
  [
    gherkin,
    '',
    ...differences.flatMap(({ expected, received }) => [`Expected: ${expected}`, `Received: ${received}`]),
    `Request:  ${JSON.stringify(request)}`,
  ].join('\n');

function formatFailure(failure: Failure, index: number, suites: SuiteResult[]): string {
  const examples = suites
    .flatMap(({ kind, tests }) => (kind === 'chapter' ? tests : []))
    .filter(({ failures }) => failures.includes(index))
    .map(({ name }) => `- ${name}`);
  const more = examples.splice(MOST_EXAMPLES_NAMED).length;
  const replies =
    failure.wrongReplies === 1 ? '1 wrong reply' : `${failure.wrongReplies.toLocaleString('en')} wrong replies`;
  const seen = [`This explains ${replies}${examples.length ? ', and these failed examples:' : '.'}`, ...examples];
  if (more) seen.push(`- and ${more} more`);
  return [`${index + 1}. Broken rule: ${titleOf(failure)}`, ...[formatCase(failure), seen.join('\n')].map(indent)].join(
    '\n\n',
  );
}

function verdictOf({ status, suites, failures, rules }: Result): string {
  if (status === 'untested') return 'The engine could not be tested.';
  const requests = suites.reduce((sum, suite) => sum + requestsIn(suite), 0);
  const scope = `${counted(requests, 'request')} under ${nameRules(rules)}`;
  return status === 'passed'
    ? `The engine passes: ${scope}.`
    : `The engine fails: ${counted(failures.length, 'cause')} in ${scope}.`;
}

export function formatText(result: Result): string {
  const { suites, failures } = result;
  const width = Math.max(...suites.map(({ name }) => name.length));
  const section = (heading: string, kind: SuiteResult['kind']): string[] => {
    const lines = suites.filter((suite) => suite.kind === kind).map((suite) => `  ${formatSuite(suite, width)}`);
    return lines.length ? [[heading, ...lines].join('\n')] : [];
  };
  return [
    ...section('The rule book', 'chapter'),
    ...section(`Compared with our engine, seed ${result.seed}`, 'comparison'),
    ...failures.map((failure, index) => formatFailure(failure, index, suites)),
    verdictOf(result),
  ].join('\n\n');
}
