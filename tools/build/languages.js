import { readdirSync } from 'node:fs';
import { build } from 'esbuild';

/** Every file of src/lang that is named by a language tag, but for English, which is built in. */
const isTranslation = (name) => /^[a-z]{2,3}(-\w+)*\.ts$/.test(name) && name !== 'en.ts';

/** Writes each language as a file with no import or export, which is a module and a classic script alike. */
export async function bundleLanguages() {
  await build({
    entryPoints: readdirSync('src/lang')
      .filter(isTranslation)
      .map((name) => `src/lang/${name}`),
    outdir: 'dist/lang',
    bundle: true,
    minify: true,
    format: 'iife',
    target: 'es2022',
    // A classic script is decoded in the page's own encoding, whatever that is.
    charset: 'ascii',
  });
}
