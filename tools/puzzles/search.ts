// A breadth-first search that keeps every shortest way to each position.
import { columnRefusal, foundationRefusal } from '../../src/engine/building.js';
import { type Move, play } from '../../src/engine/moves.js';
import { COLUMNS, pilesOf, type Position, type Step } from '../../src/engine/position.js';

export interface Option {
  move: Move;
  steps: Step[];
  position: Position;
}

export interface Node {
  position: Position;
  /** Every legal move, once the node has been expanded. */
  options: Option[];
  arrivals: Choice[];
}

/** One move of a line, with the others that the player could have made. */
export interface Choice {
  at: Node;
  option: Option;
}

/** The engine's `legalMoves`, played. Asking first whether a card fits makes mining several times as fast. */
export function optionsAt(position: Position): Option[] {
  const { reserve, columns, waste } = position;
  const moves: Move[] = [];
  for (const card of reserve.slice(-1).concat(...columns, waste.slice(-1))) {
    if (!foundationRefusal(position, card)) moves.push({ type: 'play', card, to: 'foundation' });
    for (const [index, to] of COLUMNS.entries()) {
      if (!columnRefusal(position, card, columns[index].at(-1))) moves.push({ type: 'play', card, to });
    }
  }
  moves.push({ type: 'draw' });
  return moves.flatMap((move) => {
    const result = play(position, move);
    return result.ok ? { move, steps: result.steps, position: result.position } : [];
  });
}

const keyOf = (position: Position): string => pilesOf(position).join('/');

/** The positions that take 1, 2, 3… of the allowed moves to reach. It ends early after `limit` positions. */
export function* layersFrom(start: Position, isAllowed: (option: Option) => boolean, limit: number): Generator<Node[]> {
  const seen = new Set([keyOf(start)]);
  let layer: Node[] = [{ position: start, options: [], arrivals: [] }];
  while (layer.length && seen.size <= limit) {
    const next = new Map<string, Node>();
    for (const at of layer) {
      at.options = optionsAt(at.position);
      for (const option of at.options.filter(isAllowed)) {
        const key = keyOf(option.position);
        if (!seen.has(key)) next.set(key, { position: option.position, options: [], arrivals: [] });
        seen.add(key);
        next.get(key)?.arrivals.push({ at, option });
      }
    }
    layer = [...next.values()];
    yield layer;
  }
}

export const linesTo = ({ arrivals }: Node): Choice[][] =>
  arrivals.length ? arrivals.flatMap((last) => linesTo(last.at).map((line) => [...line, last])) : [[]];
