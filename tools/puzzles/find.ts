// Finds the puzzles in one position.
import type { Card } from '../../src/engine/cards.js';
import { autoFinish } from '../../src/engine/finish.js';
import type { Move } from '../../src/engine/moves.js';
import type { Position } from '../../src/engine/position.js';
import { type Goal, isMet } from '../../src/notation/goal.js';
import { chanceOf, isGreedy } from './players.js';
import { type Choice, layersFrom, linesTo, type Node, type Option } from './search.js';

export interface Find {
  position: Position;
  goal: Goal;
  /** Every shortest solution. They all begin with the same move. */
  solutions: Move[][];
  /** That the model player finds one of them at the first try. */
  chance: number;
}

const MOVES = { least: 4, most: 9 };
/** These keep mining and the proofs quick. The second is well within what the element's own search can do. */
const MOST_POSITIONS = { inSight: 150, inAll: 1000 };

/** With the reserve revealed. The stock is face down, and the waste shows three cards. */
const cardsInSight = ({ reserve, columns, waste }: Position): Card[] => [
  ...reserve,
  ...columns.flat(),
  ...waste.slice(-3),
];

const solutionsIn = (layer: Node[], goal: Goal): Choice[][] =>
  layer.filter(({ position }) => isMet(goal, position)).flatMap(linesTo);

const isPuzzling = (solutions: Choice[][]): boolean =>
  solutions.every(([first]) => first.option === solutions[0][0].option) && !solutions.some(isGreedy);

/** Whether draws, cards out of sight and auto finish give no solution that is shorter, and none besides these. */
function areAll(solutions: Choice[][], start: Position, goal: Goal): boolean {
  const earlier = [start];
  let moves = 0;
  for (const layer of layersFrom(start, () => true, MOST_POSITIONS.inAll)) {
    const found = solutionsIn(layer, goal);
    if (++moves === solutions[0].length) return found.length === solutions.length && !earlier.some(autoFinish);
    if (found.length) return false;
    earlier.push(...layer.map(({ position }) => position));
  }
  return false;
}

export function* puzzlesIn(position: Position): Generator<Find> {
  const inSight = cardsInSight(position);
  const isFair = ({ move, steps }: Option): boolean =>
    move.type === 'play' && steps.every(({ cards }) => inSight.includes(cards[0]));
  const goals = new Set<Goal>(['reserve', ...inSight]);
  let moves = 0;
  for (const layer of layersFrom(position, isFair, MOST_POSITIONS.inSight)) {
    moves++;
    for (const goal of goals) {
      const lines = solutionsIn(layer, goal);
      if (!lines.length) continue;
      goals.delete(goal);
      if (moves < MOVES.least || !isPuzzling(lines) || !areAll(lines, position, goal)) continue;
      const solutions = lines.map((line) => line.map(({ option }) => option.move));
      yield { position, goal, solutions, chance: lines.reduce((sum, line) => sum + chanceOf(line), 0) };
    }
    if (moves === MOVES.most) return;
  }
}
