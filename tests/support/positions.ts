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

/** Seed 9, played until it is stuck at move 81. Move 37 lost it, where drawing on was almost sure to win. */
export const LOST_BY_A_MISTAKE =
  'canfield=1;seed=9;rules=3,unlimited,base,allow;deck=3SJC9HQC8CAD3D8S2C9D2H6STC5DAC6HQD2D7C9CJH5CKSQS9S4S6C3HKDKH4CJD8H2S5STD7DJS6DTH3CKC4HQHTS7HAH7SAS8D4D5H;moves=AC4ddddKH4dddJS37D0TD3ddd7S0dd9D1dddQS4ddddddAS2dddJH4TC48S09C3d9S0ddddd7H0TS0dddddddd8D09D0AH1dddKS1QD12C3ddddddddddKC1ddddddQH1;at=81;ms=175;assisted=0;end';
