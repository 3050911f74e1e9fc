import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';

type Solver = typeof import('../../src/solver/testing/parts.js');

export async function bundle(contents: string, external: string[] = []): Promise<string> {
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: fileURLToPath(new URL('../../src/solver', import.meta.url)) },
    bundle: true,
    minify: true,
    format: 'esm',
    target: 'es2022',
    external,
    write: false,
  });
  return outputFiles[0].text;
}

/** The solver bundled and minified, as it ships: that inlines its constants, which makes it faster than its source. */
export async function loadSolver(): Promise<Solver> {
  const code = await bundle(`export * from './testing/parts.js';`);
  return (await import(`data:text/javascript,${encodeURIComponent(code)}`)) as Solver;
}

/** The gzipped size of what the element takes from the solver, without the engine. */
export const shippedBytes = async (): Promise<number> =>
  gzipSync(await bundle(`export { search, findsWin } from './solve.js';`, ['../engine/*']), { level: 9 }).length;
