import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import type * as Parts from './parts.js';

const { outputFiles } = await build({
  entryPoints: [fileURLToPath(new URL('parts.ts', import.meta.url))],
  bundle: true,
  minifySyntax: true,
  format: 'esm',
  target: 'es2022',
  write: false,
});

const code = `${outputFiles[0].text}\n//# sourceURL=bundled-solver.js`;

/**
 * The solver and its checks, bundled as it ships. A test runner looks up every constant and function that crosses a
 * module's edge, which makes the search many times slower.
 */
export const bundled = (await import(`data:text/javascript,${encodeURIComponent(code)}`)) as typeof Parts;
