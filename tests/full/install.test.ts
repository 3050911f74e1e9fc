import { cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { publint } from 'publint';
import { afterAll, beforeAll, describe, expect, inject, test } from 'vitest';
import { deal, shuffle } from '../../src/engine.js';
import { solve } from '../../src/solver.js';
import { serve } from '../../tools/server.js';
import { Table } from '../support/table.js';
import { useSite } from '../support/use-site.js';
import { snippets } from '../support/snippets.js';
import { SEED, winGame } from './support/play.js';
import { CHECKOUT, Project } from './support/project.js';
import { RESOLUTIONS, typeCheck } from './support/types.js';

const { site } = useSite();
const repository = new Project();
afterAll(() => repository.remove());

/** A repository of the checkout's files as they are now, committed or not. Nothing built goes into it. */
async function gitUrl() {
  const git = (...args) => repository.run('git', `--git-dir=${repository.folder}`, `--work-tree=${CHECKOUT}`, ...args);
  await repository.run('git', 'init', '--bare');
  await git('add', '--all');
  await git('-c', 'user.name=test', '-c', 'user.email=', 'commit', '--no-gpg-sign', '--no-verify', '-m', 'Test');
  return `git+${pathToFileURL(repository.folder)}`;
}

const filesIn = (folder: string) =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((path) => /\.|LICENSE/.test(path))
    .sort();

describe.each([
  ['npm pack', async () => [inject('tarball')]],
  ['a git URL', async () => ['--allow-git=root', await gitUrl()]],
])('installed from %s', (origin, source) => {
  const project = new Project();
  const installed = project.path('node_modules/canfield-game');
  const runModule = (code: string) => project.run(process.execPath, '--input-type=module', '--eval', code);
  beforeAll(async () => {
    writeFileSync(project.path('package.json'), '{ "private": true, "type": "module" }');
    await project.npm('install', ...(await source()));
  });
  afterAll(() => project.remove());

  test('it holds the build, the manual, the rule book and the licence, and brings no other package', () => {
    const chapters = filesIn(`${CHECKOUT}/features`).filter((name) => name.endsWith('.feature'));
    expect(filesIn(installed).filter((path) => path !== 'README.md')).toEqual(
      [
        ...['CHANGELOG.md', 'CONTRIBUTING.md', 'LICENSE', 'package.json'],
        ...filesIn(`${CHECKOUT}/docs`).map((path) => `docs/${path}`),
        ...filesIn(`${CHECKOUT}/dist`).map((path) => `dist/${path}`),
        ...chapters.map((name) => `features/${name}`),
      ].sort(),
    );
    expect(readdirSync(project.path('node_modules')).filter((name) => name[0] !== '.')).toEqual(['canfield-game']);
  });

  test('every link of its manual leads to one of its files', () => {
    const links = filesIn(installed)
      .filter((page) => page.endsWith('.md'))
      .flatMap((page) => {
        const paths = readFileSync(join(installed, page), 'utf8').match(/(?<=\]\()(?!https?:)[^)#]+/g) ?? [];
        return paths.map((path) => join(installed, dirname(page), path));
      });
    expect(links.length).toBeGreaterThan(20);
    expect(links.filter((path) => !existsSync(path))).toEqual([]);
  });

  test('it solves a deal in Node', async () => {
    const { moves } = solve(deal(shuffle(SEED)));
    expect(await runModule(snippets('docs/engine.md', 'Solve a deal')[0])).toBe(`Won in ${moves.length} moves: true\n`);
  });

  test('its command runs', async () => {
    expect(await project.run('npx', '--no', '--', 'canfield-game', 'conform', '--help')).toContain('--variant');
  });

  test('its command solves each line of its input', async () => {
    expect(await project.run('sh', '-c', 'seq 4 | npx --no -- canfield-game solve')).toContain('3 of 4 can be won');
  });

  test.runIf(origin === 'npm pack')('its command passes its Python engine', async () => {
    const [program, ...args] = snippets('docs/conform.md', 'Test your own engine')[0].trim().split(' ');
    expect(await project.run(program, ...args)).toMatch(/✓ Wrap-around.*✓ Whole games.*The engine passes/s);
  });

  test('its cases can be imported, or looped over in Python', async () => {
    const path = await runModule(`console.log(new URL(import.meta.resolve('canfield-game/cases.json')).pathname)`);
    cpSync(path.trim(), project.path('cases.json'));
    cpSync(join(installed, 'docs/engine.py'), project.path('engine.py'));
    expect(await project.run('python3', '-c', snippets('docs/conform.md', 'Without Node')[0])).toBe('All pass\n');
  });

  test('every entry loads where there is no DOM', async () => {
    const entries = ['', '/engine', '/solver', '/lang', '/lang/de', '/dist/canfield-game.iife.js'];
    const imports = entries.map((entry) => `import 'canfield-game${entry}';`).join('');
    expect(await runModule(`${imports} console.log(typeof CanfieldGame.registerLanguage)`)).toBe('function\n');
  });

  test('it plays a game in a page', async ({ onTestFinished }) => {
    const server = await serve([project.folder]);
    onTestFinished(server.close);
    const script = '<script type="module" src="node_modules/canfield-game/dist/canfield-game.js"></script>';
    writeFileSync(project.path('index.html'), `<!doctype html>${script}<canfield-game seed="${SEED}"></canfield-game>`);
    const table = new Table(await site().newPage({ viewport: { width: 640, height: 480 } }));
    await table.page.goto(server.url);
    await winGame(table, [(move) => table.drag(move)]);
  });

  test('its types compile with no React about', async () => {
    cpSync(`${import.meta.dirname}/apps/types/page.ts`, project.path('page.ts'));
    expect(await typeCheck(project, RESOLUTIONS[1], 'page.ts')).toBe('');
  });
});

test('publint finds nothing to say of the tarball', async () => {
  const tarball = new Uint8Array(readFileSync(inject('tarball'))).buffer;
  expect((await publint({ pack: { tarball } })).messages).toEqual([]);
});
