import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { CanfieldError } from '../engine/errors.js';
import { legalMoves, play } from '../engine/moves.js';
import { DEFAULT_RULES } from '../engine/rules.js';
import { normaliseSeed, shuffle } from '../engine/shuffle.js';
import { anyPicks, anyPosition, anyRules, anyValue, damaged, forAll, playOut } from '../engine/testing/arbitraries.js';
import { readsOrRefuses } from '../engine/testing/refusals.js';
import { validatePosition } from '../engine/validate.js';
import { Game } from '../session/game.js';
import { atOnce } from '../session/slices.js';
import { History } from './history.js';
import { fromDeck, fromSeed } from './origin.js';
import { parseSave } from './read.js';
import { formatTurn } from './turns.js';
import { createSave, formatSave } from './write.js';

function open(text) {
  const save = atOnce(parseSave(text));
  return new Game(save.origin, save);
}

function played(origin, picks) {
  const game = new Game(origin);
  for (const { move } of playOut(origin.start, picks)) game.history.take(formatTurn(move));
  return game;
}

const SAVE = formatSave(played(fromSeed('42', DEFAULT_RULES), [0, 0, 0, 1, 1, 0, 0, 0]));

const anySeed = fc.oneof(
  fc.string({ unit: 'binary' }),
  fc.constantFrom(
    'a;end',
    'x=y,z',
    '100%',
    '"quoted"',
    'two  words\nand a line',
    '①ＡＢ',
    '\ud800',
    '\u200b',
    'İ'.repeat(256),
    'null',
  ),
);
const anyOrigin = fc.oneof(
  fc.tuple(anySeed, anyRules).map(([seed, rules]) => fromSeed(normaliseSeed(seed), rules)),
  fc.tuple(anySeed, anyRules).map(([seed, rules]) => fromDeck(shuffle(seed), rules)),
  anyPosition.map((start) => ({ seed: null, start })),
);

test('undo and redo restore each position exactly, however far they jump and wherever play branches', () => {
  let longest = 0;
  const rounds = fc.array(fc.tuple(anyPicks(80), fc.nat()), { minLength: 3, maxLength: 3 });
  forAll(20, [anyOrigin, rounds], ({ start }, plan) => {
    const history = new History(start);
    const positions = [start];
    for (const [picks, back] of plan) {
      for (const pick of picks) {
        const moves = legalMoves(history.position);
        if (!moves.length) break;
        const move = moves[pick % moves.length];
        positions.splice(history.cursor + 1, Infinity, play(history.position, move).position);
        history.take(formatTurn(move));
      }
      longest = Math.max(longest, history.codes.length);
      expect(history.codes.length).toBe(positions.length - 1);
      for (let cursor = positions.length - 1; cursor >= 0; cursor--) {
        expect(JSON.stringify(history.moveTo(cursor).position)).toBe(JSON.stringify(positions[cursor]));
      }
      // Every other time, the next round branches right on a checkpoint.
      const cursor = back % positions.length;
      history.moveTo(back % 2 ? cursor : cursor - (cursor % 32));
    }
  });
  expect(longest).toBeGreaterThan(96);
});

test('a save gives back the game: seed, position, history, clock and help', () => {
  forAll(120, [anyOrigin, anyPicks(40), fc.nat(), fc.boolean()], (origin, picks, number, assisted) => {
    const game = new Game(origin, { history: played(origin, picks).history, elapsedMs: number, assisted });
    game.history.moveTo(number % (game.history.cursor + 1));
    const text = formatSave(game);
    const opened = open(text);
    expect(text).toMatch(/^[!-~]+$/);
    expect(opened.state).toEqual(game.state);
    expect(opened.origin).toEqual(origin);
    expect(opened.history.codes).toEqual(game.history.codes);
  });
});

test('createSave opens at its position, and refuses an invalid one', () => {
  forAll(30, [anyPosition], (position) => {
    expect(open(createSave(position)).state).toMatchObject({ seed: null, position, moves: 0 });
    expect(() => createSave({ ...position, waste: [...position.waste, 'AS'] })).toThrow(/AS is there twice/);
  });
});

test('a save survives being wrapped, quoted and padded', () => {
  expect(formatSave(open(`\ufeff "${SAVE.replace(/.{40}/g, '$&\r\n')}"\n`))).toBe(SAVE);
});

test.each([
  [SAVE.replace('canfield=1', 'canfield=3'), /version 3/],
  [SAVE.replace('seed=42', 'seed=43'), /does not give its deck/],
  [SAVE.replace('seed=42', 'seed=%E0'), /seed "%E0" is damaged/],
  [SAVE.replace('rules=3', 'rules=2'), /rule draw cannot be "2"/],
  [SAVE.replace('moves=', 'moves=d2D0'), /move 2, "2D0", is refused \(card-face-down\)/],
  [SAVE.replace('moves=', 'moves=f'), /move 1, "f", is refused/],
  [SAVE.replace('at=8', 'at=9'), /"at" cannot be 9/],
  [SAVE.replace(';ms=0', ''), /"ms" is missing/],
  ['{}', /starts with "canfield="/],
])('a bad save names its fault: %#', (text, message) => expect(() => open(text)).toThrow(message));

test('a save that is cut short anywhere is refused', () => {
  for (let length = 0; length < SAVE.length; length++) expect(() => open(SAVE.slice(0, length))).toThrow(CanfieldError);
});

test('whatever is given opens as a valid game, or is a CanfieldError', () => {
  const given = createSave(open(SAVE).state.position);
  forAll(1200, [fc.oneof(damaged(SAVE), damaged(given), anyValue)], (text) => {
    const game = readsOrRefuses(() => open(text));
    if (game) expect(open(formatSave(game)).state.position).toEqual(validatePosition(game.state.position));
  });
});

test('a save may have 4 MB; one more is refused before any move is replayed, and is never written', () => {
  const limit = 4 * 2 ** 20;
  expect(open(SAVE.padEnd(limit)).state.moves).toBe(8);
  const tooLong = SAVE.replace('moves=', 'moves='.padEnd(limit + 7 - SAVE.length, 'd'));
  expect(tooLong).toHaveLength(limit + 1);
  expect(() => parseSave(tooLong).next()).toThrow(/4 MB/);
  const game = open(SAVE);
  game.history.codes.push('d'.repeat(limit));
  expect(() => formatSave(game)).toThrow(/4 MB/);
});

test('the save in docs/seeds-and-saves.md opens', () => {
  const [text] = /^canfield=.*/m.exec(readFileSync('docs/seeds-and-saves.md', 'utf8'));
  expect(open(text).state).toMatchObject({ seed: '42', moves: 2, canRedo: true, elapsedMs: 9500 });
});
