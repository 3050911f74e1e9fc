import type { Failure, Result, SuiteResult, TestResult } from '../result.js';
import { formatCase, titleOf } from './text.js';

/** XML cannot hold most control characters at all, and an engine's output may have any. */
const escape = (text: string): string =>
  text
    .replace(/(?![\n\t])[\p{Cc}\p{Cs}\ufffe\uffff]/gu, '\ufffd')
    .replace(/[<>&"]/g, (sign) => `&#${sign.charCodeAt(0)};`);

function element(name: string, attributes: Record<string, string | number>, children: string[] = []): string {
  const written = Object.entries(attributes).map(([key, value]) => ` ${key}="${escape(String(value))}"`);
  const start = `<${name}${written.join('')}`;
  return children.length ? [`${start}>`, ...children, `</${name}>`].join('\n') : `${start}/>`;
}

const countsOf = (tests: TestResult[]): { tests: number; failures: number } => ({
  tests: tests.length,
  failures: tests.filter(({ failures }) => failures.length).length,
});

function failureElement(failures: Failure[]): string[] {
  const text = failures.map((failure) => escape(`${titleOf(failure)}\n\n${formatCase(failure)}`));
  return failures.length ? [element('failure', { message: failures.map(titleOf).join('; ') }, text)] : [];
}

export function formatJunit({ suites, failures, error }: Result): string {
  const suiteElement = ({ name: classname, tests }: SuiteResult): string => {
    const cases = tests.map((test) =>
      element(
        'testcase',
        { classname, name: test.name },
        failureElement(test.failures.map((index) => failures[index])),
      ),
    );
    return element('testsuite', { name: classname, ...countsOf(tests), errors: 0 }, cases);
  };
  const children = suites.map(suiteElement);
  if (error) {
    const fault = element('error', { message: error.split('\n')[0] }, [escape(error)]);
    const test = element('testcase', { classname: 'The engine', name: 'It replies to every request' }, [fault]);
    children.push(element('testsuite', { name: 'The engine', tests: 1, failures: 0, errors: 1 }, [test]));
  }
  const [counts, errors] = [countsOf(suites.flatMap(({ tests }) => tests)), error ? 1 : 0];
  const totals = { name: 'canfield-game conform', ...counts, tests: counts.tests + errors, errors };
  return `<?xml version="1.0" encoding="UTF-8"?>\n${element('testsuites', totals, children)}`;
}
