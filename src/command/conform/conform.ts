// One run: ask every request, then explain the wrong replies.
import { compare } from './compare.js';
import { EngineError } from './engine-process.js';
import { explain } from './failures/explain.js';
import type { Mismatch } from './failures/mismatch.js';
import { answer, type Ask, type Case, type Received, type Request } from './protocol.js';
import type { Failure, Result, SuiteResult, TestResult } from './result.js';
import { bookSuites } from './trials/book.js';
import { dealSuite, gameSuite } from './trials/games.js';
import { positionSuite } from './trials/positions.js';
import { rankSuite } from './trials/ranks.js';
import type { Scope, Suite } from './trials/suite.js';

export interface Plan extends Scope {
  suites: Suite[];
  bail?: boolean;
  onProgress?(name: string, share: number): void;
}

export function planFor(cases: Case[], scope: Scope): Plan {
  const comparisons = [dealSuite, rankSuite, gameSuite, positionSuite].map((suiteOf) => suiteOf(scope));
  return { ...scope, suites: [...bookSuites(cases, scope.rules), ...comparisons] };
}

/** What has been found so far, which is still told if the engine breaks down. */
interface Findings {
  suites: SuiteResult[];
  mismatches: Map<Mismatch, TestResult>;
}

async function askAll(ask: Ask, plan: Plan, { suites, mismatches }: Findings): Promise<void> {
  // The book's examples take no time beside the comparisons.
  const total = plan.suites.flatMap(({ kind, tests }) => (kind === 'comparison' ? tests : [])).length;
  let done = 0;
  for (const suite of plan.suites) {
    const tests: TestResult[] = [];
    suites.push({ ...suite, tests });
    for (const { name, requests } of suite.tests) {
      const test: TestResult = { name, requests: 0, failures: [] };
      tests.push(test);
      for (const request of requests()) {
        const [expected, received] = [answer(request), await ask(request)];
        test.requests++;
        const differences = compare(request, expected, received);
        if (!differences.length) continue;
        mismatches.set({ request, expected, received, differences }, test);
        if (plan.bail) return;
      }
      if (suite.kind === 'comparison') plan.onProgress?.(suite.name, ++done / total);
    }
  }
}

export async function conform(engine: Ask, plan: Plan): Promise<Result> {
  const findings: Findings = { suites: [], mismatches: new Map() };
  let error: string | undefined;
  const noteBreakdown = (thrown: unknown): undefined => {
    if (!(thrown instanceof EngineError)) throw thrown;
    error ??= thrown.message;
  };
  await askAll(engine, plan, findings).catch(noteBreakdown);

  plan.onProgress?.('Shrinking the failures', 1);
  const failures: Failure[] = [];
  const askIfRunning = async (request: Request): Promise<Received | undefined> =>
    error ? undefined : engine(request).catch(noteBreakdown);
  for (const { failure, mismatches } of await explain([...findings.mismatches.keys()], askIfRunning, plan.rules)) {
    const tests = new Set(mismatches.map((mismatch) => findings.mismatches.get(mismatch)));
    for (const test of tests) test?.failures.push(failures.length);
    failures.push(failure);
  }
  const verdict = failures.length ? 'failed' : 'passed';
  const { rules, seed } = plan;
  // A test that got no reply has neither passed nor failed.
  const answered = findings.suites.map((suite) => ({
    ...suite,
    tests: suite.tests.filter(({ requests }) => requests),
  }));
  const suites = answered.filter(({ tests }) => tests.length);
  return { status: error ? 'untested' : verdict, rules, seed, suites, failures, error };
}
