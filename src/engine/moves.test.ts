import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ORDERED_DECK } from './cards.js';
import { deal } from './deal.js';
import { autoFinish } from './finish.js';
import { legalMoves, play } from './moves.js';
import { applyStep, pilesOf } from './position.js';
import { isStuck } from './progress.js';
import { shuffle } from './shuffle.js';
import {
  anyPicks,
  anyPosition,
  anyRules,
  anyValue,
  deepFreeze,
  EVERY_MOVE,
  forAll,
  playOut,
} from './testing/arbitraries.js';
import { after } from './testing/plain-rules.js';
import { validatePosition } from './validate.js';

const spell = (moves) => moves.map((move) => Object.values(move).join()).sort();

test('any play leaves 52 distinct cards in a valid position', () => {
  const deck = ORDERED_DECK.toSorted().join();
  forAll(60, [anyPosition, anyPicks(60)], (start, picks) => {
    for (const { position } of playOut(start, picks)) {
      expect(pilesOf(position).flat().sort().join()).toBe(deck);
      validatePosition(position);
    }
  });
});

test('legalMoves gives exactly the moves that play accepts, each once', () => {
  forAll(200, [anyPosition], (position) => {
    expect(spell(legalMoves(position))).toEqual(spell(EVERY_MOVE.filter((move) => play(position, move).ok)));
  });
});

test('play agrees with the rules as they are plainly written, on every move', () => {
  forAll(100, [anyPosition], (position) => {
    expect(EVERY_MOVE.map((move) => play(position, move).position)).toEqual(
      EVERY_MOVE.map((move) => after(position, move)),
    );
  });
});

test('the steps of a move lead to its position, and only the first is the player’s', () => {
  forAll(100, [anyPosition], (position) => {
    for (const move of legalMoves(position)) {
      const result = play(position, move);
      expect(result.steps.reduce(applyStep, position)).toEqual(result.position);
      expect(result.steps.findLastIndex(({ cause }) => cause === 'player')).toBe(0);
    }
  });
});

test('nothing that is passed in is changed', () => {
  // A write to a frozen object throws.
  forAll(60, [anyPosition, anyRules, fc.nat()], (position, rules, seed) => {
    deepFreeze(position);
    expect(() => {
      deal(deepFreeze(shuffle(seed)), deepFreeze(rules));
      for (const move of legalMoves(position)) play(position, deepFreeze(move));
      for (const look of [isStuck, autoFinish, validatePosition]) look(position);
    }).not.toThrow();
  });
});

test('whatever a script passes as a move is refused with a reason', () => {
  const position = deal(shuffle(42));
  const card = position.columns[0][0];
  forAll(200, [anyValue], (value) => {
    expect(play(position, value)).toEqual({ ok: false, reason: 'not-a-move' });
    expect(play(position, { type: 'play', card: value, to: 'foundation' }).reason).toBe('not-a-move');
    expect(play(position, { type: 'play', card, to: value }).reason).toBe('not-a-destination');
  });
  expect(play(position, { type: 'move', card, to: 'foundation' }).reason).toBe('not-a-move');
});
