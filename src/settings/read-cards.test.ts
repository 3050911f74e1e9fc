import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createSave, deal, formatPosition, legalMoves, play, playPartial, readCards, shuffle } from '../engine.js';
import { variants } from '../engine/variants.js';
import { anyPicks, anyRules, forAll } from '../engine/testing/arbitraries.js';
import { startGame } from '../saves/format.js';
import { fromSeed } from '../saves/origin.js';
import { formatSave } from '../saves/write.js';
import { take } from '../game/game.js';

const deck = shuffle(21);
const settled = (text, rules?) => playPartial(readCards(text, rules).position).position;

test.each([
  ['a seed', '21'],
  ['a deck', deck.join()],
  ['a position', formatPosition(deal(deck))],
  ['a save', createSave(deal(deck))],
  ['a link', 'https://example.com/?seed=21'],
])('%s gives its cards', (_, text) => expect(settled(text)).toEqual(deal(deck)));

test('a save is read as it stands and under its own rules, and a challenge from its start', () => {
  const { game } = take(startGame(fromSeed('21', variants.rainbow)), 'd');
  expect(readCards(formatSave(game), { draw: 3 })).toEqual({ position: game.history.position, seed: '21' });
  expect(settled(formatSave(game).replace(';end', ';open=deal;end'))).toEqual(game.origin.start);
});

test('unknown cards stay unknown, in a deck and in a position alike', () => {
  const { position } = readCards('12? 7H 5C 8S QC 3D TD 2H ?? 31?');
  expect(position).toMatchObject({ base: '5', reserve: [...'?'.repeat(12), '7H'], stock: [...'?'.repeat(33), '2H'] });
  const written = 'base: 5; reserve: 12?7H; columns: 8S / QC / 3D / TD; stock: 33? 2H; home: 5C';
  expect(readCards(written).position).toEqual(position);
});

test.each([
  ['13? 5C 8S ? 3D TD 34?', {}, 'Card 16 of the deck'],
  ['12? 7H 5C 8S QC 3D TD 34?', variants.storehouse, 'four twos'],
  ['base: A; reserve: ? KS; rest: home', {}, 'which are home'],
  ['base: 5; reserve: 13?; columns: 8S 7H / QC / 3D / TD; stock: 33?; home: 5C', { build: 'suit' }, '7H may not lie'],
  ['daily', {}, 'daily deal'],
  ['https://example.com/?seed=daily&date=2026-12-01', {}, 'daily deal'],
  [' ', {}, 'no game'],
])('%j is refused, since a card would have to be made up', (text, rules, cause) => {
  expect(() => readCards(text, rules)).toThrow(cause);
});

test('a game played blind, with each card named as it turns up, is the real game', () => {
  forAll(25, [fc.nat(), anyRules, anyPicks(30)], (seed, rules, picks) => {
    const cards = shuffle(seed);
    const dealt = readCards(cards.join(), rules).position;
    let blind = { ...dealt, reserve: dealt.reserve.map(() => '?'), stock: dealt.stock.map(() => '?') };
    let real = deal(cards, rules);
    const goOn = (moves) => {
      const { position, toName } = playPartial(blind, moves);
      blind = position;
      if (!toName) return;
      // No card ever joins the reserve, and the waste's top card lies where the deal's stock had it.
      const hidden = blind[toName].lastIndexOf('?');
      const stock = dealt.stock.filter((card) => !JSON.stringify([blind.columns, blind.foundations]).includes(card));
      blind[toName][hidden] = toName === 'reserve' ? dealt.reserve[hidden] : stock.toReversed()[hidden];
      goOn([]);
    };
    goOn([]);
    for (const pick of picks) {
      const moves = legalMoves(real);
      if (!moves.length) break;
      const move = moves[pick % moves.length];
      real = play(real, move).position;
      goOn([move]);
      const masked = (pile) => real[pile].map((card, level) => (blind[pile][level] === '?' ? '?' : card));
      expect(blind).toEqual({ ...real, reserve: masked('reserve'), stock: masked('stock'), waste: masked('waste') });
    }
  });
});

test('no move is made past a card that is still to be named', () => {
  const { position } = readCards('12? 7H 5C 8S QC 3D TD 34?');
  expect(playPartial(position, [{ type: 'draw' }])).toMatchObject({ toName: 'waste', steps: [{ cards: [...'???'] }] });
  expect(() => playPartial(position, [{ type: 'draw' }, { type: 'draw' }])).toThrow('Move 2 must wait');
  expect(() => playPartial({ ...position, waste: ['?'] })).toThrow('more than 52');
  expect(() => playPartial({ ...position, stock: [] })).toThrow('missing');
});
