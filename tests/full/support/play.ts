import { expect } from 'vitest';
import { type Move, play } from '../../../src/engine.js';
import { solve } from '../../../src/solver.js';
import type { Table } from '../../support/table.js';

/** A deal that is soon won, though only after a redeal. */
export const SEED = '172';
/** After these the animations are skipped to their ends, to save time. */
const UNHURRIED_MOVES = 5;

type Way = (move: Move) => Promise<unknown>;

const hurry = (table: Table) =>
  table.element.evaluate((game) => game.shadowRoot.getAnimations().forEach((animation) => animation.finish()));

export const middleOfButton = (table: Table, label: string): Promise<[number, number]> =>
  table.element.evaluate((game, wanted) => {
    const button = [...game.shadowRoot.querySelectorAll('button')].find((each) => each.textContent === wanted);
    const { x, y, width, height } = button.getBoundingClientRect();
    return [x + width / 2, y + height / 2];
  }, label);

const offersFinish = (table: Table): Promise<boolean> =>
  table.element.evaluate((game) => game.shadowRoot.querySelector('.messages-row > button') !== null);

/** Follows a winning line by each of these ways in turn, for `count` moves or until auto finish is offered. */
export async function playMoves(table: Table, ways: Way[], count?: number) {
  await table.settled();
  let { position } = await table.expectShown();
  for (const [index, move] of solve(position).moves.slice(0, count).entries()) {
    await ways[index % ways.length](move);
    ({ position } = play(position, move));
    const message = `move ${index + 1}, ${JSON.stringify(move)}`;
    await expect.poll(() => table.state(), { message }).toMatchObject({ position, moves: index + 1 });
    await (index < UNHURRIED_MOVES ? table.settled() : hurry(table));
    if ((await table.expectShown()).canFinish && (await offersFinish(table))) return;
  }
}

/** Plays from the deal to the win as a player would: by hand, and then with one press of Auto finish. */
export async function winGame(table: Table, ways: Way[], press = (x, y) => table.click({ x, y })) {
  await playMoves(table, ways);
  await press(...(await middleOfButton(table, 'Auto finish')));
  await expect.poll(() => table.state()).toMatchObject({ status: 'won', assisted: false });
  await hurry(table);
  await table.expectShown();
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
