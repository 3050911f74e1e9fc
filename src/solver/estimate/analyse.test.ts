import { expect, test } from 'vitest';
import { deal, parsePosition, playPartial, readCards, shuffle } from '../../engine.js';
import { advise, analyse, solve } from '../../solver.js';

const real = deal(shuffle(21));
const hiding = (from, to) => ({ ...real, reserve: real.reserve.toSpliced(from, to - from, ...'?'.repeat(to - from)) });

test('with every card known it is solve, also before the automatic moves are made', () => {
  expect(analyse(readCards('21').position)).toEqual(solve(real));
});

test('with unknown cards face down it is advise', () => {
  const position = parsePosition('base: A; reserve: QS JS KS KH; columns: TS / KC / KD / 9S; rest: home');
  const advice = advise(position, { unseen: ['QS', 'JS', 'KS'] });
  expect(analyse({ ...position, reserve: ['?', '?', '?', 'KH'] })).toEqual(advice);
});

test('unknown cards in the waste give the share of their orders that can be won, and moves that need none of them', () => {
  // The game is lost if the 9 lies on the 8, since no column takes it and there is no redeal.
  const text = 'base: A; columns: TS / JS / QS / KS; waste: 2? 7S; home: KC KD KH 6S';
  const rules = { redeals: 0, autoPlay: 'off' } as const;
  const { position } = readCards(text, rules);
  const advice = analyse(position);
  expect(advice).toEqual({ chance: 0.5, moves: [{ type: 'play', card: '7S', to: 'foundation' }] });
  expect(playPartial(position, advice.moves).toName).toBe('waste');
});

test('while a card is to be named there is a chance, but no move', () => {
  const advice = analyse(hiding(real.reserve.length - 3, real.reserve.length));
  expect(advice).toEqual({ chance: expect.any(Number), moves: [] });
});

test('out of time, it makes up no chance', () => {
  expect(analyse(hiding(0, 10), { timeLimitMs: 0 })).toEqual({ verdict: 'unknown' });
});
