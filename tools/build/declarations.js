// Gathers the declarations that an entry needs, and no others, into one self-contained text.
import { dirname, join } from 'node:path/posix';
import ts from 'typescript';

/** Gives a function from a source file's path to its parsed declarations. */
function declarationReader(entries) {
  const { config } = ts.readConfigFile('tsconfig.json', ts.sys.readFile);
  const { options } = ts.convertCompilerOptionsFromJson(config.compilerOptions, '.');
  const program = ts.createProgram(entries, {
    ...options,
    declaration: true,
    emitDeclarationOnly: true,
    stripInternal: true,
    // `npm run lint` checks the types.
    noCheck: true,
  });
  const files = new Map();
  return (path) => {
    if (!files.has(path)) {
      const keep = (name, text) => files.set(path, ts.createSourceFile(name, text, ts.ScriptTarget.Latest, true));
      const source = program.getSourceFile(path);
      if (source) program.emit(source, keep);
      if (!files.has(path)) throw new Error(`The public types need ${path}, which gives no declarations.`);
    }
    return files.get(path);
  };
}

const namesOf = (statement) =>
  (statement.declarationList?.declarations ?? [statement]).map(({ name }) => name?.text).filter(Boolean);
const specifiersOf = (statement) => (statement.importClause?.namedBindings ?? statement.exportClause)?.elements ?? [];
const isExported = (statement) => statement.modifiers?.some(({ kind }) => kind === ts.SyntaxKind.ExportKeyword);
const pathFrom = (path, specifier) => join(dirname(path), specifier.text.replace(/\.js$/, '.ts'));

/** The names that a declaration mentions, apart from those of its own members and parameters. */
function mentionsIn(node, found = []) {
  if (ts.isImportTypeNode(node)) throw new Error(`Give a written type to what is inferred as ${node.getText()}.`);
  if (ts.isIdentifier(node) && node.parent.name !== node) found.push(node.text);
  ts.forEachChild(node, (child) => void mentionsIn(child, found));
  return found;
}

function gather(entry, read) {
  const needed = new Set();
  const owners = new Map();

  function include(path, statement) {
    if (needed.has(statement)) return;
    needed.add(statement);
    for (const name of namesOf(statement)) {
      if ((owners.get(name) ?? path) !== path) throw new Error(`${path} and ${owners.get(name)} both declare ${name}.`);
      owners.set(name, path);
    }
    for (const name of mentionsIn(statement)) follow(path, name);
  }

  /** A name that the file neither declares nor imports is a global or a type parameter. */
  function follow(path, name) {
    for (const statement of read(path).statements) {
      if (namesOf(statement).includes(name)) include(path, statement);
      const specifier = specifiersOf(statement).find((each) => each.name.text === name);
      if (specifier?.propertyName) throw new Error(`${path} renames ${name}, which the public types cannot follow.`);
      if (specifier && statement.moduleSpecifier) follow(pathFrom(path, statement.moduleSpecifier), name);
    }
  }

  const { statements } = read(entry);
  const exported = statements.flatMap((statement) => {
    if (ts.isExportDeclaration(statement)) return specifiersOf(statement).map(({ name }) => name.text);
    return isExported(statement) ? namesOf(statement) : [];
  });
  for (const name of exported) follow(entry, name);
  for (const statement of statements.filter(ts.isModuleDeclaration)) include(entry, statement);

  const texts = [...needed].map((statement) =>
    statement
      .getFullText()
      .trim()
      .replace(/^export /m, ''),
  );
  return `${texts.join('\n')}\nexport { ${exported.sort().join(', ')} };\n`;
}

/** Gives the text of a `.d.ts` file for each of these source files. */
export function bundleDeclarations(entries) {
  const read = declarationReader(entries);
  return entries.map((entry) => gather(entry, read));
}
