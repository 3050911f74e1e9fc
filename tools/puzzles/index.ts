// npm run puzzles: mines the set from seeded games, and writes the same file each time.
import { writeFileSync } from 'node:fs';
import { choose, describe } from './choose.js';
import { puzzlesIn } from './find.js';
import { playDeal } from './players.js';

const DEALS = 30_000;
const FILE = 'www/puzzles/puzzles.json';

const deals = [];
for (let number = 1; number <= DEALS; number++) {
  const finds = [...playDeal(`puzzle-${number}`)].flatMap((position) => [...puzzlesIn(position)]);
  if (finds.length) deals.push(finds.flatMap(describe));
  if (number % 1000 === 0) console.log(`${deals.length} of ${number} deals hold a puzzle.`);
}
const puzzles = choose(deals);
writeFileSync(FILE, `${JSON.stringify(puzzles, null, 2)}\n`);
console.log(`${FILE} has ${puzzles.length} puzzles.`);
