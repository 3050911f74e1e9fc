// The game beside Lichess's board, which is the lightest well-known thing of its kind. PARTS=1 lists where the time goes.
import { readFileSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import type { Page } from 'playwright-core';
import { deal, shuffle } from '../../../src/engine.js';
import { solve } from '../../../src/solver.js';
import { PHONE, SCRIPT, type Site } from '../../../tests/support/site.js';
import { type Point, Table } from '../../../tests/support/table.js';
import { ms, percentile, ratio } from './lab.js';
import type { Row } from './smoothness.js';
import { traceWork, type Work } from './trace.js';

const GAME = `${SCRIPT}<canfield-game seed="21"></canfield-game>`;
const BOARD_WIDTH = 368;
const BOARD = `<link rel="stylesheet" href="/chessground.css">
  <div id="board" style="width: ${BOARD_WIDTH}px; height: ${BOARD_WIDTH}px"></div>
  <script type="module">import { Chessground } from '/chessground.js'; Chessground(board)</script>`;
/** Long enough for a deal, or a move with all that it sets off, to come to rest. */
const REST_MS = { deal: 2000, move: 900, tap: 150 };
const [VISITS, MOVES] = [7, 16];

async function openPhone(site: Site): Promise<Page> {
  const read = (file: string): string => readFileSync(`node_modules/@lichess-org/chessground/${file}`, 'utf8');
  const sheets = ['base', 'brown', 'cburnett'].map((name) => read(`assets/chessground.${name}.css`));
  site.server.pages.set('/chessground.css', { body: sheets.join(''), type: 'text/css' });
  site.server.pages.set('/chessground.js', { body: read('dist/chessground.min.js'), type: 'text/javascript' });
  await site.closePages();
  const page = await (await site.browser.newContext(PHONE)).newPage();
  // The process is started first, so that its start is not counted.
  await page.goto(site.publish('<button>Warm</button>'));
  await setTimeout(300);
  return page;
}

async function visit(site: Site, body: string): Promise<Work> {
  const page = await openPhone(site);
  return traceWork(page, () => page.goto(site.publish(body)).then(() => setTimeout(REST_MS.deal)));
}

/** Only the tap that moves something is measured. The one before it, if any, picks up. */
async function moveByTaps(page: Page, points: Point[]): Promise<Work> {
  const tap = ({ x, y }: Point, restMs: number): Promise<void> =>
    page.touchscreen.tap(x, y).then(() => setTimeout(restMs));
  if (points.length > 1) await tap(points[0], REST_MS.tap);
  return traceWork(page, () => tap(points.at(-1)!, REST_MS.move));
}

async function playCards(site: Site): Promise<Work[]> {
  const table = new Table(await openPhone(site));
  await table.page.goto(site.publish(GAME));
  await table.settled();
  const work = [];
  for (const move of (solve(deal(shuffle(21))) as { moves }).moves.slice(0, MOVES)) {
    const from = await (move.type === 'draw' ? table.pointOnPile('stock') : table.pointOnCard(move.card));
    work.push(await moveByTaps(table.page, move.type === 'draw' ? [from] : [from, await table.pointOnPile(move.to)]));
  }
  if ((await table.state()).moves !== MOVES) throw new Error('A tap made no move.');
  return work;
}

/** Each pawn in turn goes forward by two squares. */
async function playChess(site: Site): Promise<Work[]> {
  const page = await openPhone(site);
  await page.goto(site.publish(BOARD));
  const board = (await page.locator('cg-board').boundingBox())!;
  const square = (file: number, row: number): Point => ({
    x: board.x + ((file + 0.5) * board.width) / 8,
    y: board.y + ((row + 0.5) * board.width) / 8,
  });
  const work = [];
  for (let move = 0; move < MOVES; move++) {
    const [file, [from, to]] = [move >> 1, move % 2 ? [1, 3] : [6, 4]];
    work.push(await moveByTaps(page, [square(file, from), square(file, to)]));
  }
  return work;
}

function compare(measure: string, game: Work[], board: Work[]): Row[] {
  const row = (name: string, of: (work: Work) => number): Row => {
    const [ours, theirs] = [game, board].map((each) => percentile(each.map(of), 0.5));
    return [`${measure}: ${name}`, ms(ours), ms(theirs), ratio(ours, theirs, 2)];
  };
  const parts = process.env.PARTS ? Object.keys(game[0].parts).filter((name) => game[0].parts[name] > 0.4) : [];
  return [
    row('main thread, beside chessground', ({ mainMs }) => mainMs),
    row('drawing pixels', ({ rasterMs }) => rasterMs),
    ...parts.map((name) => row(name, (work) => work.parts[name] ?? 0)),
  ];
}

export async function tapCost(site: Site): Promise<Row[]> {
  return compare(`A tap that moves, median of ${MOVES}`, await playCards(site), await playChess(site));
}

export async function startUpCost(site: Site): Promise<Row[]> {
  const [game, board] = [[], []];
  for (let run = 0; run < VISITS; run++) {
    game.push(await visit(site, GAME));
    board.push(await visit(site, BOARD));
  }
  return compare(`Start-up and the deal, median of ${VISITS}`, game, board);
}
