// Rewritings of esbuild's unminified bundle that no minifier makes. Each leaves what the code does as it is.
import { withTightCss } from './css.js';
import { withPackedPaths } from './paths.js';

/** A top-level declaration; its value is the first group. */
const declarationOf = (name) => new RegExp(`^var ${name} = (.*|[^]*?^[\\]}]\\)?);$`, 'm');

/** gzip does best when like lies beside like: prose with the CSS, and Stencil's helpers with the class that calls them. */
function inBetterOrder(code) {
  const [prose] = declarationOf('english').exec(code);
  const [helpers] = /^\/\/ tools\/build\/stencil-runtime\.js$[^]*?(?=^\/\/ )/m.exec(code);
  return code
    .replace(prose, '')
    .replace(helpers, '')
    .replace(/^var indexCss = /m, (css) => `${helpers}${prose}\n${css}`);
}

/** A constant that is used once needs no name. Those in capitals are never changed, so a fresh copy will do. */
function withConstantsInlined(code) {
  for (const [, name] of [...code.matchAll(/^var ([A-Z][A-Z_]+) = /gm)]) {
    const mention = new RegExp(`\\b${name}\\b`);
    if (code.split(mention).length !== 3) continue;
    const [declaration, value] = declarationOf(name).exec(code);
    code = code.replace(declaration, '').replace(mention, () => (value[0] === '"' ? value : `(${value})`));
  }
  return code;
}

/** Top-level functions as arrows. Nothing in the bundle calls one before its declaration. */
const withArrows = (code) =>
  code.replace(
    /^(async )?function ([\w$]+)(\(.*\)) ({$[^]*?^})$/gm,
    (_, async = '', name, parameters, body) => `var ${name} = ${async}${parameters} => ${body};`,
  );

const withShortBuiltIns = (code) =>
  'var { entries: $entries, fromEntries: $fromEntries } = Object, { min: $min, max: $max } = Math;\n' +
  code.replace(/\b(?:Object|Math)\.(entries|fromEntries|min|max)\b/g, '$$$1');

/** What Stencil compiles in for its own runtime, and ours does not need: members, emitters and the host's record. */
const withoutStencilTables = (code) =>
  code
    .replace(/, \[\d+, "canfield-game", {$[^]*?^}]/m, '')
    .replace(/^.* = createEvent\(this, .*$/gm, '')
    .replace(/if \(registerHost !== false\) {[^}]*}/, '');

const STEPS = [
  withTightCss,
  inBetterOrder,
  withConstantsInlined,
  withPackedPaths,
  withArrows,
  withShortBuiltIns,
  withoutStencilTables,
];

export const squeeze = (code) => STEPS.reduce((text, rewrite) => rewrite(text), code);

/** For minified code: the field `#a` becomes `$a`, which needs no declaration. No colour in the CSS is so short. */
export const withPlainFields = (code) =>
  code
    .replace(/(?<=[{;}])#[a-z]{1,2};/g, '')
    .replace(/(\w?)#(?=[a-z]{1,2}\b)/g, (_, last) => (last ? `${last} $` : '$'));
