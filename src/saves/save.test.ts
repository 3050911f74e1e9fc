import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { CanfieldError } from '../base/errors.js';
import { legalMoves, play } from '../engine/moves.js';
import { parseDeck } from '../engine/text.js';
import { DEFAULT_RULES } from '../engine/rules.js';
import { normaliseSeed, shuffle } from '../engine/shuffle.js';
import {
  anyPicks,
  anyPosition,
  anyRules,
  anyValue,
  damaged,
  forAll,
  playOut,
  readsOrRefuses,
} from '../engine/testing/arbitraries.js';
import { validatePosition } from '../engine/validate.js';
import { atMove, counting, restarted, take } from '../game/game.js';
import { EASY_DEAL } from '../game/testing/page.js';
import { runToEnd } from '../base/slices.js';
import { startGame } from './format.js';
import { History } from './history.js';
import { fromDeck, fromSeed } from './origin.js';
import { parseSave } from './read.js';
import { readSave } from './summary.js';
import { formatTurn } from './turns.js';
import { createSave, formatSave } from './write.js';

const open = (text) => runToEnd(parseSave(text));
const after = (origin, codes) => codes.reduce((game, code) => take(game, code).game, startGame(origin));
const played = (origin, picks) =>
  after(
    origin,
    playOut(origin.start, picks).map(({ move }) => formatTurn(move)),
  );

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
  const check = ({ start }, plan) => {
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
  };
  forAll(20, [anyOrigin, rounds], check, () => longest > 96);
});

test('a save gives back the game: seed, position, history, clock and help', () => {
  forAll(120, [anyOrigin, anyPicks(40), fc.nat(), fc.boolean()], (origin, picks, number, assisted) => {
    const whole = { ...played(origin, picks), elapsedMs: number, assisted };
    const { game } = atMove(whole, number % (whole.history.cursor + 1));
    const text = formatSave(game);
    const opened = open(text);
    expect(text).toMatch(/^[!-~]+$/);
    const { position, cursor } = game.history;
    expect(opened).toMatchObject({ history: { position, cursor }, elapsedMs: number, assisted, unseen: game.unseen });
    expect(opened.origin).toEqual(origin);
    expect(opened.history.codes).toEqual(game.history.codes);
  });
});

test('createSave opens at its position, and refuses an invalid one', () => {
  forAll(30, [anyPosition], (position) => {
    expect(open(createSave(position))).toMatchObject({ origin: { seed: null }, history: { position, cursor: 0 } });
    expect(() => createSave({ ...position, waste: [...position.waste, 'AS'] })).toThrow(/AS is there twice/);
  });
});

describe('a save opens from inside other text', () => {
  const save = formatSave(played(fromSeed("dad's 100% café", DEFAULT_RULES), [0, 0, 0]));

  test.each([
    ['wrapped and padded', `\ufeff "${save.replace(/.{40}/g, '$&\r\n')}"\n`],
    ['in a reply', `On Monday you wrote:\n${save.replace(/.{1,30}/g, '> > $&\n')}`],
    ['in single quotes', `'${save}'`],
    ['in curly quotes', `‘${save}’`],
    ['in German quotes', `„${save}“`],
    ['in a sentence', `Try this (${save}).`],
    ['over a signature', `${save}\n\n-- \nSent from my phone; 100% by thumb`],
    ['in full-width forms', save.replace(/./g, (plain) => String.fromCharCode(plain.charCodeAt(0) + 0xfee0))],
    ['with invisible marks', save.replace(/./g, '$&\u200b\u{e0001}')],
    ['with its seed decoded and decomposed', save.replace('%C3%A9', 'e\u0301')],
    ['with a capital', `C${save.slice(1)}`],
    ['encoded for an address', encodeURIComponent(save)],
    ['in an address', `https://example.com/?${new URLSearchParams({ game: save, note: 'é%' })}`],
  ])('%s', (_, text) => expect(formatSave(open(text))).toBe(save));

  test.each([
    ['one after the other', `${save}\n${SAVE}`],
    ['run together', save + SAVE],
    ['the first cut short', save.slice(0, 60) + SAVE],
    ['the second without its start', save.replace(';end', '') + SAVE.slice('canfield=1'.length)],
    ['one of them encoded', `${save} ${encodeURIComponent(SAVE)}`],
  ])('but not two saves: %s', (_, text) => expect(() => open(text)).toThrow(/more than one save|two saves/));
});

