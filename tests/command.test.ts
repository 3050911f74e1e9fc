// The built command, with engines that are real processes.
import { execFile } from 'node:child_process';
import { describe, expect, test } from 'vitest';
import { answer } from '../src/command/conform/protocol.js';
import { snippets } from './support/snippets.js';

function conform(...args: string[]): Promise<{ status: number; stdout: string; stderr: string }> {
  return new Promise((done) => {
    execFile(process.execPath, ['dist/command.js', 'conform', ...args], (error, stdout, stderr) =>
      done({ status: Number(error?.code ?? 0), stdout, stderr }),
    );
  });
}

const script = (source: string) => ['--', process.execPath, '--input-type=module', '--eval', source];

/** Our engine, with a statement that may change its `reply`. */
const engineWith = (statement: string) =>
  script(`
    import { createInterface } from 'node:readline';
    import { deal, isWon, play } from 'canfield-game/engine';
    for await (const line of createInterface({ input: process.stdin })) {
      const request = JSON.parse(line);
      const position = request.deck ? deal(request.deck, request.rules) : play(request.position, request.move).position;
      let reply = position ? { position, won: isWon(position) } : { refused: true };
      ${statement};
      console.log(JSON.stringify(reply));
    }`);

const NO_KING_ON_ACE = engineWith(`
  const { card = '', to } = request.move ?? {};
  if (card[0] === 'K' && request.position.columns[to.at(-1) - 1]?.length) reply = { refused: true }`);

test('a right engine passes under the chosen rules, even if it never exits', { tags: 'slow' }, async () => {
  const engine = engineWith(`
    const { draw, redeals, autoPlay } = request.rules ?? request.position.rules;
    if ([draw, redeals, autoPlay].join() !== '3,2,off') process.exit(1);
    globalThis.timer ??= setInterval(() => {}, 1000)`);
  const { status, stdout, stderr } = await conform('--variant', 'rainfall', '--rules', 'draw:3', ...engine);
  expect([status, stderr]).toEqual([0, '']);
  expect(stdout).toMatch(/✓ Columns and runs +\d+ examples.*✓ Built positions.*The engine passes/s);
});

test('a wrong engine gets the report that the manual shows', { tags: 'slow' }, async () => {
  const { status, stdout } = await conform(...NO_KING_ON_ACE);
  expect(status).toBe(1);
  expect(stdout).toMatch(/✗ Wrap-around +\d+ examples, \d+ failed: see 1\n/);
  expect(stdout).toContain(snippets('docs/conform.md', 'Read a failure')[0].split('…')[0]);
});

test('the reports for programs have the same failure', async () => {
  const [json, junit] = await Promise.all(
    ['json', 'junit'].map((format) => conform('--bail', '--report', format, ...NO_KING_ON_ACE)),
  );
  const { status, suites, failures } = JSON.parse(json.stdout);
  expect([json.status, junit.status, status]).toEqual([1, 1, 'failed']);
  expect(failures).toMatchObject([{ rule: 'In a column a King goes on an Ace', received: { refused: true } }]);
  expect(suites.at(-1).tests.at(-1).failures).toEqual([0]);
  expect(junit.stdout).toContain(`tests="${suites.flatMap(({ tests }) => tests).length}" failures="1" errors="0">`);
  expect(junit.stdout).toMatch(/<failure message="In a column a King goes on an Ace.*&#34;type&#34;/s);
});

test('the manual’s request wins', () => {
  expect(answer(JSON.parse(snippets('docs/conform.md', 'Connect your engine')[0])).won).toBe(true);
});

describe('the status is 2, and the message names the cause,', () => {
  test.each([
    ['if there is no such program', ['--', 'no-such-engine'], /"no-such-engine" cannot be started: there is no such/],
    ['if it is not executable', ['--', './README.md'], /cannot be started: it is not executable/],
    ['if it crashes', engineWith('if (request.move) throw new Error("Ouch")'), /status 1.*Error: Ouch.*"type":"play"/s],
    ['if it ends at once', script(''), /exited with status 0 before it replied.\nIt printed nothing/],
    ['if it hangs', ['--timeout', '0.2', ...script('setInterval(() => {}, 1000)')], /no reply within 0.2 s.*flush/],
    ['if it prints a greeting', script('console.log("Hello")'), /not a reply.*stdout:\n {2}Hello/s],
    ['if it prints other JSON', engineWith('reply = { ok: true }'), /not a reply.*\{"ok":true\}/s],
    ['if it replies twice', script('console.log(\'{"refused":true}\\n\'.repeat(2))'), /more than one reply/],
    ['if its line has no end', script('process.stdout.write("x".repeat(2e6))'), /does not end.*x{200}…\n/s],
    ['if no engine is named', [], /missing required argument.*For example/s],
    ['if a rule is unknown', ['--rules', 'colour:red', '--', 'x'], /There is no rule "colour"; the rules are draw/],
    ['if a rule has no value', ['--rules', 'draw=1', '--', 'x'], /name:value/],
    ['if a variant is unknown', ['--variant', 'klondike', '--', 'x'], /canfield, traditional/],
  ])('%s', async (_, args, message) => {
    const { status, stderr } = await conform(...args);
    expect(stderr).toMatch(message);
    expect(status).toBe(2);
  });
});
