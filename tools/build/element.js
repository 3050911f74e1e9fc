import { mkdirSync, writeFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';
import { minify } from 'terser';

const MAX_GZIPPED_BYTES = 35_000;

const ENTRY = `
  import './.build/element/canfield-game.js';
  import { registerLanguage } from './src/lang/registry.ts';
  exported = { registerLanguage };`;

/** Writes the element as one ES module and as one classic script. */
export async function bundleElement() {
  const { outputFiles } = await build({
    stdin: { contents: ENTRY, resolveDir: '.' },
    bundle: true,
    format: 'esm',
    target: 'es2022',
    charset: 'ascii',
    write: false,
  });
  // One function that needs nothing from outside: solver-client.ts starts its worker from this function's text.
  const program = `function bundledProgram() { 'use strict'; let exported; ${outputFiles[0].text}; return exported; }`;
  mkdirSync('dist', { recursive: true });
  const module = await write(
    'dist/canfield-game.js',
    `${program} export const { registerLanguage } = bundledProgram();`,
    true,
  );
  await write('dist/canfield-game.iife.js', `globalThis.CanfieldGame = (${program})();`, false);

  const size = gzipSync(module).length;
  console.log(`dist/canfield-game.js: ${size} bytes gzipped, of at most ${MAX_GZIPPED_BYTES}`);
  if (size > MAX_GZIPPED_BYTES) throw new Error('The element is over its size budget.');
}

async function write(path, source, module) {
  // ASCII only, since a classic script is decoded in the page's own encoding, whatever that is.
  const { code } = await minify(source, { module, ecma: 2022, compress: { passes: 3 }, format: { ascii_only: true } });
  writeFileSync(path, code);
  return code;
}
