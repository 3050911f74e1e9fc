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
 * The property names that the minifier may shorten, which saves about a kilobyte.
 * A name qualifies only if the type checker ties every use of it to a class or interface in src/, it is never a computed key,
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

  function keepKeys(expression) {
    const type = checker.getTypeAtLocation(expression);
    const widest = checker.getBaseConstraintOfType(type) ?? type;
    for (const each of widest.isUnion() ? widest.types : [widest]) kept.add(each.value);
  }

  function visit(node) {
    const { name, parent } = node;
    if (ts.isElementAccessExpression(node)) keepKeys(node.argumentExpression);
    else if (ts.isComputedPropertyName(node)) keepKeys(node.expression);
    else if (node.operatorToken?.kind === ts.SyntaxKind.InKeyword) keepKeys(node.left);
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
  return [...used].filter((name) => !kept.has(name) && /^\w+$/.test(name));
}
