import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { bundleDeclarations } from './declarations.js';

const ENTRIES = ['canfield-game', 'engine', 'solver', 'lang'];

/** Gives the element's members and attributes the comments that the class has for them. */
function withComments(text) {
  const { attributes, members } = JSON.parse(readFileSync('dist/custom-elements.json', 'utf8')).modules[0]
    .declarations[0];
  const comments = new Map([...attributes, ...members].map(({ name, description }) => [name, description]));
  return text.replace(/^interface CanfieldGame(?:Element|Attributes) [^]*?^}/gm, (body) =>
    body.replace(
      /^( {4})(?:get )?'?([\w-]+)'?[(?]/gm,
      (start, indent, name) => `${indent}/** ${comments.get(name)} */\n${start}`,
    ),
  );
}

/** Writes one `.d.ts` file beside each entry. The manifest and the language files must be there already. */
export function writeTypes() {
  const texts = bundleDeclarations(ENTRIES.map((entry) => `src/${entry}.ts`));
  ENTRIES.forEach((entry, index) => writeFileSync(`dist/${entry}.d.ts`, withComments(texts[index])));
  // A language file registers itself, and exports nothing.
  const languages = existsSync('dist/lang') ? readdirSync('dist/lang').filter((file) => file.endsWith('.js')) : [];
  for (const file of languages) writeFileSync(`dist/lang/${file.replace(/js$/, 'd.ts')}`, 'export {};\n');
}
