// What can be told of the manual, the stories and the site by reading them.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { marked } from 'marked';
import { describe, expect, test } from 'vitest';
import { deal, shuffle } from '../src/engine.js';
import { solve } from '../src/solver.js';
import { WINNABLE_PERCENT } from '../src/table/text/new-game.js';
import { readDocument } from '../stories/config/documents.js';
import { dealsShownIn } from './support/shown-deals.js';

const read = (path: string) => readFileSync(path, 'utf8');
const filesIn = (folder: string, pattern: RegExp) =>
  readdirSync(folder)
    .filter((name) => pattern.test(name))
    .map((name) => join(folder, name));

const PAGES = [...filesIn('.', /\.md$/), ...filesIn('docs', /\.md$/)];

describe('the seeds on show', () => {
  const files = [
    ...PAGES,
    ...filesIn('stories/element', /\.ts$/),
    ...['www', 'www/play', 'www/puzzles', 'www/embed'].flatMap((folder) => filesIn(folder, /\.(html|js)$/)),
  ];
  const shown = files.flatMap((file) => dealsShownIn(read(file)).map((each) => ({ file, ...each })));

  test('are found in tags, calls and links, with their rules', () => {
    const text = `<canfield-game auto-play="off" seed="a b" redeals="2"> <canfield-game seed="daily">
      <canfield-game on={() => 0} seed="c" :draw="draw" /> deal(shuffle('d'), { draw: 1 })
      game.newGame({ seed: 5 }) href="?draw=1&seed=f"`;
    expect(dealsShownIn(text)).toEqual([
      { seed: 'a b', rules: { autoPlay: 'off', redeals: 2 } },
      { seed: 'c', rules: { draw: 1 } },
      { seed: 'c', rules: { draw: 3 } },
      { seed: 'd', rules: { draw: 1 } },
      { seed: '5', rules: {} },
      { seed: 'f', rules: { draw: 1 } },
    ]);
    expect(shown.map(({ file }) => file)).toContain('README.md');
  });

  test('can all be won', { tags: 'slow' }, () => {
    const notWon = shown.filter(({ seed, rules }) => solve(deal(shuffle(seed), rules)).verdict !== 'winnable');
    expect(notWon).toEqual([]);
  });
});

function tokensOf(page: string, type: string) {
  const found = [];
  marked.walkTokens(marked.lexer(read(page)), (token) => {
    if (token.type === type) found.push(token);
  });
  return found;
}

test('every link in the manual leads to a file, and to a heading if it names one', () => {
  const broken = [];
  for (const page of PAGES) {
    for (const { href } of tokensOf(page, 'link').filter(({ href }) => !/^https?:/.test(href))) {
      const [path, anchor] = href.split('#');
      const target = path ? join(dirname(page), path) : page;
      const hasAnchor = () => readDocument(target).content.includes(` id="${anchor}"`);
      if (!existsSync(target) || (anchor && !hasAnchor())) broken.push(`${page}: ${href}`);
    }
  }
  expect(broken).toEqual([]);
});

test('New game gives each variant the share that was measured, as a lower bound where much is undecided', () => {
  const rows = read('docs/figures.md').split('### How many deals can be won')[1].split('\n');
  for (const [name, [, shown]] of Object.entries(WINNABLE_PERCENT)) {
    const cells = rows.find((row) => row.startsWith(`| \`${name}\``)).split('|');
    const [winnable, undecided] = [parseFloat(cells[3]), parseFloat(cells[5])];
    expect([name, shown]).toEqual([name, `${undecided > 5 ? '≥ ' : ''}${Math.round(winnable)}`]);
  }
});
