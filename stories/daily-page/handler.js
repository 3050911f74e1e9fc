import { json } from 'node:stream/consumers';
import { checkWin } from './check-win.js';

/** Room for a game of some thousands of moves. A server should not replay the 4 MB that a save may have. */
const MAX_BYTES = 20_000;

/** Answers `POST wins`, as a listener for `node:http` or a route in a framework built on it. */
export async function handleWin(request, response) {
  const answer = (status, message) =>
    response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify({ message }));
  if (!(Number(request.headers['content-length']) <= MAX_BYTES)) return answer(413, 'That game is too long.');
  try {
    const moves = checkWin(await json(request));
    answer(200, `Checked: a win in ${moves} moves.`);
  } catch (error) {
    answer(422, error.message);
  }
}
