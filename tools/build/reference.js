// The text of docs/reference.md, made from the built manifest and types. Run as a script, it rewrites that page.
import { readFileSync, writeFileSync } from 'node:fs';
import { format, resolveConfig } from 'prettier';
import ts from 'typescript';

export const REFERENCE = 'docs/reference.md';
const ENTRIES = ['.', './engine', './solver', './lang'];

const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));
const code = (text) => (text.includes('`') ? `\`\` ${text} \`\`` : `\`${text}\``);
const block = (texts) => `\`\`\`ts\n${texts.join('\n\n')}\n\`\`\``;
const row = (cells) => `| ${cells.map((cell) => cell.replaceAll('|', '\\|').replaceAll('\n', ' ')).join(' | ')} |`;
const table = (head, rows) => [head, head.map(() => '-'), ...rows].map(row).join('\n');
const described = (items) => items.map(({ name, description }) => `- ${code(name)}: ${description}`).join('\n');

/** Reads the published types. */
function typeReader(paths) {
  const program = ts.createProgram(paths, { strict: true, module: ts.ModuleKind.NodeNext, types: [] });
  const checker = program.getTypeChecker();
  const resolve = (symbol) => (symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol);

  return {
    exportsOf: (path) =>
      checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(path))).map(resolve),
    /** A declaration as it is written, except that a union of names is spelled out. */
    textOf(symbol) {
      const [node] = symbol.declarations;
      const statement = ts.isVariableDeclaration(node) ? node.parent.parent : node;
      const text = statement
        .getFullText()
        .trim()
        .replace(/^export (declare )?/m, '');
      const type = checker.getDeclaredTypeOfSymbol(symbol);
      const isNames = type.isUnion() && type.types.length < 52 && type.types.every((each) => each.isStringLiteral());
      return isNames
        ? text.replace(node.type.getText(), type.types.map(({ value }) => `'${value}'`).join(' | '))
        : text;
    },
  };
}

function attributeRow({ name, description, default: initial }) {
  return [code(name), initial === 'null' ? 'absent' : code(String(JSON.parse(initial))), description];
}

function methodRow({ name, parameters = [], description, return: { type } }) {
  const signature = `${name}(${parameters.map((parameter) => parameter.name).join(', ')})`;
  return [code(signature), code(/<(.*)>/s.exec(type.text)[1]), description];
}

const eventRow = ({ name, type, description }) => [code(name), code(/<(.*)>/.exec(type.text)[1]), description];

export async function referenceText() {
  const { exports } = readJson('package.json');
  const [element, diagram] = readJson('dist/custom-elements.json').modules[0].declarations;
  const paths = ENTRIES.map((entry) => exports[entry].types);
  const { exportsOf, textOf } = typeReader(paths);
  const details = exportsOf('dist/types/game/events.d.ts').filter(({ name }) =>
    /Detail$|^Cause$|^ChangeKind$/.test(name),
  );
  // These are told by the tables above them, or by the page on languages.
  const isShown = ({ name }) => !/^(Canfield|Catalogue)/.test(name);
  const shown = new Set();
  const entrySection = (entry, index) => {
    const symbols = exportsOf(paths[index]);
    const fresh = symbols.filter((symbol) => isShown(symbol) && !shown.has(symbol));
    for (const symbol of fresh) shown.add(symbol);
    const others = symbols.filter((symbol) => !fresh.includes(symbol)).map(({ name }) => code(name));
    const declarations = fresh.length ? block(fresh.map(textOf)) : '';
    return `### ${code(`canfield-game${entry.slice(1)}`)}\n\n${declarations}\n\n${others.length ? `It ${declarations ? 'also ' : ''}exports ${others.sort().join(', ')}.` : ''}`;
  };

  const text = `# Reference

\`npm run reference\` writes this page from the source.

## Attributes

Each has a property with its name in camel case, such as \`autoPlay\`.

${table(['Attribute', 'Default', 'Meaning'], element.attributes.map(attributeRow))}

The standard \`lang\` attribute picks the [language](theming-and-languages.md#languages).

### How values are read

- Outer spaces do not matter. Nor does case, except in \`storage-key\` and in addresses.
- \`true\`, \`yes\`, \`on\` and \`1\` mean yes. \`false\`, \`no\`, \`off\` and \`0\` mean no, or \`off\`.
- A removed attribute, \`null\`, \`undefined\` and blank text give the default. But a blank \`winnable\`, \`replay\` or \`paused\`
  means yes, as in HTML.
- A property tells what the page asked for. The player may have chosen otherwise: \`getState()\` gives the rules in force,
  and \`canfield-choice\` reports their other choices. The element never writes its own attributes.
- A value that cannot be read is ignored. The console and a \`canfield-error\` event say what the attribute accepts. A
  mistake in \`deal\`, \`game\` or a [lesson](lessons.md#errors-in-the-markup) is also shown on the table.

## Methods

${table(['Method', 'Resolves with', 'What it does'], element.members.filter(({ kind }) => kind === 'method').map(methodRow))}

## Events

Every event bubbles and is composed, and its \`detail\` is plain data.

${table(['Event', 'Detail', 'When'], element.events.map(eventRow))}

${block(details.map(textOf))}

### Order of methods and events

Methods run one at a time, in order, after the first deal and after any attribute that was set before them. None waits
for an animation. A later \`newGame()\`, \`load()\`, \`resume()\` or attribute ends a slow search for a deal.

\`hint()\`, \`canBeWon()\` and \`review()\` do not hold up later calls. They resolve with \`null\` if the game changes first.
\`hint()\` and \`canBeWon()\` also do so if either is called again.

A change fires \`canfield-deal\` or \`canfield-move\`, then any of \`canfield-stuck\`, \`canfield-win\`, \`canfield-end\` and
\`canfield-goal\`, and \`canfield-change\` last. Loading a game that is already won fires no \`canfield-win\`.

## Slots

${described(element.slots)}

Any other child is fallback content, which shows until the element is defined.

## Styling

Custom properties:

${described(element.cssProperties)}

Parts:

${described(element.cssParts)}

The shadow root is open. Besides the parts, two attributes in it are public: \`data-pile\` names each \`Pile\`, and
\`data-card\` each face-up \`Card\`. A face-down card shows its identity nowhere.

## Diagrams

[\`<canfield-diagram>\`](lessons.md#draw-a-diagram) takes ${diagram.attributes.map(({ name }) => code(name)).join(', ')},
\`lang\` and the same custom properties. It fires only \`canfield-error\`. Its parts are ${diagram.cssParts.map(({ name }) => code(name)).join(', ')}.

## Exports

${ENTRIES.map(entrySection).join('\n\n')}
`;
  const options = { filepath: REFERENCE, proseWrap: 'always', objectWrap: 'collapse' };
  return format(text, { ...(await resolveConfig(REFERENCE)), ...options });
}

if (process.argv[1] === import.meta.filename) writeFileSync(REFERENCE, await referenceText());
