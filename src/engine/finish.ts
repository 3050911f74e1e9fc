import { homewardSteps, type Played } from './automatic.js';
import { type Move, play } from './moves.js';
import { countHome, isWon, type Position, type Step } from './position.js';

/** Sends home what can go, else draws, again and again. Gives the outcome only if that wins. */
export function autoFinish(position: Position): Played | undefined {
  const steps: Step[] = [];
  let redealsAtLastGain = position.redealsUsed;
  do {
    const [homeward] = homewardSteps(position);
    const move: Move = homeward ? { type: 'play', card: homeward.cards[0], to: 'foundation' } : { type: 'draw' };
    const result = play(position, move);
    if (!result.ok) return undefined;
    if (countHome(result.position) > countHome(position)) redealsAtLastGain = position.redealsUsed;
    position = result.position;
    steps.push(...result.steps);
    // Between two redeals lies a whole pass; if it gained nothing, so will every later one.
    if (position.redealsUsed > redealsAtLastGain + 1) return undefined;
  } while (!isWon(position));
  return { position, steps };
}
