import { build } from 'esbuild';

/** Writes the entries that need no DOM. */
export async function bundleLibraries() {
  await build({
    entryPoints: ['src/engine.ts', 'src/solver.ts', 'src/lang.ts'],
    outdir: 'dist',
    chunkNames: 'chunks/[hash]',
    bundle: true,
    splitting: true,
    format: 'esm',
    target: 'es2022',
  });
}
