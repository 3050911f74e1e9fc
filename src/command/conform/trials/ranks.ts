// Every rank on a column and on a foundation, and a win, under every base rank. Chance alone would miss some.
import { type Card, type Rank, rankAfter, RANKS, type Suit, SUITS } from '../../../engine/cards.js';
import type { Move, Play } from '../../../engine/moves.js';
import { FOUNDATIONS, type Pile } from '../../../engine/position.js';
import type { Rules } from '../../../engine/rules.js';
import { blankSketch } from '../../../notation/sketch.js';
import { playRequest, type Request } from '../protocol.js';
import { possiblePosition } from './possible.js';
import { baseFor, rulesFor, type Scope, type Suite } from './suite.js';

/** The move of a card from the waste, or nothing if auto-play leaves no such position. */
function fromWaste(rules: Rules, base: Rank, move: Play, named: [Pile, Card][]): Request[] {
  const sketch = { ...blankSketch(), base };
  for (const [pile, card] of [...named, ['waste', move.card]] as const) {
    sketch.piles.set(pile, { cards: [card], whole: false });
  }
  const position = possiblePosition(sketch, rules);
  return position ? [playRequest(position, move)] : [];
}

function* tryRank(rules: Rules, base: Rank, height: number, suit: Suit): Generator<Request> {
  const top: Card = `${rankAfter(base, height)}${suit}`;
  const others = rules.start === 'twos' ? SUITS.filter((each) => each !== suit) : [];
  const twos = others.map((each, index): [Pile, Card] => [FOUNDATIONS[index + 1], `2${each}`]);
  const started: [Pile, Card][] = twos.length ? [['foundation-1', `2${suit}`], ...twos] : [];
  for (const each of SUITS) {
    const [below, above] = [-1, 1].map((steps): Card => `${rankAfter(base, height + steps)}${each}`);
    yield* fromWaste(rules, base, { type: 'play', card: below, to: 'column-1' }, [...started, ['column-1', top]]);
    yield* fromWaste(rules, base, { type: 'play', card: above, to: 'foundation' }, [['foundation-1', top], ...twos]);
  }
  const skipping: Card = `${rankAfter(base, height + 2)}${suit}`;
  yield* fromWaste(rules, base, { type: 'play', card: skipping, to: 'foundation' }, [['foundation-1', top], ...twos]);
}

/** The last card goes home: by hand, or by itself as it is drawn. */
function tryWinning(rules: Rules, base: Rank, suit: Suit): Request[] {
  const card: Card = `${rankAfter(base, -1)}${suit}`;
  const ways: [Pile, Move][] = [
    ['stock', { type: 'draw' }],
    ['waste', { type: 'play', card, to: 'foundation' }],
    ['column-4', { type: 'play', card, to: 'foundation' }],
  ];
  return ways.flatMap(([pile, move]) => {
    const piles = new Map([[pile, { cards: [card], whole: true }]]);
    const position = possiblePosition({ ...blankSketch(), base, piles, restIsHome: true }, rules);
    return position ? [playRequest(position, move)] : [];
  });
}

export function rankSuite(scope: Scope): Suite {
  const tests = rulesFor(scope, RANKS.length).map((rules, turn) => {
    const base = baseFor(rules, turn);
    return {
      name: `Round ${turn + 1}, base rank ${base}`,
      requests: (): Request[] => [
        ...RANKS.flatMap((_, height) => [...tryRank(rules, base, height, SUITS[(turn + height) % SUITS.length])]),
        ...SUITS.flatMap((suit) => tryWinning(rules, base, suit)),
      ],
    };
  });
  return { name: 'Every rank', kind: 'comparison', tests };
}
