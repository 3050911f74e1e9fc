import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import ts from 'typescript';
import { expect, test } from 'vitest';

const nameOf = (path) => path.replace(/\.(js|tsx?)$/, '');
const files = readdirSync('src', { recursive: true }).filter((path) => /(?<!\.d|\.test)\.tsx?$/.test(path));

const importsOf = (path) =>
  ts
    .preProcessFile(readFileSync(join('src', path), 'utf8'))
    .importedFiles.filter(({ fileName }) => fileName.startsWith('.'))
    .map(({ fileName }) => nameOf(join(dirname(path), fileName)));

test('no file imports itself by way of others, not even for a type', () => {
  const left = new Map(files.map((path) => [nameOf(path), importsOf(path)]));
  const isLeaf = ([, imports]) => !imports.some((name) => left.has(name));
  for (let leaf = [...left].find(isLeaf); leaf; leaf = [...left].find(isLeaf)) left.delete(leaf[0]);
  expect(files.length).toBeGreaterThan(50);
  expect([...left.keys()]).toEqual([]);
});
