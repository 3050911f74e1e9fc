// What can be told of the package without installing it. `npm run test:full` does the rest.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import { publint } from 'publint';
import ts from 'typescript';
import { expect, test } from 'vitest';
import { REFERENCE, referenceText } from '../tools/build/reference.js';
import { snippets } from './support/snippets.js';

const read = (path: string) => readFileSync(path, 'utf8');
const manifest = JSON.parse(read('package.json'));

test('the record of the public interface is up to date', async () => {
  expect(read(REFERENCE), 'If the change is meant, run `npm run reference`').toBe(await referenceText());
});

test('publint finds nothing to say', async () => {
  expect((await publint({ pack: false })).messages).toEqual([]);
});

test('a chapter of the rule book is exported by its path', () => {
  const path = createRequire(import.meta.url).resolve('canfield-game/features/rules/01-the-deal.feature');
  expect(read(path)).toContain('Feature: The deal\n');
});

test('users install nothing else', () => {
  expect(Object.keys(manifest).filter((field) => /dependencies$/i.test(field))).toEqual(['devDependencies']);
});

test.each(['.', './engine', './solver', './lang'])('the entry %s exports what its types declare', async (entry) => {
  const { types, default: script } = manifest.exports[entry];
  const program = ts.createProgram([types], { noLib: true, module: ts.ModuleKind.NodeNext, types: [] });
  const checker = program.getTypeChecker();
  const declared = checker
    .getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(types)))
    .filter(
      (symbol) => symbol.flags & ts.SymbolFlags.Alias && checker.getAliasedSymbol(symbol).flags & ts.SymbolFlags.Value,
    );
  expect(Object.keys(await import(resolve(script))).sort()).toEqual(declared.map(({ name }) => name).sort());
});

test('the editor data and the manifest describe the same tags in the published file', () => {
  const [{ path, declarations }] = JSON.parse(read(manifest.customElements)).modules;
  const { tags } = JSON.parse(read('dist/vscode.html-custom-data.json'));
  const names = ({ attributes }) => attributes.map(({ name }) => name);
  expect(`./${path}`).toBe(manifest.exports['.'].default);
  expect(tags.map((tag) => [tag.name, names(tag)]).sort()).toEqual(
    declarations.map((each) => [each.tagName, names(each)]).sort(),
  );
});

test.each(['.', 'tests/full', 'tests/full/apps'])('the lockfile in %s names no registry', (folder) => {
  const { packages } = JSON.parse(read(`${folder}/package-lock.json`));
  expect(Object.values(packages).filter(({ resolved }) => resolved)).toEqual([]);
});

test('the components in docs/embedding.md are those of the tested apps', () => {
  const app = (path: string) => read(`tests/full/apps/${path}`);
  const [vuePlugin, vueComponent] = snippets('docs/embedding.md', 'Vue');
  expect(snippets('docs/embedding.md', 'React')).toEqual([app('react/Game.tsx')]);
  expect(app('vite.config.js')).toContain(vuePlugin);
  expect(vueComponent).toBe(app('vue/Game.vue'));
  expect(snippets('docs/embedding.md', 'Svelte')).toEqual([app('svelte/Game.svelte')]);
  expect(snippets('docs/embedding.md', 'Angular')).toEqual([app('angular/game.ts')]);
  expect(app('react/HydratedGame.tsx')).toContain(
    snippets('docs/embedding.md', 'Server rendering')[0].replace(/^(?=.)/gm, '  '),
  );
});
