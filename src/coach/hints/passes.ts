import { type Card, rankAfter, rankOf } from '../../engine/cards.js';
import { type Move, play } from '../../engine/moves.js';
import { showsUnseen, type View } from '../../solver/estimate/arrangements.js';
import { positionAfter } from '../../solver/estimate/lines.js';

function mayGoByItself({ position: { rules, base }, unseen }: View): boolean {
  const isLow = (card: Card): boolean => rankOf(card) === base || rankOf(card) === rankAfter(base);
  return rules.autoPlay !== 'off' && unseen.some((card) => rules.autoPlay === 'all' || isLow(card));
}

/**
 * The cards that come to the top of the waste if only draws follow these moves: in this pass, and in each later one until
 * they repeat. `undefined` if auto-play of an unseen card might change them.
 */
export function passesAfter(view: View, moves: Move[]): Card[][] | undefined {
  const isRisky = mayGoByItself(view);
  let position = positionAfter(view.position, moves);
  const passes = [position.waste.slice(-1)];
  let sizeAtRedeal: number | undefined;
  while (!(isRisky && showsUnseen(view, position))) {
    const result = play(position, { type: 'draw' });
    if (!result.ok) return passes;
    if (position.stock.length === 0) {
      if (position.waste.length === sizeAtRedeal) return passes;
      sizeAtRedeal = position.waste.length;
      passes.push([]);
    }
    ({ position } = result);
    const sentHome = result.steps.filter(({ cause, from }) => cause === 'auto-play' && from === 'waste');
    passes[passes.length - 1].push(...sentHome.flatMap(({ cards }) => cards), ...position.waste.slice(-1));
  }
  return undefined;
}
