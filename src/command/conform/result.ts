// What a run found. `--report json` prints it as it is.
import type { Rules } from '../../engine/rules.js';
import type { Received, Reply, Request } from './protocol.js';

/** An example of the book, a game, or a batch of positions. */
export interface TestResult {
  name: string;
  requests: number;
  /** Its failures, by their places in the result's `failures`. */
  failures: number[];
}

/** A chapter of the book, or one kind of comparison with our engine. */
export interface SuiteResult {
  name: string;
  kind: 'chapter' | 'comparison';
  tests: TestResult[];
}

/** All the wrong replies that have one cause, told by the smallest case of it. */
export interface Failure {
  chapter: string;
  rule: string;
  gherkin: string;
  differences: { expected: string; received: string }[];
  request: Request;
  expected: Reply;
  received: Received;
  wrongReplies: number;
}

export interface Result {
  status: 'passed' | 'failed' | 'untested';
  rules: Required<Rules> | 'all';
  seed: number;
  suites: SuiteResult[];
  failures: Failure[];
  /** Why the engine could not be tested to the end. */
  error?: string;
}
