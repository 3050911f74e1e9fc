// Our engine behind the protocol, by way of its public entry. It gives only what every engine must.
import { createInterface } from 'node:readline';
import { deal, isWon, play } from '../../../engine.js';

for await (const line of createInterface({ input: process.stdin })) {
  const { type, deck, rules, position, move } = JSON.parse(line);
  const result = type === 'deal' ? { ok: true, position: deal(deck, rules) } : play(position, move);
  console.log(
    JSON.stringify(result.ok ? { position: result.position, won: isWon(result.position) } : { refused: true }),
  );
}
