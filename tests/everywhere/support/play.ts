import { expect } from 'vitest';
import { type Move, play } from '../../../src/engine.js';
import { solve } from '../../../src/solver.js';
import type { Table } from '../../support/table.js';

/** A deal with a short win. */
export const SEED = '274';
/** After these the animations are skipped to their ends, or a game would take a minute. */
const UNHURRIED_MOVES = 5;

/** Follows a winning line, to its end or for `count` moves, by each of these ways in turn. Every move is checked. */
export async function playMoves(table: Table, ways: ((move: Move) => Promise<unknown>)[], count?: number) {
  await table.settled();
  let { position } = await table.expectShown();
  const { moves } = solve(position);
  for (const [index, move] of moves.slice(0, count).entries()) {
    await ways[index % ways.length](move);
    ({ position } = play(position, move));
    const what = `move ${index + 1}, ${JSON.stringify(move)}`;
    await expect.poll(() => table.state(), { message: what }).toMatchObject({ position, moves: index + 1 });
    if (index < UNHURRIED_MOVES) await table.settled();
    else await table.element.evaluate((game) => game.shadowRoot.getAnimations().forEach((each) => each.finish()));
    await table.expectShown();
  }
}

/** Asks for a hint, and gives it with the number of answers that came from a worker. */
export const askForHint = (table: Table) =>
  table.element.evaluate(async (game) => {
    let workerAnswers = 0;
    globalThis.Worker = class extends Worker {
      constructor(...args) {
        super(...args);
        this.addEventListener('message', () => workerAnswers++);
      }
    };
    return { move: await game.hint(), workerAnswers };
  });

/** The hint that the solver in Node would give. */
export const bestMove = async (table: Table) => solve((await table.state()).position).moves[0];
