import { readFileSync } from 'node:fs';
import { SingleBar } from 'cli-progress';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { addRuleOptions, chosenRules, type RuleOptions } from '../rule-options.js';
import { parseSeconds } from '../seconds.js';
import { conform, planFor } from './conform.js';
import { EngineProcess } from './engine-process.js';
import type { Case } from './protocol.js';
import { formatJunit } from './reports/junit.js';
import { formatText } from './reports/text.js';
import type { Result } from './result.js';

const REPORTS = {
  text: formatText,
  json: (result: Result): string => JSON.stringify(result, null, 2),
  junit: formatJunit,
};
const EXIT_STATUSES: Record<Result['status'], number> = { passed: 0, failed: 1, untested: 2 };

interface Options extends RuleOptions {
  allRules?: boolean;
  report: keyof typeof REPORTS;
  seed: number;
  timeout: number;
  bail?: boolean;
}

function parseSeed(text: string): number {
  if (!/^\d{1,9}$/.test(text)) throw new InvalidArgumentError('It must be a whole number of at most nine digits.');
  return Number(text);
}

async function run(command: string[], options: Options): Promise<void> {
  const cases = JSON.parse(readFileSync(new URL('cases.json', import.meta.url), 'utf8')) as Case[];
  const rules = options.allRules ? 'all' : chosenRules(options);
  const engine = new EngineProcess(command, options.timeout);
  // It writes to stderr, and only if that is a terminal.
  const bar = new SingleBar({ format: '{bar} {percentage}% {name}', clearOnComplete: true, linewrap: true });
  bar.start(1, 0, { name: 'Starting the engine' });
  const result = await conform((request) => engine.ask(request), {
    ...planFor(cases, { rules, seed: options.seed }),
    bail: options.bail,
    onProgress: (name, share) => bar.update(share, { name }),
  }).finally(() => {
    bar.stop();
    return engine.close();
  });
  console.log(REPORTS[options.report](result));
  if (result.error) console.error(result.error);
  process.exitCode = EXIT_STATUSES[result.status];
}

export function addConform(program: Command): void {
  const command = program
    .command('conform')
    .description('test a Canfield engine against the rule book')
    .usage('[options] -- <command...>')
    .argument('<command...>', 'starts the engine, which answers each line of JSON with a line of JSON')
    .passThroughOptions()
    .showHelpAfterError('For example: canfield-game conform --rules draw:1 -- python3 engine.py');
  addRuleOptions(command)
    .addOption(new Option('--all-rules', 'test every house rule and variant').conflicts(['variant', 'rules']))
    .addOption(new Option('--report <format>', 'what to print').choices(Object.keys(REPORTS)).default('text'))
    .option('--seed <number>', 'picks the games and positions', parseSeed, 1)
    .option('--timeout <seconds>', 'how long to wait for each reply', parseSeconds, 10)
    .option('--bail', 'stop at the first failure')
    .addHelpText(
      'after',
      `
Requests and replies:
  {"type":"deal","rules":{…},"deck":["2D",…]}  →  {"position":{…},"won":false}
  {"type":"play","position":{…},"move":{…}}    →  the same, or {"refused":true}

The status is 0 if the engine passes, 1 if it fails, and 2 if it could not be tested.
The package has the manual in docs/conform.md, and an engine to start from in docs/engine.py.`,
    )
    .action(run);
}
