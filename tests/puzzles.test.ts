// The set of puzzles, and what its page works out. It needs no browser; tests/full/puzzles-page.test.ts uses one.
import { createRequire } from 'node:module';
import { describe, expect, test } from 'vitest';
import { runToEnd } from '../src/base/slices.js';
import { shortestSolution } from '../src/coach/hints/solutions.js';
import * as engine from '../src/engine.js';
import { describe as describeFind, idOf } from '../tools/puzzles/choose.js';
import { puzzlesIn } from '../tools/puzzles/find.js';
import { playDeal } from '../tools/puzzles/players.js';
import { levelOf, missedIn, nextPuzzle, puzzleOfDay, solvedIn } from '../www/puzzles/progress.js';
import puzzles from '../www/puzzles/puzzles.json';
import { Results } from '../www/puzzles/results.js';
import { findIdea, THEMES, turnsOf } from '../www/puzzles/themes.js';
import { faultsOf } from './support/puzzle-proof.js';

const LEVELS = [1, 2, 3, 4, 5];

describe('the set', () => {
  test('is exported, and has a thousand puzzles, each named by what it is', () => {
    expect(createRequire(import.meta.url)('canfield-game/puzzles.json')).toEqual(puzzles);
    expect(new Set(puzzles.map(({ id }) => id)).size).toBe(puzzles.length);
    expect(puzzles.length).toBeGreaterThanOrEqual(1000);
    expect(puzzles.filter((puzzle) => puzzle.id !== idOf(puzzle))).toEqual([]);
    expect(Object.keys(puzzles[0])).toEqual(['id', 'level', 'theme', 'position', 'goal', 'maxMoves', 'solution']);
  });

  test('is varied: no level or theme is rare, and no theme is a quarter of it', () => {
    const count = (name, value) => puzzles.filter((puzzle) => puzzle[name] === value).length;
    const themes = Object.keys(THEMES).map((theme) => count('theme', theme));
    expect(Math.min(...LEVELS.map((level) => count('level', level)))).toBeGreaterThanOrEqual(150);
    expect(Math.min(...themes)).toBeGreaterThanOrEqual(30);
    expect(Math.max(...themes)).toBeLessThan(puzzles.length / 4);
  });

  const faultsIn = (some) => some.flatMap((puzzle) => faultsOf(puzzle).map((fault) => `${puzzle.id}: ${fault}`));

  test('keeps its promises in a sample', () => expect(faultsIn(puzzles.slice(0, 12))).toEqual([]));
  test('keeps its promises in every puzzle', { tags: 'slow' }, () => expect(faultsIn(puzzles)).toEqual([]));

  test('has a sentence for every puzzle’s theme', { tags: 'slow' }, () => {
    expect(puzzles.filter((puzzle) => !findIdea(puzzle.theme, turnsOf(engine, puzzle)))).toEqual([]);
  });

  test.each([
    ['uncover', '6H>2 7S>home', 'QH JC TD 9S 8H 7S 6H / 7C', 'Moving 6H across to 7C uncovers 7S'],
    ['hold-back', '6H>1', '7S / 2C / 2D / 2H; reserve: 6H', '7S could go to its foundation, but 6H needs it'],
    ['detour', '7S>1 6H>1', '8H / 2C / 2D / 2H; reserve: 6H 7S', 'It goes on 8H instead, so that 6H has a place'],
    [
      'right-card',
      '9H>1 7S>home',
      'TC / 9D / 2D / 2H; reserve: 7S 9H',
      'Both 9H and 9D fit on TC. The one to move is 9H, which uncovers 7S',
    ],
    ['wait', '7S>home', '7S / TC / 2D / 2H; reserve: 9H', '9H could go on TC. It is better left'],
    ['bridge', '9H>1 8C>1', 'TC / 8C / 2D / 2H; waste: 9H', '9H from the waste goes on TC, and is the bridge that 8C'],
    ['dig', '9H>1 7S>home', 'TC / 2C / 2D / 2H; waste: 7S 9H', 'Playing 9H frees 7S in the waste, to go to its'],
    ['space', '9H>1 7S>home', 'TC / 9H / 2D / 2H; reserve: 7S QD', 'QD has nowhere to go. Moving 9H onto TC empties'],
  ])('explains %s with the cards in question', (theme, solution, piles, sentence) => {
    const turns = turnsOf(engine, { position: `base: 3; home: 6S; columns: ${piles}`, solution });
    expect(findIdea(theme, turns).sentence).toContain(sentence);
  });

  test('is within reach of the Solution button', () => {
    for (const puzzle of puzzles.slice(0, 6)) {
      const aim = { ...puzzle, position: engine.parsePosition(puzzle.position) };
      expect(runToEnd(shortestSolution(aim))).toHaveLength(puzzle.maxMoves);
    }
  });

  const PLAIN = { position: 'base: A; reserve: 6S 7H; columns: 8S / QD / 3C / 3S; waste: 7D', goal: 'reserve' };
  test.each([
    ['greedy', { maxMoves: 2, solution: '7H>1 6S>1' }],
    ['illegal', { maxMoves: 2, solution: '6S>1 7H>1' }],
    ['unsolved', { maxMoves: 2, solution: '7D>1 draw' }],
    ['unfair', { maxMoves: 3, solution: '7H>1 draw 6S>1' }],
    ['not the minimum', { maxMoves: 3, solution: '7H>1 draw 6S>1' }],
    ['not one way to begin', { position: 'reserve: 7H; columns: 8S / 8C', maxMoves: 1, solution: '7H>1' }],
  ])('would not pass the proof with a puzzle that is %s', (fault, rest) => {
    expect(faultsOf({ ...PLAIN, ...rest })).toContain(fault);
  });

  test('is what the miner finds', () => {
    const finds = [...playDeal('puzzle-7')].flatMap((position) => [...puzzlesIn(position)]);
    const kept = finds.flatMap(describeFind).filter(({ id }) => puzzles.some((each) => each.id === id));
    expect(kept).toHaveLength(1);
    expect(puzzles).toContainEqual(kept[0]);
  });
});

