import { expect, it } from 'vitest';
import type { Rank } from '../engine/cards.js';
import type { Rules } from '../engine/rules.js';
import { solve } from './solve.js';
import { wins } from './testing/lines.js';
import { compose } from './testing/positions.js';

// Each of these is lost to a search that takes a tempting shortcut, and too rare for the property tests to meet.
it.each<[string, Partial<Rules>, Rank, string]>([
  [
    'a card must stay to hold one that could go home',
    { autoPlay: 'off', buildOnBase: 'forbid' },
    'J',
    'TH TC TD 8H 6H 6C 9C 7S 9H 6S 7C 5S 4D 4C 5D 5C 5H 3H 2D | 6D 4S 4H 7D 8D 8S 3C | | TS 9D | 3D | 8C 7H | 9S',
  ],
  [
    'auto-play stands between two wastes of the same cards',
    { autoPlay: 'all' },
    'Q',
    'JC JS 9S 6C JH 9C 8C 7S 5D 6D | 7D TH 8H 8D | 9D | 7C | TS 9H 8S | JD TC | TD',
  ],
  [
    'the same cards are reached again with a redeal to spare',
    { redeals: 1, autoPlay: 'off' },
    'Q',
    '8D 8H JD 7D TD 6H | TH 6S JH 5H | 9S 4S 5D JS JC 9C | 7S 6D 5S | TS 9H 8S 7H | TC 9D 8C | 7C',
  ],
  [
    'a column move must wait until a card has been drawn past',
    { autoPlay: 'all' },
    'Q',
    'JS 9D TS JH 8C TC | 7C | 5C JD 7S 6C JC | 9H 8S | 9C | TH 9S | TD',
  ],
])('finds the win when %s', (_, rules, base, text) => {
  const position = compose(rules, base, text);
  const solution = solve(position);
  expect(solution.verdict === 'winnable' && wins(position, solution.moves)).toBe(true);
});
