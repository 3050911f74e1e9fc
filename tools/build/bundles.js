import { readdirSync, writeFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';
import { minify } from 'rolldown/utils';

const COMMON = { bundle: true, target: 'es2022' };
const SOLVER = '.build/solver.js';
const CLASSIC = {
  ...COMMON,
  format: 'iife',
  minify: true,
  // A classic script is decoded in the page's own encoding, whatever that is.
  charset: 'ascii',
  // Speed-up plugins minify scripts again, with tools that mangle template literals.
  supported: { 'template-literal': false },
  // They join scripts too: "use strict" must not reach the next one, nor the last one run on into this.
  banner: { js: ';(function(){' },
  footer: { js: '})();' },
};

/** Has Chromium compile the file on another thread as it arrives. That takes a seventh off start-up. */
const COMPILE_HINT = '//# allFunctionsCalledOnLoad';

/** Writes the solver as one function, whose text can also start a worker. */
async function bundleSolver() {
  const options = { ...COMMON, format: 'iife', globalName: 'solver', write: false };
  const [{ text }] = (await build({ ...options, entryPoints: ['src/solver/worker.ts'] })).outputFiles;
  writeFileSync(SOLVER, `export function loadSolver() {\n${text}\nreturn solver;\n}\n`);
}

/** The element as one ES module and as one classic script. */
export async function bundleElement() {
  await bundleSolver();
  const element = { entryPoints: ['tools/build/entry.js'], inject: [SOLVER] };
  const [{ text }] = (await build({ ...COMMON, ...element, format: 'esm', write: false })).outputFiles;
  // Oxc's output gzips 3% smaller than esbuild's. It writes template literals, which the classic script must not have.
  const { code } = await minify('canfield-game.js', text, { module: true, compress: { target: COMMON.target } });
  const script = `${COMPILE_HINT}\n${code}\n`;
  writeFileSync('dist/canfield-game.js', script);
  const footer = { js: `globalThis.CanfieldGame=CanfieldGame;${CLASSIC.footer.js}` };
  const banner = { js: `${COMPILE_HINT}\n${CLASSIC.banner.js}` };
  await build({
    ...CLASSIC,
    ...element,
    globalName: 'CanfieldGame',
    banner,
    footer,
    outfile: 'dist/canfield-game.iife.js',
  });
  const kilobytes = gzipSync(script).length / 1000;
  console.log(`dist/canfield-game.js: ${kilobytes.toFixed(1)} kB gzipped`);
}

/** The entries that need no DOM. */
export function bundleLibraries() {
  const entryPoints = ['src/engine.ts', 'src/solver.ts', 'src/lang.ts'];
  return build({ ...COMMON, entryPoints, format: 'esm', splitting: true, outdir: 'dist', chunkNames: 'chunks/[hash]' });
}

/** Every file of src/lang that is named by a language tag, but for English, which is built in. */
const isTranslation = (name) => /^[a-z]{2,3}(-\w+)*\.ts$/.test(name) && name !== 'en.ts';

/** Each language as a file with no import or export, which is a module and a classic script alike. */
export async function bundleLanguages() {
  const names = readdirSync('src/lang').filter(isTranslation);
  await build({ ...CLASSIC, entryPoints: names.map((name) => `src/lang/${name}`), outdir: 'dist/lang' });
  for (const name of names) writeFileSync(`dist/lang/${name.replace(/ts$/, 'd.ts')}`, 'export {};\n');
}
