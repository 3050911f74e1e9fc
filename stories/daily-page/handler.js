import { json } from 'node:stream/consumers';
import { checkWin } from './check-win.js';

/** Room for a game of some thousands of moves. A server should not replay the 4 MB that a save may have. */
const MAX_BYTES = 20_000;

/** Answers `POST wins`, as a listener for `node:http` or a route in a framework built on it. */
export async function handleWin(request, response) {
  const answer = (status, message) =>
    response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify({ message }));
  const length = request.headers['content-length'];
  if (length === undefined) return answer(411, 'The request must give its length.');
  if (Number(length) > MAX_BYTES) return answer(413, 'That game is too long.');
  const win = await json(request).catch(() => undefined);
  if (typeof win?.date !== 'string' || typeof win.save !== 'string') {
    return answer(400, 'The body must be JSON with a "date" and a "save", both as text.');
  }
  try {
    answer(200, `Checked: a win in ${checkWin(win)} moves.`);
  } catch (error) {
    answer(422, error.message);
  }
}
