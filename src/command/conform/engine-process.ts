import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import { constants } from 'node:os';
import { setTimeout as delay } from 'node:timers/promises';
import { stripVTControlCharacters } from 'node:util';
import { isList, isObject } from '../../base/checks.js';
import { CanfieldError } from '../../base/errors.js';
import type { Received, Request } from './protocol.js';

/** The engine cannot be tested any further. */
export class EngineError extends Error {}

const LONGEST_LINE = 1_000_000;
const [QUOTED_LINES, QUOTED_WIDTH, KEPT_LENGTH] = [12, 200, 20_000];
/** For an engine to end by itself, and for its last words to arrive. */
const GRACE_MS = 500;
/** In a process group, a wrapper such as `npm start` ends together with the engine that it started. */
const HAS_GROUPS = process.platform !== 'win32';
const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
const START_FAULTS: Record<string, string> = {
  ENOENT: 'there is no such program. Give the program and each of its arguments as separate words',
  EACCES: 'it is not executable. To run a script, name its interpreter first',
};

const exitOnSignal = (signal: NodeJS.Signals): never => process.exit(128 + constants.signals[signal]);

function quoteOutput(stream: string, text: string, count: number): string[] {
  const lines = stripVTControlCharacters(text).trimEnd().split(/\r?\n/).slice(-count);
  const quoted = lines.map((line) => `  ${line.length > QUOTED_WIDTH ? `${line.slice(0, QUOTED_WIDTH)}…` : line}`);
  return text.trim() ? [`Its last output on ${stream}:`, ...quoted] : [];
}

function parseReply(line: string): Received | undefined {
  try {
    const reply: unknown = JSON.parse(line);
    const isReply =
      isObject(reply) && (reply.refused === true || (isObject(reply.position) && !isList(reply.position)));
    return isReply ? reply : undefined;
  } catch {
    return undefined;
  }
}

/** Another engine, as a child process that is asked one request at a time. */
export class EngineProcess {
  readonly #child: ChildProcessWithoutNullStreams;
  readonly #closed: Promise<unknown>;
  #waiting?: { resolve(reply: Received): void; reject(error: EngineError): void };
  #request?: Request;
  #error?: EngineError;
  #lastLine = '';
  #unfinishedLine = '';
  #stderr = '';

  constructor(
    [program, ...args]: string[],
    private readonly timeoutSeconds: number,
  ) {
    if (!program) throw new CanfieldError('The command that starts the engine is empty.');
    const child = spawn(program, args, { detached: HAS_GROUPS });
    this.#child = child;
    this.#closed = new Promise((closed) => child.on('close', closed));
    child.on('error', ({ code = '', message }: NodeJS.ErrnoException) => {
      this.#error ??= new EngineError(`The engine "${program}" cannot be started: ${START_FAULTS[code] ?? message}.`);
      this.#waiting?.reject(this.#error);
    });
    child.on('exit', (status, signal) => {
      const how = signal ? `was ended by ${signal}` : `exited with status ${status}`;
      void this.#lastWords().then(() => this.#fail(`The engine ${how} before it replied.`));
    });
    // A broken pipe means that the engine has ended, which `exit` tells better.
    child.stdin.on('error', () => {});
    child.stdout.setEncoding('utf8').on('data', (text: string) => this.#read(text));
    child.stderr.setEncoding('utf8').on('data', (text: string) => {
      this.#stderr = (this.#stderr + text).slice(-KEPT_LENGTH);
    });
    process.on('exit', this.#kill);
    for (const signal of SIGNALS) process.on(signal, exitOnSignal);
  }

  /** Rejects with an `EngineError` if no reply comes. */
  ask(request: Request): Promise<Received> {
    if (this.#error) return Promise.reject(this.#error);
    this.#request = request;
    const timer = setTimeout(() => {
      this.#fail(
        `The engine gave no reply within ${this.timeoutSeconds} s. It must end each reply with a newline, and flush ` +
          'its output. If it is only slow, raise --timeout.',
      );
    }, this.timeoutSeconds * 1000);
    return new Promise<Received>((resolve, reject) => {
      this.#waiting = { resolve, reject };
      this.#child.stdin.write(`${JSON.stringify(request)}\n`);
    }).finally(() => clearTimeout(timer));
  }

  /** Ends the engine's input, and then the engine if it stays. */
  async close(): Promise<void> {
    const { stdin, stdout, stderr } = this.#child;
    stdin.end();
    if (!this.#error) await this.#lastWords();
    this.#kill();
    for (const stream of [stdin, stdout, stderr]) stream.destroy();
    process.off('exit', this.#kill);
    for (const signal of SIGNALS) process.off(signal, exitOnSignal);
  }

  readonly #kill = (): void => {
    const { pid } = this.#child;
    try {
      if (pid) process.kill(HAS_GROUPS ? -pid : pid, 'SIGKILL');
    } catch {
      // It has ended already.
    }
  };

  #lastWords(): Promise<unknown> {
    return Promise.race([this.#closed, delay(GRACE_MS, undefined, { ref: false })]);
  }

  #read(text: string): void {
    if (this.#error) return;
    const lines = (this.#unfinishedLine + text).split('\n');
    this.#unfinishedLine = lines.pop() ?? '';
    for (const line of lines) if (line.trim()) this.#take(line.trim());
    if (this.#unfinishedLine.length > LONGEST_LINE) this.#fail('The engine printed a line that does not end.');
  }

  #take(line: string): void {
    this.#lastLine = line;
    const reply = parseReply(line);
    if (!reply) {
      return this.#fail(
        'The engine printed something that is not a reply. A reply is one line of JSON, with "position" or ' +
          '"refused":true. Print anything else to stderr.',
      );
    }
    if (!this.#waiting) return this.#fail('The engine gave more than one reply to a request.');
    this.#waiting.resolve(reply);
    this.#waiting = undefined;
  }

  #fail(fault: string): void {
    const output = [
      ...quoteOutput('stdout', `${this.#lastLine}\n${this.#unfinishedLine}`.trim(), 2),
      ...quoteOutput('stderr', this.#stderr, QUOTED_LINES),
    ];
    const request = ['The last request:', `  ${JSON.stringify(this.#request)}`];
    this.#error ??= new EngineError(
      [fault, ...(output.length ? output : ['It printed nothing.']), ...request].join('\n'),
    );
    this.#waiting?.reject(this.#error);
  }
}
