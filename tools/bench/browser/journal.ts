import { runToEnd } from '../../../src/base/slices.js';
import { DEFAULT_RULES } from '../../../src/engine/rules.js';
import { take } from '../../../src/game/game.js';
import { type Attempt, describeSave } from '../../../src/journal/attempt.js';
import type { Entry } from '../../../src/journal/entries.js';
import { formatTransfer } from '../../../src/journal/transfer.js';
import { fingerprint } from '../../../src/saves/fingerprint.js';
import { startGame } from '../../../src/saves/format.js';
import { fromSeed } from '../../../src/saves/origin.js';
import { formatSave } from '../../../src/saves/write.js';
import { SCRIPT, type Site } from '../../../tests/support/site.js';
import { Table } from '../../../tests/support/table.js';
import { ms, percentile, ratio } from './lab.js';
import type { Row } from './smoothness.js';

const GAMES = 10 * 365 * 10;
const MOVES = 200;

/** A third of the games are won and a third helped. Each has 200 moves. */
function* tenYearsOfGames(): Generator<Entry> {
  for (let index = 0; index < GAMES; index++) {
    const id = fingerprint(`${index}`);
    let game = startGame(fromSeed(id.slice(-8), DEFAULT_RULES));
    while (game.history.cursor < MOVES) game = take(game, 'd').game;
    const [isWon, assisted] = [index % 3 === 0, index % 9 < 3];
    const playedAt = Date.now() - (GAMES - index) * 8_640_000;
    const attempt: Attempt = {
      ...{ kind: 'attempt', ...describeSave(game), path: `${id.slice(0, 10)}.${MOVES}`, moves: MOVES, assisted },
      ...{ source: 'random', day: null, proof: 'none', isPractice: false, ending: null, isInLedger: false },
      ...{ stage: isWon ? 'won' : 'given up', outcome: isWon ? 'won' : 'lost', cardsPaid: isWon ? 52 : 14 },
      ...{ elapsedMs: 400_000 + index, playedAt, order: playedAt, save: formatSave(game) },
    };
    yield attempt;
    if (assisted) yield { kind: 'mark', name: 'helped', deck: attempt.deck };
  }
}

/** Runs in the page: how long a call takes, and the longest that it holds up a timer. */
async function timeCall(game, [method, value]): Promise<{ took: number; longestTask: number }> {
  let [last, longestTask] = [performance.now(), 0];
  const tick = (): void => {
    longestTask = Math.max(longestTask, performance.now() - last);
    last = performance.now();
  };
  const [start, timer] = [last, setInterval(tick)];
  await game[method](value);
  tick();
  clearInterval(timer);
  return { took: performance.now() - start, longestTask };
}

/** Not throttled. */
export async function tenYears(site: Site): Promise<Row[]> {
  const table = new Table(await site.newPage());
  const { page, element } = table;
  const ready = `<script type="module">await game.getState(); globalThis.readyAt = performance.now()</script>`;
  const [full, empty] = ['full', 'empty'].map((key) =>
    site.publish(`${SCRIPT}<canfield-game id="game" storage-key="${key}"></canfield-game>${ready}`),
  );
  async function open(address: string): Promise<number> {
    await page.goto(address);
    return (await page.waitForFunction(() => globalThis.readyAt)).jsonValue();
  }
  async function time(method: string, value?: string): Promise<string> {
    await open(full);
    const { took, longestTask } = await element.evaluate(timeCall, [method, value]);
    return `${ms(took)}, longest task ${ms(longestTask)}`;
  }

  const text = runToEnd(formatTransfer([...tenYearsOfGames()]));
  const imported = await time('importRecords', text);
  const times = { full: [], empty: [] };
  for (let visit = 0; visit < 15; visit++) {
    times.empty.push(await open(empty));
    times.full.push(await open(full));
  }
  const [withGames, without] = [percentile(times.full, 0.5), percentile(times.empty, 0.5)];
  const [statistics, exported] = [await time('getStatistics'), await time('exportRecords')];
  const [[{ played }], { length }] = [await table.call('getStatistics'), text];
  return [
    [`Opening with ${played} games / with none`, `${ms(withGames)} / ${ms(without)}`, '', ratio(withGames, without)],
    ['Their statistics, on a page just opened', statistics],
    [`Exporting them (${(length / 2 ** 20).toFixed(1)} MB)`, exported],
    ['Importing them', imported],
  ];
}
