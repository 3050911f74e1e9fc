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
const described = (heading, items) =>
  table(
    [heading, 'What it is'],
    items.map(({ name, description }) => [code(name), description]),
  );

/** Reads the published types. */
function typeReader(paths) {
  const program = ts.createProgram(paths, { strict: true, module: ts.ModuleKind.NodeNext, types: [] });
  const checker = program.getTypeChecker();
  const resolve = (symbol) => (symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol);
  const spelledOut = ts.TypeFormatFlags.InTypeAlias | ts.TypeFormatFlags.NoTruncation;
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
      return isNames ? text.replace(node.type.getText(), checker.typeToString(type, undefined, spelledOut)) : text;
    },
  };
}

function attributeRow({ name, fieldName, description, default: initial }) {
  return [code(name), code(fieldName), initial === 'null' ? 'absent' : code(String(JSON.parse(initial))), description];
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
  const details = exportsOf('dist/types/game/events.d.ts').filter(({ name }) => /Detail$|^Cause$/.test(name));
  // These are told by the tables above them, or by the page on languages.
  const isShown = ({ name }) => !/^(Canfield|Catalogue)/.test(name);
  const shown = new Set();
  const entrySection = (entry, index) => {
    const symbols = exportsOf(paths[index]);
    const fresh = symbols.filter((symbol) => isShown(symbol) && !shown.has(symbol));
    for (const symbol of fresh) shown.add(symbol);
    const names = symbols.map(({ name }) => code(name)).sort();
    const declarations = fresh.length ? block(fresh.map(textOf)) : '';
    return `### ${code(`canfield-game${entry.slice(1)}`)}\n\nExports ${names.join(', ')}.\n\n${declarations}`;
  };

  const text = `# Reference

The whole public interface, generated from the source by \`npm run reference\`. [Embedding](embedding.md#from-a-script) tells how
values are read and in what order things happen.

## Attributes and properties

${table(['Attribute', 'Property', 'Default', 'Meaning'], element.attributes.map(attributeRow))}

The standard \`lang\` attribute, on the tag or an ancestor, picks the [language](theming-and-languages.md#languages).

## Methods

${table(['Method', 'Resolves with', 'What it does'], element.members.filter(({ kind }) => kind === 'method').map(methodRow))}

## Events

Every event bubbles and is composed, and its \`detail\` is plain data.

${table(['Event', 'Detail', 'When'], element.events.map(eventRow))}

${block(details.map(textOf))}

## Slots

${described('Slot', element.slots)}

Any other child is fallback content, which shows until the element is defined.

## Styling

${described('Custom property', element.cssProperties)}

${described('Part', element.cssParts)}

The shadow root is open. Besides the parts, two attributes in it are public: \`data-pile\` names each \`Pile\`, and
\`data-card\` each face-up \`Card\`. A face-down card shows its identity nowhere.

## Diagrams

\`<canfield-diagram>\` takes the same custom properties and \`lang\`, and fires only \`canfield-error\`.

${table(
  ['Attribute', 'Meaning'],
  diagram.attributes.map(({ name, description }) => [code(name), description]),
)}

Its parts are ${diagram.cssParts.map(({ name }) => code(name)).join(', ')}.

## Exports

${ENTRIES.map(entrySection).join('\n\n')}
`;
  const options = { filepath: REFERENCE, proseWrap: 'always', objectWrap: 'collapse' };
  return format(text, { ...(await resolveConfig(REFERENCE)), ...options });
}

if (process.argv[1] === import.meta.filename) writeFileSync(REFERENCE, await referenceText());
