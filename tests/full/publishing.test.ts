// The markup that the manual and the owner's page hand out, through the tools that people publish it with.
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import doiuse from 'doiuse';
import markdownIt from 'markdown-it';
import { marked } from 'marked';
import postcss from 'postcss';
import { beforeAll, expect, test } from 'vitest';
import { serve } from '../../tools/server.js';
import { snippets } from '../support/snippets.js';
import { Table } from '../support/table.js';
import { useSite } from '../support/use-site.js';
import { pathTo, WORDPRESS } from './support/programs.js';

const { site } = useSite();

/** The two filters that WordPress puts a post's text through, with as little of the rest as they need. */
const THE_CONTENT = `
  function _x($text) { return $text; }
  function __($text) { return $text; }
  $shortcode_tags = [];
  foreach (['plugin', 'formatting', 'shortcodes'] as $file) require '${WORDPRESS}/' . $file . '.php';
  echo wpautop(wptexturize(stream_get_contents(STDIN)));`;

const TOOLS = {
  marked: (text) => marked.parse(text),
  'markdown-it': (text) => markdownIt({ html: true, typographer: true }).render(text),
  WordPress: (input) => execFileSync(pathTo('php'), ['-r', THE_CONTENT], { input, encoding: 'utf8' }),
};

/** Nothing breaks without these. */
const OPTIONAL = [
  // It only saves work.
  'css-content-visibility',
  // Only Safari on a desktop lacks it, and that has no touch.
  'css-touch-action',
  // Only phones lack these two, and they have no cursor and no handle to resize by.
  'css3-cursors-grab',
  'css-resize',
  // The scroll bar is only wider.
  'css-scrollbar',
];

const examples = ['README.md', ...['lessons', 'daily-game', 'players-records'].map((name) => `docs/${name}.md`)]
  .flatMap((page) => snippets(page))
  .filter((snippet) => /^<.*<\/canfield-/s.test(snippet));

beforeAll(async () => {
  const server = await serve(['www', 'dist']);
  const table = new Table(await site().newPage());
  await table.page.goto(`${server.url}/embed/?seed=21`);
  for (let moves = 0; moves < 6; moves++) await table.call('play', await table.call('hint'));
  for (const option of await table.page.locator('#opens option').all()) {
    await table.page.locator('#opens').selectOption(await option.getAttribute('value'));
    examples.push(await table.page.locator('#snippet').textContent());
  }
  server.close();
});

/** What a browser makes of it: each of our tags with its attributes, each script, and the last of the post's text. */
const read = (html) => {
  const { body } = new DOMParser().parseFromString(`<body>${html}`, 'text/html');
  const tags = [...body.querySelectorAll('canfield-game, canfield-diagram')];
  const attributesOf = (tag) => [...tag.attributes].map(({ name, value }) => `${name}=${value.replace(/\s+/g, ' ')}`);
  const found = {
    tags: tags.map(attributesOf),
    scripts: [...body.querySelectorAll('script')].map(({ text }) => text.trim()),
  };
  for (const node of [...tags, ...body.querySelectorAll('script')]) node.remove();
  return { ...found, text: body.textContent.replace(/\s+/g, ' ').trim() };
};

test.each(Object.keys(TOOLS))('every example comes through %s as it went in', async (tool) => {
  const page = await site().newPage();
  expect(examples.length).toBeGreaterThan(12);
  for (const example of examples) {
    const post = `Before.\n\n${example.trim()}\n\nAfter.\n`;
    expect.soft(await page.evaluate(read, TOOLS[tool](post)), example).toEqual(await page.evaluate(read, post));
  }
});

test('the styles use nothing that the oldest stated browsers lack', async () => {
  const sheets = ['src', 'www'].flatMap((folder) =>
    readdirSync(folder, { recursive: true, encoding: 'utf8' })
      .filter((name) => name.endsWith('.css'))
      .map((name) => `${folder}/${name}`),
  );
  const lacking = [];
  const { browserslist: browsers } = JSON.parse(readFileSync('package.json', 'utf8'));
  const onFeatureUsage = ({ feature, featureData, usage }) =>
    featureData.missing && !OPTIONAL.includes(feature) && lacking.push(`${usage.source.input.file}: ${feature}`);
  const check = (text, from) => postcss([doiuse({ browsers, onFeatureUsage })]).process(text, { from });
  await check('a:has(b) { color: red }', 'probe.css');
  expect(lacking.splice(0)).toHaveLength(1);
  for (const sheet of sheets) await check(readFileSync(sheet, 'utf8'), sheet);
  expect([...new Set(lacking)]).toEqual([]);
});