test.each([
  [createSave(open(SAVE).history.position).replace(/(table=.),0/, '$1,9007199254740991'), /at most 1000000000/],
  [SAVE.replace('ms=0', 'ms=1000000000001'), /"ms" cannot be .* up to 1000000000000/],
  [SAVE.replace(';end', ';hints=1000000001;end'), /"hints" cannot be .* up to 1000000000/],
  [SAVE.replace('at=8', `at=${'9'.repeat(400)}`), /"at" cannot be/],
])('a number past its limit is refused before any move is replayed: %#', (text, message) => {
  expect(() => parseSave(text).next()).toThrow(message);
});

test('a save keeps the counts, and the cards seen in moves since forgotten', () => {
  const game = counting(after(fromSeed('42', DEFAULT_RULES), ['d']), 'hints');
  const again = open(formatSave(restarted(game, 0)));
  expect(again.counts).toEqual({ hints: 1, undos: 0, restarts: 1 });
  expect([again.unseen.length, game.unseen]).toEqual([34 + 12 - 3, again.unseen]);
});

test('readSave gives what a server needs, auto finish included, and throws as load() rejects', () => {
  const origin = fromDeck(parseDeck(EASY_DEAL), DEFAULT_RULES);
  const game = { ...after(origin, ['d', 'f']), elapsedMs: 1234 };
  expect(readSave(formatSave(game))).toEqual({
    ...{ seed: null, start: origin.start, turns: [{ type: 'draw' }, { type: 'finish' }], at: 2, status: 'won' },
    ...{
      position: game.history.position,
      elapsedMs: 1234,
      assisted: false,
      counts: { hints: 0, undos: 0, restarts: 0 },
    },
  });
  expect(() => readSave(SAVE.replace('moves=', 'moves=f'))).toThrow('move 1, "f", is refused');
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
  const given = createSave(open(SAVE).history.position);
  forAll(1200, [fc.oneof(damaged(SAVE), damaged(given), anyValue)], (text) => {
    const game = readsOrRefuses(() => open(text));
    if (game) expect(open(formatSave(game)).history.position).toEqual(validatePosition(game.history.position));
  });
});

test('a save may have 4 MB; one more is refused before any move is replayed, and is never written', () => {
  const limit = 4 * 2 ** 20;
  expect(open(SAVE.padEnd(limit)).history.cursor).toBe(8);
  const tooLong = SAVE.replace('moves=', 'moves='.padEnd(limit + 7 - SAVE.length, 'd'));
  expect(tooLong).toHaveLength(limit + 1);
  expect(() => parseSave(tooLong).next()).toThrow(/4 MB/);
  const game = open(SAVE);
  game.history.codes.push('d'.repeat(limit));
  expect(() => formatSave(game)).toThrow(/4 MB/);
});

// Sorting these marks as one row would take hours.
test('a save opens from among 4 MB of combining marks', () => {
  const marks = '\u0301'.repeat(2 ** 20 - 200) + '\u0316'.repeat(2 ** 20);
  expect(open(marks + SAVE + marks).history.cursor).toBe(8);
});

test('a deck that goes on past its 52 cards is refused at the next', () => {
  expect(() => open(SAVE.replace(';moves', `${'AS'.repeat(2 ** 20)};moves`))).toThrow(/Card 53, AS, is there twice/);
});

test('the save in docs/seeds-and-saves.md opens', () => {
  const [text] = /^canfield=.*/m.exec(readFileSync('docs/seeds-and-saves.md', 'utf8'));
  expect(readSave(text)).toMatchObject({ seed: '42', at: 2, turns: { length: 3 }, elapsedMs: 9500 });
});
