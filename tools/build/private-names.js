import ts from 'typescript';

const ELEMENT = 'src/components/canfield-game/canfield-game.tsx';
/** Data that a page, a translation or the storage sees. The element's own members are added to these. */
const PUBLIC_TYPES = [
  'EventDetails',
  'GameState',
  'PlayResult',
  'Statistics',
  'Settings',
  'Catalogue',
  'Registry',
].concat(['StoredGame', 'Result', 'Choices']);

/**
 * The property names that the minifier may shorten, which saves a tenth of the bundle.
 * A name qualifies only if the type checker ties every use of it to a class or interface in src/, no string spells it,
 * and no public type has it.
 */
export function privateNames() {
  const config = ts.getParsedCommandLineOfConfigFile('tsconfig.json', {}, ts.sys);
  const program = ts.createProgram([ELEMENT], config.options);
  const checker = program.getTypeChecker();
  const isOurs = (file) => !file.isDeclarationFile;
  const [used, kept, seenTypes] = [new Set(), new Set(), new Set()];

  function keepMembers(type) {
    if (seenTypes.has(type)) return;
    seenTypes.add(type);
    if (type.isUnionOrIntersection()) return type.types.forEach(keepMembers);
    if (checker.isArrayType(type)) return checker.getTypeArguments(type).forEach(keepMembers);
    if (!(type.flags & ts.TypeFlags.Object)) return;
    for (const member of type.getProperties()) {
      kept.add(member.name);
      keepMembers(checker.getTypeOfSymbol(member));
    }
  }

  function note(name, owner) {
    const owners = owner?.isUnion() ? owner.types : owner ? [owner] : [];
    const declarations = owners.flatMap((type) => checker.getApparentType(type).getProperty(name)?.declarations ?? []);
    const isPrivate = declarations.length && declarations.every((each) => isOurs(each.getSourceFile()));
    (isPrivate ? used : kept).add(name);
  }

  function visit(node) {
    const { name, parent } = node;
    // A string may serve as a key, unless it is the value of a JSX attribute, such as a class name.
    if (ts.isStringLiteralLike(node) && !ts.isJsxAttribute(parent)) kept.add(node.text);
    else if (ts.isJsxAttribute(node)) kept.add(name.getText());
    else if (ts.isPropertyAccessExpression(node))
      note(name.text, checker.getNonNullableType(checker.getTypeAtLocation(node.expression)));
    else if (ts.isBindingElement(node) && ts.isObjectBindingPattern(parent) && !node.dotDotDotToken) {
      note((node.propertyName ?? name).getText(), checker.getTypeAtLocation(parent));
    } else if (name && ts.isObjectLiteralExpression(parent)) {
      // A literal with no declared type is its own type, and is judged by how it is read.
      note(name.getText(), checker.getContextualType(parent) ?? checker.getTypeAtLocation(parent));
    } else if (name && parent.name?.text === 'CanfieldGame') kept.add(name.getText());
    else if ((ts.isInterfaceDeclaration(node) || ts.isTypeAliasDeclaration(node)) && PUBLIC_TYPES.includes(name.text)) {
      keepMembers(checker.getTypeAtLocation(name));
    }
    ts.forEachChild(node, visit);
  }

  for (const file of program.getSourceFiles().filter(isOurs)) ts.forEachChild(file, visit);
  return [...used].filter((name) => !kept.has(name) && !name.startsWith('#'));
}