describe('a player’s progress', () => {
  const NOON = new Date(2031, 3, 8, 12).getTime();
  const DAY = 86_400_000;

  /** Takes the puzzles as they come. `outcomeOf` says how each goes. */
  function playFor(count, outcomeOf, wish?) {
    const [results, played] = [[], []];
    while (played.length < count) {
      const puzzle = nextPuzzle(puzzles, results, { last: played.at(-1), wish, now: NOON, random: 0.5 });
      results.push({ id: puzzle.id, outcome: outcomeOf(puzzle, played.length), time: NOON });
      played.push(puzzle);
    }
    return { results, played };
  }

  test('climbs a level for every three solved, with no puzzle twice and no theme twice in a row', () => {
    const { results, played } = playFor(16, () => 'solved');
    expect(played.map(({ level }) => level).join('')).toBe('1112223334445555');
    expect(solvedIn(results).size).toBe(16);
    expect(played.filter(({ theme }, index) => theme === played[index - 1]?.theme)).toEqual([]);
  });

  test('settles where the player begins to miss, and is never only old misses', () => {
    const { results, played } = playFor(80, ({ level }) => (level <= 3 ? 'solved' : 'missed'));
    expect([3, 4]).toContain(levelOf(puzzles, results));
    expect(new Set(played).size).toBeGreaterThanOrEqual(40);
  });

  test('brings a missed puzzle back after five others, or the next day, until it is solved at the first try', () => {
    const { results, played } = playFor(14, (_, index) => (index ? 'solved' : 'missed'));
    expect(played.flatMap((puzzle, index) => (puzzle === played[0] ? index : []))).toEqual([0, 6]);
    expect(missedIn(results, NOON).size).toBe(0);
    const retried = [results[0], { ...results[0], outcome: 'late' }];
    expect(solvedIn(retried).size).toBe(1);
    expect(nextPuzzle(puzzles, retried, { now: NOON + DAY, random: 0 })).toBe(played[0]);
  });

  test('follows a wish, and goes on when every puzzle of it has been played', () => {
    const { played } = playFor(puzzles.filter(({ theme }) => theme === 'wait').length + 2, () => 'solved', {
      level: 4,
      theme: 'wait',
    });
    expect([played[0].level, ...new Set(played.map(({ theme }) => theme))]).toEqual([4, 'wait']);
  });

  test('has one puzzle all day, and another on each day of a year', () => {
    expect(puzzleOfDay(puzzles, NOON - DAY / 2 + 1)).toBe(puzzleOfDay(puzzles, NOON + DAY / 2 - 1));
    expect(new Set(Array.from({ length: 365 }, (_, day) => puzzleOfDay(puzzles, NOON + day * DAY))).size).toBe(365);
  });
});

describe('stored results', () => {
  const storageWith = (items) =>
    Object.assign(
      Object.create({
        getItem(key) {
          return this[key];
        },
        setItem(key, value) {
          this[key] = value;
        },
      }),
      items,
    );

  test('have a form that must stay readable, and what is not understood is left alone', () => {
    const items = { 'canfield-puzzles:abc123:5': 'late', 'canfield-puzzles:abc123:6': 'new', 'canfield-puzzles:': '{' };
    const storage = storageWith(items);
    const results = new Results(() => storage);
    results.add('def456', 'missed', 2);
    expect(results.read().map(({ outcome }) => outcome)).toEqual(['late', 'missed']);
    expect({ ...storage }).toEqual({ ...items, 'canfield-puzzles:def456:6': 'missed' });
    expect(results.trouble).toContain('cannot be read');
  });

  test('wait in memory while storage fails, and are written once it works', () => {
    let storage = null;
    const results = new Results(() => storage);
    results.add('abc123', 'solved', 1);
    expect([results.read().length, results.trouble]).toEqual([1, expect.stringContaining('not saving')]);
    storage = storageWith({});
    expect([results.read().length, results.trouble]).toEqual([1, '']);
    expect({ ...storage }).toEqual({ 'canfield-puzzles:abc123:1': 'solved' });
  });
});
