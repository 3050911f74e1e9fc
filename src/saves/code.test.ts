import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { runToEnd } from '../base/slices.js';
import { deal, readSave, shuffle, variants } from '../engine.js';
import { normaliseSeed } from '../engine/shuffle.js';
import { anyPicks, anyPosition, anyRules, forAll, playOut } from '../engine/testing/arbitraries.js';
import { solve } from '../solver.js';
import { formatCode } from './code.js';
import { startGame } from './format.js';
import { fromPosition, fromSeed } from './origin.js';
import { parseSave } from './read.js';
import { formatTurn } from './turns.js';
import { formatSave } from './write.js';

const codeOf = (save) => formatCode(save, readSave(save).start.rules);
const again = (text) => formatSave(runToEnd(parseSave(text)));

function saveOf(origin, moves = []) {
  const game = startGame(origin);
  for (const move of moves) game.history.take(formatTurn(move));
  return formatSave(game);
}

const dealOf = (seed, rules = variants.canfield, moves) => saveOf(fromSeed(normaliseSeed(seed), rules), moves);

const WIN = dealOf(21, undefined, solve(deal(shuffle(21))).moves);

describe('a short code', () => {
  test('stays as it was released', () => {
    expect(codeOf(dealOf('k3f9a2bc'))).toMatchInlineSnapshot(`"cf1-sk3f9a2bc-zu9xxn8"`);
    expect(codeOf(dealOf('Été, 7!', { ...variants.storehouse, draw: 3 }, [{ type: 'draw' }]))).toMatchInlineSnapshot(
      `"cf1-sXC3XA9tXC3XA9X2CX207X21-m0-a1-r002011001-n2-zybcofy"`,
    );
  });

  test('takes under 40 characters for a deal, and under 250 for a win of 120 moves or more', () => {
    expect(codeOf(dealOf('k3f9a2bc', variants.casino)).length).toBeLessThan(40);
    expect(readSave(WIN).at).toBeGreaterThanOrEqual(120);
    expect(codeOf(WIN).length).toBeLessThan(250);
  });

  test('needs no percent-encoding, and gives back the same game', () => {
    const seeds = fc.string({ unit: 'grapheme', minLength: 1, maxLength: 12 }).filter((seed) => seed.trim() !== '');
    const dealt = fc.tuple(seeds, anyRules).map(([seed, rules]) => dealOf(seed, rules));
    const played = fc.tuple(anyPosition, anyPicks(30)).map(([start, picks]) =>
      saveOf(
        fromPosition(start),
        playOut(start, picks).map(({ move }) => move),
      ),
    );
    forAll(200, [fc.oneof(dealt, played)], (save) => {
      const code = codeOf(save);
      expect([encodeURIComponent(code), again(`See ${code}, and more.`)]).toEqual([code, again(save)]);
    });
  });

  test('is refused when it is cut off, or when one sign is changed, dropped or swapped', () => {
    const code = codeOf(WIN);
    for (let at = 1; at < code.length; at++) {
      const [head, sign, tail] = [code.slice(0, at), code[at], code.slice(at + 1)];
      const swapped = head.slice(0, -1) + sign + head.at(-1) + tail;
      for (const damaged of [head, head + tail, head + (sign === 'a' ? 'b' : 'a') + tail, swapped]) {
        if (damaged !== code) expect(() => readSave(damaged), damaged).toThrow();
      }
    }
  });
});
