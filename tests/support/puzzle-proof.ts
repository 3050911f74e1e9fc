// Checks a puzzle's promises with the engine alone. It shares no code with the miner.
import { legalMoves, type Move, parsePosition, play, type Position } from '../../src/engine.js';
import { autoFinish } from '../../src/engine/finish.js';
import { parseMoves } from '../../src/notation/moves.js';

const isMet = (goal: string, { reserve, foundations }: Position) =>
  goal === 'reserve' ? !reserve.length : foundations.some((cards) => cards.includes(goal));

/** The fewest moves that reach the goal, or `Infinity` if it takes more than `most`. Auto finish counts as one. */
function distance(start: Position, goal: string, most: number): number {
  const keyOf = ({ reserve, columns, waste, stock }: Position) => [reserve, ...columns, waste, stock].join('/');
  const seen = new Set([keyOf(start)]);
  let positions = [start];
  for (let moves = 0; ; moves++) {
    if (positions.some((position) => isMet(goal, position))) return moves;
    if (moves === most) return Infinity;
    if (positions.some(autoFinish)) return moves + 1;
    positions = positions
      .flatMap((position) => legalMoves(position).map((move) => play(position, move).position))
      .filter((position) => !seen.has(keyOf(position)) && seen.add(keyOf(position)));
  }
}

const GAINS = {
  home: ({ to }) => to === 'foundation',
  reserve: ({ card, to }, { reserve }) => to !== 'foundation' && reserve.includes(card),
  join: ({ card, to }, { columns }) => to !== 'foundation' && columns.some(([first]) => first === card),
  waste: ({ card, to }, { waste }) => to !== 'foundation' && waste.includes(card),
};

const ordersOf = (list) =>
  list.length
    ? list.flatMap((first) => ordersOf(list.filter((each) => each !== first)).map((rest) => [first, ...rest]))
    : [[]];

/** It makes the gain that it likes best. Every tie is tried, and with no gain in sight so is every move. */
function greedySolves(order, position: Position, goal: string, left: number): boolean {
  if (isMet(goal, position) || !left) return isMet(goal, position);
  const moves = legalMoves(position);
  const gains = order.map((isGain) => moves.filter((move) => isGain(move, position))).find(({ length }) => length);
  return (gains ?? moves).some((move: Move) => greedySolves(order, play(position, move).position, goal, left - 1));
}

/** The promises that this puzzle breaks. */
export function faultsOf({ position, goal, maxMoves, solution }): string[] {
  const start = parsePosition(position);
  const inSight = [...start.reserve, ...start.columns.flat(), ...start.waste.slice(-3)];
  const { turns } = parseMoves(solution);
  const moved = [];
  let end = start;
  for (const turn of turns) {
    const result = play(end, turn);
    if (!result.ok) return ['illegal'];
    moved.push(...result.steps.flatMap(({ cards }) => cards));
    end = result.position;
  }
  const lengths = legalMoves(start).map((move) => 1 + distance(play(start, move).position, goal, maxMoves - 1));
  const faults = {
    unsolved: !isMet(goal, end) || turns.length !== maxMoves,
    unfair: moved.some((card) => !inSight.includes(card)),
    'not the minimum': isMet(goal, start) || autoFinish(start) || Math.min(...lengths) !== maxMoves,
    'not one way to begin': lengths.filter((length) => length <= maxMoves).length !== 1,
    greedy: ordersOf(Object.values(GAINS)).some((order) => greedySolves(order, start, goal, maxMoves)),
  };
  return Object.keys(faults).filter((name) => faults[name]);
}
