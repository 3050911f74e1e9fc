// The rule book's own machinery. It needs no browser.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, describe, expect, test } from 'vitest';
import { EngineDriver } from '../features/drivers/engine.js';
import { Example, STEPS } from '../features/steps/index.js';
import { snippets } from './support/snippets.js';

const node = (args: string[], env = {}) =>
  spawnSync(process.execPath, args, { encoding: 'utf8', env: { ...process.env, ...env } });

describe('an example fails loudly', () => {
  const saying =
    (kind) =>
    (pattern, ...values) => [STEPS.find((step) => step.pattern === pattern), kind, values];
  const [given, when, then] = ['Context', 'Action', 'Outcome'].map(saying);
  const base = given('the base rank is {rank}', '7');
  const holds = (pile, cards) => given('{pile} holds {cards}', pile, cards.split(' '));
  const move = (card, to) => when('I move {card} to {destination}', card, to);
  const tenAndNine = [holds('column-1', 'TS'), holds('waste', '9H')];

  async function run(...steps) {
    const example = new Example(new EngineDriver());
    for (const step of steps) await example.run(...step);
    example.end();
  }

  test('but not if it is sound', async () => {
    const check = then('{pile} holds {cards}', 'column-1', ['TS', '9H']);
    await expect(run(...tenAndNine, move('9H', 'column-1'), check)).resolves.toBeUndefined();
  });

  test.each([
    ['it moves a card that it did not place', [...tenAndNine, move('9D', 'column-1')], /depends on 9D/],
    ['it builds on a column that it did not describe', [...tenAndNine, move('9H', 'column-2')], /depends on .., which/],
    [
      'filler goes home by itself',
      [
        base,
        given('the game is draw {int}', 1),
        holds('foundation-1', '7S'),
        holds('reserve', 'KD'),
        when('I draw {int} times', 46),
      ],
      /depends on [78]., which/,
    ],
    ['it asks whether filler is stuck', [...tenAndNine, then('the game goes on')], /must say where every card is/],
    ['it asks for a hint among filler', [...tenAndNine, when('I ask for a hint')], /must say where every card is/],
    ['any base rank would take one of its cards', [holds('waste', 'AS 3S 5S 7S 9S JS KS')], /must give the base rank/],
    ['a card of its own would go home at once', [base, holds('column-1', '7H')], /automatic move is pending: 7H/],
    ['its piles are not lawful', [holds('column-1', 'TS 9C')], /9C may not lie on TS/],
    ['it places a card twice', [holds('column-1', 'TS'), holds('column-2', 'TS')], /TS is there twice/],
    ['it describes a pile twice', [holds('column-1', 'TS'), holds('column-1', 'JS')], /column-1 twice/],
    ['the other cards have nowhere to go', [holds('stock', '2C'), holds('waste', '3C')], /no place for/],
    ['a move is refused unexpectedly', [...tenAndNine, move('9H', 'foundation')], /was refused/],
    [
      'a move that should be refused is not',
      [...tenAndNine, move('9H', 'column-1'), then('the move is refused because {reason}', 'card-covered')],
      /was allowed/,
    ],
    [
      'a move is refused for another reason',
      [...tenAndNine, move('9H', 'foundation'), then('the move is refused because {reason}', 'card-covered')],
      /Expected the reason/,
    ],
    ['it sets the table after play has begun', [when('I draw'), base], /cannot be used at this point/],
  ])('if %s', async (_, steps, message) => {
    await expect(run(...steps, when('the cards are dealt'))).rejects.toThrow(message);
  });
});

describe('a driver in a folder outside the project', () => {
  const folder = mkdtempSync(join(tmpdir(), 'canfield-driver-'));
  const [example] = snippets('docs/rules.md', 'Running it against another implementation');
  afterAll(() => rmSync(folder, { recursive: true }));

  function runWith(source, chapters, env = {}) {
    const driver = join(folder, 'driver.mjs');
    writeFileSync(driver, source.replace('canfield-game/engine', pathToFileURL('dist/engine.js').href));
    const cucumber = 'node_modules/@cucumber/cucumber/bin/cucumber.js';
    return node(
      [cucumber, '--world-parameters', JSON.stringify({ driver }), `features/rules/${chapters}-*.feature`],
      env,
    );
  }

  test('passes its chapters, as the manual gives it', () => {
    const { stdout, status } = runWith(example, '0[2-8]');
    expect(stdout).toMatch(/([1-9]\d+) scenarios \(.*?\1 passed/);
    expect(status).toBe(0);
  });

  test('fails if its game always draws one card', () => {
    const wrong = example.replace('play(positions.at(-1),', 'play({ ...positions.at(-1), rules: { draw: 1 } },');
    const { stdout, status } = runWith(wrong, '07');
    expect(stdout).toContain('The last card turned lies on top');
    expect(status).toBe(1);
  });

  test('is closed when a step times out, and the next example gets another', () => {
    const hangsOnce = `${example.replace('export default ', '')}
      let made = 0;
      export default function () {
        const number = ++made;
        const driver = { ...createDriver(), close: () => console.error('closed', number) };
        if (number === 1) driver.open = () => new Promise(() => {});
        return driver;
      }`;
    const { stdout, stderr } = runWith(hangsOnce, '05', { STEP_TIMEOUT_MS: '3000' });
    expect(stdout).toMatch(/scenarios \(\D*1 failed.* passed/);
    expect(stderr.match(/closed \d/g)).toEqual(['closed 1', 'closed 2']);
  });
});

test('the manual’s use of the engine prints what its comments say', () => {
  const [snippet] = snippets('docs/rules.md', 'The engine');
  const { stdout, stderr } = node([
    '--input-type=module',
    '--eval',
    snippet.replaceAll('console.log(', '((...all) => console.log(all.join(" ")))('),
  ]);
  expect(stderr).toBe('');
  expect(stdout.trim().split('\n')).toEqual(snippet.match(/(?<=; \/\/ ).*/g));
});
