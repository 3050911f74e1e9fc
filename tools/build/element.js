import { mkdirSync, writeFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';
import { minify } from 'terser';
import { minifySync } from 'vite';
import { privateNames } from './private-names.js';
import { squeeze, withPlainFields } from './squeeze.js';

const MAX_GZIPPED_BYTES = 35_000;

const ENTRY = `
  import { CanfieldGame } from './.build/element/canfield-game.js';
  if (globalThis.customElements && !customElements.get('canfield-game')) customElements.define('canfield-game', CanfieldGame);
  exported = { registerLanguage: CanfieldGame.registerLanguage };`;

/** One function that needs nothing from outside: solver-client.ts starts its worker from this function's text. */
async function bundleProgram() {
  const { outputFiles } = await build({
    stdin: { contents: ENTRY, resolveDir: '.' },
    alias: { '@stencil/core/internal/client': './tools/build/stencil-runtime.js' },
    bundle: true,
    format: 'esm',
    target: 'es2022',
    mangleProps: new RegExp(`^(__attachShadow|${privateNames().join('|')})$`),
    write: false,
  });
  const source = `export default function bundledProgram() { let exported; ${squeeze(outputFiles[0].text)}; return exported; }`;
  const compress = {
    passes: 2,
    inline: 1,
    sequences: false,
    pure_getters: true,
    keep_fargs: false,
    unsafe: true,
    unsafe_arrows: true,
  };
  const { code } = await minify(source, { module: true, ecma: 2022, compress, mangle: false });
  return code.replace(/^export default /, '');
}

/** Terser folds the most code, and Vite's minifier picks the names that gzip best. */
const shorten = (source, module) => withPlainFields(minifySync('element.js', source, { module }).code);

/** A classic script is decoded in the page's own encoding, whatever that is. */
const toAscii = (code) => code.replace(/[^\0-~]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);

/** Writes the element as one ES module and as one classic script. */
export async function bundleElement() {
  const program = await bundleProgram();
  const module = shorten(`export const { registerLanguage } = (${program})();`, true);
  mkdirSync('dist', { recursive: true });
  writeFileSync('dist/canfield-game.js', module);
  writeFileSync(
    'dist/canfield-game.iife.js',
    toAscii(shorten(`'use strict'; globalThis.CanfieldGame = (${program})();`, false)),
  );

  const size = gzipSync(module).length;
  console.log(`dist/canfield-game.js: ${size} bytes gzipped, of at most ${MAX_GZIPPED_BYTES}`);
  if (size > MAX_GZIPPED_BYTES) throw new Error('The element is over its size budget.');
}
