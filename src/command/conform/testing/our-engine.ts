// Our engine behind the protocol, by way of its public entry. It gives only what every engine must.
import { createInterface } from 'node:readline';
import { deal, isWon, play } from '../../../engine.js';

for await (const line of createInterface({ input: process.stdin })) {
  const request = JSON.parse(line);
  const { position } =
    request.type === 'deal' ? { position: deal(request.deck, request.rules) } : play(request.position, request.move);
  console.log(JSON.stringify(position ? { position, won: isWon(position) } : { refused: true }));
}
