// The moves worth trying in a position.
import { groupBy } from '../../../base/lists.js';
import { columnRefusal, foundationRefusal } from '../../../engine/building.js';
import { type Card, rankAfter, rankOf } from '../../../engine/cards.js';
import { type Move, play, type Play } from '../../../engine/moves.js';
import { COLUMNS, pileOf, type Position, topOf } from '../../../engine/position.js';
import type { Choose } from './suite.js';

const DESTINATIONS = ['foundation', ...COLUMNS] as const;

/** The cards that can move, and those that a faulty engine is likeliest to let move. */
const nearTheTop = ({ reserve, waste, stock, foundations, columns }: Position): Card[] => [
  ...[reserve, waste, stock].flatMap((pile) => [...pile.slice(-3), ...pile.slice(0, 1)]),
  ...foundations.flatMap((pile) => pile.slice(-1)),
  ...columns.flat(),
];

/** Names the kind of an illegal move that breaks only one rule, or misses by one rank. Others tell little. */
function nearMissOf(position: Position, { card, to }: Play, reason: string): string {
  const top = to === 'foundation' ? undefined : topOf(position, to);
  const misfit = to === 'foundation' ? foundationRefusal(position, card) : columnRefusal(position, card, top);
  if (misfit && misfit !== reason && reason !== 'same-column') return 'far';
  const gap = top && [-1, 0, 2].find((steps) => rankAfter(rankOf(card), steps) === rankOf(top));
  const from = misfit ? '' : pileOf(position, card).replace(/-\d/, '');
  return [reason, from, to === 'foundation', top === undefined, gap].join();
}

/** Every legal move, a draw, and one illegal move of each kind. */
export function probesOf(position: Position, choose: Choose): Move[] {
  const plays = [...new Set(nearTheTop(position))].flatMap((card) =>
    DESTINATIONS.map((to): Play => ({ type: 'play', card, to })),
  );
  const kinds = groupBy(plays, (move) => {
    const result = play(position, move);
    return result.ok ? `${move.card}>${move.to}` : nearMissOf(position, move, result.reason);
  });
  return [{ type: 'draw' }, ...[...kinds.values()].map((moves) => choose(moves))];
}
