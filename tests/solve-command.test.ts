// The built `canfield-game solve`.
import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { formatTally } from '../src/command/solve/report.js';
import { createSave, deal, formatPosition, isWon, play, shuffle, variants } from '../src/engine.js';

const solve = (args: string[], input = '') =>
  spawnSync(process.execPath, ['dist/command.js', 'solve', ...args], { input, encoding: 'utf8' });

const objectsIn = (stdout: string) =>
  stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
const wins = (start, moves) => isWon(moves.reduce((position, move) => play(position, move).position, start));

test('each line gets its answer in order, under the rules given, and a bad one stops no other', () => {
  const [deck, rules] = [shuffle(10), { draw: 1 } as const];
  const lines = [
    '\ufeff10',
    deck.join(', ').toLowerCase(),
    '',
    deck.slice(1).join(' '),
    formatPosition(deal(deck, rules)),
    createSave(deal(deck)),
    'https://example.com/?seed=10&draw=1',
    'base: A; columns: TS / JS / QS / KS; reserve: 2? 7S; home: KC KD KH 6S',
    '7H',
  ];
  const { status, stdout, stderr } = solve(['--json', '--rules', 'draw:1'], lines.join('\r\n'));
  const [seed, typed, short, position, save, link, unknown, lone] = objectsIn(stdout);
  for (const { verdict, moves } of [seed, typed, position, link]) {
    expect([verdict, wins(deal(deck, rules), moves)]).toEqual(['winnable', true]);
  }
  expect(save).toEqual({ verdict: 'unwinnable', moves: [] });
  expect(unknown).toEqual({ chance: 0.5, moves: [{ type: 'play', card: '7S', to: 'foundation' }] });
  expect([short.error, lone.error]).toEqual([expect.stringContaining(`Missing: ${deck[0]}.`), expect.any(String)]);
  expect(stderr).toMatch(/^Line 4: .*\nLine 9: .*\n4 of 5 can be won: 80.0%.*unknown cards: 1.*not be read: 2/);
  expect(status).toBe(2);
});

test('one text is answered in words, or refused with its cause', () => {
  expect(solve(['4'])).toMatchObject({ status: 0, stdout: 'Seed "4": cannot be won.\n', stderr: '' });
  expect(solve(['12?', '7H'])).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining('13, not 52') });
});

test('a search that is given too little time is undecided', () => {
  const { stdout } = solve(['--json', '--timeout', '0.000001', createSave(deal(shuffle(1), variants.rainbow))]);
  expect(objectsIn(stdout)).toEqual([{ verdict: 'unknown', moves: [] }]);
});

test('the interval is Wilson’s, and widens by the undecided', () => {
  const tally = { winnable: 81, unwinnable: 182, unknown: 0, chance: 0, error: 0 };
  expect(formatTally(tally)).toBe('81 of 263 can be won: 30.8% (95% interval 25.5% to 36.6%).');
  expect(formatTally({ ...tally, unwinnable: 0, unknown: 182 })).toContain('25.5% to 100.0%). Undecided: 182.');
});

test('a deal that only auto-play loses says so, and is won without it', () => {
  expect(solve(['6']).stdout).toContain('cannot be won with auto-play on, but can under --rules autoPlay:off');
  expect(solve(['--rules', 'autoPlay:off', '6']).stdout).toContain('can be won in');
});

test.each([
  [['package.json'], 'solve < package.json'],
  [['1', '2', '3'], 'lines of input'],
])('%j is not taken for one seed', (words, advice) => {
  expect(solve(words)).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining(advice) });
});
