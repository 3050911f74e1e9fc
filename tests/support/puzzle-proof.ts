// Checks a puzzle's promises with the engine alone. It shares no code with the miner.
import { legalMoves, type Move, parsePosition, play, type Position } from '../../src/engine.js';
import { autoFinish } from '../../src/engine/finish.js';
import { parseMoves } from '../../src/notation/moves.js';
import { hiddenCards } from '../../src/saves/sight.js';

const isMet = (goal: string, { reserve, foundations }: Position) =>
  goal === 'reserve' ? !reserve.length : foundations.some((cards) => cards.includes(goal));

const keyOf = ({ reserve, columns, waste, stock }: Position) => [reserve, ...columns, waste, stock].join('/');

/** The positions after each legal move, and after auto finish where the table offers it. */
function following(position: Position): Position[] {
  const finished = hiddenCards(position).length ? undefined : autoFinish(position);
  return [...legalMoves(position).map((move) => play(position, move)), ...(finished ? [finished] : [])].map(
    (result) => result.position,
  );
}

/** The fewest moves that reach the goal, if that is `most` or less, and how many first moves do it in so few. */
function search(start: Position, goal: string, most: number): { moves?: number; beginnings?: number } {
  if (isMet(goal, start)) return { moves: 0 };
  const seen = new Set([keyOf(start)]);
  let reached = following(start).map((position, first) => ({ position, firsts: [first] }));
  for (let moves = 1; ; moves++) {
    const solved = reached.filter(({ position }) => isMet(goal, position));
    if (solved.length) return { moves, beginnings: new Set(solved.flatMap(({ firsts }) => firsts)).size };
    if (moves === most) return {};
    const fresh = new Map();
    for (const { position, firsts } of reached) {
      const key = keyOf(position);
      if (!seen.has(key))
        fresh.set(key, { position, firsts: [...new Set([...firsts, ...(fresh.get(key)?.firsts ?? [])])] });
    }
    for (const key of fresh.keys()) seen.add(key);
    reached = [...fresh.values()].flatMap(({ position, firsts }) =>
      following(position).map((next) => ({ position: next, firsts })),
    );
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

/**
 * Whether one of these greedy players reaches the goal. Each makes the gain that it likes best. Every tie is tried, and
 * with no gain in sight so is every move.
 */
function greedySolves(orders, position: Position, goal: string, left: number): boolean {
  if (isMet(goal, position) || !left) return isMet(goal, position);
  const moves = legalMoves(position);
  const gains = new Map(Object.values(GAINS).map((isGain) => [isGain, moves.filter((move) => isGain(move, position))]));
  const choiceOf = (order): Move[] => order.map((isGain) => gains.get(isGain)).find(({ length }) => length) ?? moves;
  return moves.some((move) => {
    const willing = orders.filter((order) => choiceOf(order).includes(move));
    return willing.length > 0 && greedySolves(willing, play(position, move).position, goal, left - 1);
  });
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
  const { moves, beginnings } = search(start, goal, maxMoves);
  const faults = {
    unsolved: !isMet(goal, end) || turns.length !== maxMoves,
    unfair: moved.some((card) => !inSight.includes(card)),
    'not the minimum': moves !== maxMoves,
    'not one way to begin': beginnings !== 1,
    greedy: greedySolves(ordersOf(Object.values(GAINS)), start, goal, maxMoves),
  };
  return Object.keys(faults).filter((name) => faults[name]);
}
