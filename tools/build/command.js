// The package's bin, and the cases that it runs.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { build } from 'esbuild';
import { tsImport } from 'tsx/esm/api';

const BIN = 'dist/command.js';
const FOR_NODE = { bundle: true, platform: 'node', target: 'node20', format: 'esm', minify: true };

/** Some of the bundled libraries are CommonJS, and `require` Node's own modules. */
const BANNER = `#!/usr/bin/env node
import { createRequire } from 'node:module';
const require = createRequire(import.meta.url);`;

/** The licences of the bundled libraries, which ask to go with every copy. */
function licencesOf({ inputs }) {
  const folders = new Set(
    Object.keys(inputs).flatMap((path) => path.match(/.*node_modules\/(@[^/]+\/)?[^/]+/)?.[0] ?? []),
  );
  return [...folders].sort().map((folder) => {
    const file = readdirSync(folder).find((name) => /^licen[cs]e/i.test(name));
    const name = folder.split('node_modules/').at(-1);
    return `\n/*! ${name}\n\n${readFileSync(`${folder}/${file}`, 'utf8').trim()}\n*/\n`;
  });
}

export async function bundleCommand() {
  await build({ ...FOR_NODE, entryPoints: ['src/command/solve/worker.ts'], outfile: 'dist/command-worker.js' });
  const { outputFiles, metafile } = await build({
    ...FOR_NODE,
    entryPoints: ['src/command/main.ts'],
    banner: { js: BANNER },
    metafile: true,
    write: false,
  });
  writeFileSync(BIN, [outputFiles[0].text, ...licencesOf(metafile)].join(''), { mode: 0o755 });
  const { makeCases } = await tsImport('./cases.ts', import.meta.url);
  const lines = (await makeCases()).map((each) => JSON.stringify(each));
  writeFileSync('dist/cases.json', `[\n${lines.join(',\n')}\n]\n`);
}
