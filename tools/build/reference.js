// The text of docs/reference.md, made from the built package. Run as a script, it rewrites that page.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { format, resolveConfig } from 'prettier';
import { tsImport } from 'tsx/esm/api';
import ts from 'typescript';

export const REFERENCE = 'docs/reference.md';
const ENTRIES = { 'canfield-game': '', engine: '/engine', solver: '/solver', lang: '/lang' };

const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));
const code = (text) => (text.includes('`') ? `\`\` ${text} \`\`` : `\`${text}\``);
const codes = (list) => list.map(code).join(', ');
const block = (texts) => `\`\`\`ts\n${texts.join('\n\n')}\n\`\`\``;
const table = (head, rows) =>
  [head, head.map(() => '-'), ...rows]
    .map((cells) => `| ${cells.map((cell) => cell.replaceAll('|', '\\|').replaceAll('\n', ' ')).join(' | ')} |`)
    .join('\n');

/** The exported names of each entry, and every declaration of them all by name. */
function readTypes() {
  const [exported, declarations] = [{}, new Map()];
  for (const entry of Object.keys(ENTRIES)) {
    const text = readFileSync(`dist/${entry}.d.ts`, 'utf8');
    for (const node of ts.createSourceFile(entry, text, ts.ScriptTarget.Latest, true).statements) {
      if (node.exportClause) exported[entry] = node.exportClause.elements.map(({ name }) => name.text);
      else declarations.set((node.declarationList?.declarations[0] ?? node).name.text, node);
    }
  }
  return { exported, declarations };
}

export async function referenceText() {
  const element = readJson('dist/custom-elements.json').modules[0].declarations[0];
  const { english } = await tsImport('../../src/lang/en.ts', import.meta.url);
  const { exported, declarations } = readTypes();
  const languages = readdirSync('dist/lang').filter((name) => name.endsWith('.js'));

  // Each declaration stands once, where it is first taken.
  const untaken = new Map(declarations);
  const take = (...names) =>
    names.filter((name) => untaken.delete(name)).map((name) => declarations.get(name).getFullText().trim());
  /** The string literals of a declaration and of those it names. */
  const literalsOf = (node, found = []) => {
    if (ts.isStringLiteral(node)) found.push(node.text);
    if (ts.isTypeReferenceNode(node)) literalsOf(declarations.get(node.getText()), found);
    ts.forEachChild(node, (child) => void literalsOf(child, found));
    return found;
  };
  const described = (heading, items) =>
    table(
      [heading, 'What it is'],
      items.map(({ name, description }) => [code(name), description]),
    );
  const { members } = declarations.get('CanfieldGameElement');
  const commentOf = (node) => ts.getTextOfJSDocComment(node.jsDoc[0].comment);
  const attributeOf = (getter) => element.attributes.find(({ fieldName }) => fieldName === getter.name.text);
  const entrySection = (entry) =>
    `### \`canfield-game${ENTRIES[entry]}\`\n\nExports ${codes(exported[entry])}.\n\n${block(take(...exported[entry]))}`;

  // The tables and lists say what these, and the attributes' comments, would repeat.
  take('CanfieldGameElement', 'english');
  const writable = take('CanfieldGameAttributes')[0].replace(/^ +\/\*\*.*\n/gm, '');
  const text = `# Reference

The whole public interface. [How the element behaves](behaviour.md) gives the rules for values, bad input and order.
This page is generated from the source's comments and types: \`npm run reference\` rewrites it, and \`npm test\` fails
while it is stale.

## Attributes and properties

${table(
  ['Attribute', 'Property, as it reads', 'Default', 'Meaning'],
  members.filter(ts.isGetAccessor).map((getter) => {
    const { name, fieldName, description, default: initial } = attributeOf(getter);
    const shown = initial === 'null' ? 'absent' : code(String(JSON.parse(initial)));
    return [code(name), code(`${fieldName}: ${getter.type.getText()}`), shown, description];
  }),
)}

The standard \`lang\` attribute, on the tag or an ancestor, picks the [language](languages.md).

${block([writable])}

## Methods

${table(
  ['Method', 'Resolves with', 'What it does'],
  members.filter(ts.isMethodSignature).map((method) => {
    const parameters = method.parameters.map((each) => each.getText().replace(/;?\s+/g, ' '));
    const result = method.type.typeArguments[0].getText();
    return [code(`${method.name.text}(${parameters.join(', ')})`), code(result), commentOf(method)];
  }),
)}

## State

${block(take('GameState', 'Position', 'Rules', 'Statistics'))}

## Events

Every event bubbles and is composed, and its \`detail\` is plain data.

${table(
  ['Event', 'Detail', 'When'],
  element.events.map(({ name, type, description }) => [code(name), code(/<(.*)>/.exec(type.text)[1]), description]),
)}

${block(take('StateDetail', 'Cause', 'MoveDetail', 'Turn', 'Step', 'RefuseDetail', 'ErrorDetail'))}

## Moves and refusals

${block(take('Move', 'Play', 'Destination', 'PlayResult', 'Outcome'))}

${table(
  ['Reason', 'What the player is told, in English'],
  literalsOf(declarations.get('Refusal')).map((reason) => [code(reason), english[reason]]),
)}

## Styling

${described('Custom property', element.cssProperties)}

${described('Part', element.cssParts)}

## The shadow root

It is open. Besides the parts, only these two attributes are public.

${table(
  ['Attribute', 'On', 'Values'],
  [
    [code('data-pile'), 'each pile', codes(literalsOf(declarations.get('PILES')))],
    [code('data-card'), 'each face-up card', 'A `Card`, such as `7H`. A face-down card shows its identity nowhere.'],
  ],
)}

## Entries

The package's paths are ${codes(Object.keys(readJson('package.json').exports))}.

${Object.keys(ENTRIES).slice(0, -1).map(entrySection).join('\n\n')}

### \`canfield-game/lang\`

Exports ${codes(exported.lang)}, as above, without loading the element. The classic script offers the same function as
\`CanfieldGame.registerLanguage\`. These register a language and export nothing:
${codes(languages.map((name) => `canfield-game/lang/${name.slice(0, -3)}`))}.

The keys of a \`Catalogue\` are ${codes(Object.keys(english))}.

### Supporting types

These have no export of their own.

${block(take(...untaken.keys()))}
`;
  return format(text, {
    ...(await resolveConfig(REFERENCE)),
    filepath: REFERENCE,
    proseWrap: 'always',
    objectWrap: 'collapse',
  });
}

if (process.argv[1] === import.meta.filename) writeFileSync(REFERENCE, await referenceText());
