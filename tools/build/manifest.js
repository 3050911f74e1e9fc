import { readFileSync, writeFileSync } from 'node:fs';
import { tsImport } from 'tsx/esm/api';

const PATH = 'dist/custom-elements.json';

/** Stencil's manifest describes the source. This makes it describe the package, and adds the defaults. */
export async function completeManifest() {
  const { DEFAULT_SETTINGS } = await tsImport('../../src/settings/settings.ts', import.meta.url);
  // The references lead to source files, which are not published.
  const manifest = JSON.parse(readFileSync(PATH, 'utf8'), (key, value) => (key === 'references' ? undefined : value));
  // Both elements are in the one file, the game first.
  const modules = manifest.modules.toSorted((a, b) => b.path.localeCompare(a.path));
  const declarations = modules.flatMap((module) => module.declarations);
  const exports = modules
    .flatMap((module) => module.exports)
    .filter(({ kind }) => kind === 'custom-element-definition');
  manifest.modules = [{ ...modules[0], path: 'dist/canfield-game.js', declarations, exports }];
  const [{ attributes, members }] = declarations;
  for (const setting of [...attributes, ...members.filter(({ kind }) => kind === 'field')]) {
    setting.default = JSON.stringify(DEFAULT_SETTINGS[setting.fieldName ?? setting.name]);
  }
  writeFileSync(PATH, `${JSON.stringify(manifest, null, 2)}\n`);
}
