import { type Card, type Pile, type Position, type Rank, type Rules, validatePosition } from '../../src/engine.js';
import { rankAfter } from '../../src/engine/cards.js';
import { completeRules } from '../../src/engine/rules.js';
import { buildPosition } from '../../src/notation/builder.js';
import { blankSketch } from '../../src/notation/sketch.js';

type Piles = Partial<Record<Pile, string>>;

/** A position from the piles that matter, as in `{ 'column-1': 'TS 9H' }`. The stock may have more cards beneath. */
export function position(
  piles: Piles,
  { base = '7' as Rank, rules = {} as Partial<Rules>, restIsHome = false } = {},
): Position {
  const sketch = { ...blankSketch(), base, restIsHome };
  for (const [pile, text] of Object.entries(piles)) {
    sketch.piles.set(pile as Pile, { cards: (text ? text.split(' ') : []) as Card[], whole: pile !== 'stock' });
  }
  return validatePosition(buildPosition(sketch, completeRules(rules)));
}

/** 9H can go from the waste to column 1 or 2, and 9S from the reserve to a foundation. */
export const OPEN = position({
  reserve: 'KD 4C 9S',
  waste: '2D 5C 9H',
  'foundation-1': '7S 8S',
  'column-1': 'TS',
  'column-2': 'JD TC',
  'column-3': 'QC',
  'column-4': '3H',
});

/** Auto finish is on offer, and by hand it is 4S, 5S, 5H, 6S, 6H. */
export const NEARLY_WON = position({ 'column-1': '6S 5H 4S', 'column-2': '6H 5S' }, { restIsHome: true });

/** 8S goes home from the waste, and then the game is stuck. */
export const NEARLY_STUCK = position(
  { reserve: '9S QC JS', waste: '8S', 'column-1': 'TS', 'column-2': 'QS', 'column-3': 'KS', 'column-4': 'KC' },
  { base: 'A', restIsHome: true },
);

/** It can be won, but there is no redeal, and two draws leave it stuck. */
export const LAST_PASS = position(
  {
    reserve: 'JS QC TS',
    waste: 'JC 9S',
    stock: 'TC 8C',
    'column-1': 'QS',
    'column-2': 'KS',
    'column-3': 'KC',
    'column-4': '9C',
  },
  { base: 'A', restIsHome: true, rules: { draw: 1, redeals: 0 } },
);

/** Column 2 runs down from 6S, for up to 38 cards. */
export function longColumn(length: number): Position {
  const cards = Array.from(
    { length },
    (_, index) => rankAfter('6', -(index % 13)) + (index < 26 ? 'SH' : 'CD')[index % 2],
  );
  return position({ 'foundation-1': '7D', 'column-2': cards.join(' '), reserve: '' }, { rules: { autoPlay: 'off' } });
}
