// Rewritings of the bundled text that no minifier makes. Each leaves what the code does as it is.

/** Top-level functions as arrows. Nothing in the bundle calls one before its declaration. */
const withArrows = (code) =>
  code.replace(
    /^(async )?function ([\w$]+)(\(.*\)) ({$[^]*?^})$/gm,
    (_, async = '', name, parameters, body) => `var ${name} = ${async}${parameters} => ${body};`,
  );

const COMMANDS = 'Mmlcqz';
const FIRST_COMMAND = 40;

/** Gives back the path, with a space before each number. It ships as text, so it may use nothing from outside. */
const unpackPath = (packed) =>
  packed.replace(/./g, (char) => 'Mmlcqz'[char.charCodeAt() - 40] ?? ` ${((char.charCodeAt() + 191) % 200) - 100}`);

/** One character for each command and each number from -99 to 99; the commonest numbers become small letters. */
function packPath(path) {
  const tokens = path.match(/-?\d+|[a-z]/gi);
  const codeOf = (token) => {
    if (COMMANDS.includes(token)) return FIRST_COMMAND + COMMANDS.indexOf(token);
    const code = Number(token) + 109;
    return code < FIRST_COMMAND + COMMANDS.length ? code + 200 : code;
  };
  const packed = String.fromCharCode(...tokens.map(codeOf));
  const isFaithful = `${unpackPath(packed).match(/-?\d+|[a-z]/gi)}` === `${tokens}`;
  return isFaithful ? `unpackPath(${JSON.stringify(packed)})` : JSON.stringify(path);
}

const withPackedPaths = (code) =>
  `var unpackPath = ${unpackPath};${code.replace(/"([Mm]-?\d[-\d Mmlcqz]{6,})"/g, (_, path) => packPath(path))}`;

/** Stencil leaves the spaces inside CSS values. */
const withTightCss = (code) =>
  code.replace(/(?<=indexCss = \(\) => )["'`].*/, (css) =>
    css
      .replace(/\s+/g, ' ')
      .replace(/([,(:]) | ?(\/) ?| (?=\))/g, '$1$2')
      .replace(/\b0\./g, '.'),
  );

/** gzip codes each stretch of a file by its own letter counts, so prose does best beside the CSS and not amid code. */
function withProseLast(code) {
  const [prose] = /^var english = {$[^]*?^};$/m.exec(code);
  return code.replace(prose, '').replace(/^var indexCss = /m, (css) => prose + css);
}

export const squeeze = (code) =>
  [withTightCss, withProseLast, withPackedPaths, withArrows].reduce((text, rewrite) => rewrite(text), code);
