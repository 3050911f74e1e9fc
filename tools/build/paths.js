// The card art's path data, at one character for each command and each number.

const COMMANDS = 'Mmlcqz';
const FIRST_COMMAND = 40;
const TOKENS = /-?\d+|[a-z]/gi;

/** Gives back the path, with a space before each number. It ships as text, so it may use nothing from outside. */
const unpackPath = (packed) =>
  packed.replace(/./g, (char) => 'Mmlcqz'[char.charCodeAt() - 40] ?? ` ${((char.charCodeAt() + 191) % 200) - 100}`);

/** The commonest numbers become small letters, which gzip finds cheap. */
function codeOf(token) {
  if (COMMANDS.includes(token)) return FIRST_COMMAND + COMMANDS.indexOf(token);
  const code = Number(token) + 109;
  return code < FIRST_COMMAND + COMMANDS.length ? code + 200 : code;
}

/** A path that would not come back the same is left as it is. */
function pack(literal, path) {
  const packed = String.fromCharCode(...path.match(TOKENS).map(codeOf));
  const isFaithful = `${unpackPath(packed).match(TOKENS)}` === `${path.match(TOKENS)}`;
  return isFaithful ? `unpackPath(${JSON.stringify(packed)})` : literal;
}

export const withPackedPaths = (code) =>
  `var unpackPath = ${unpackPath};\n` +
  code.replace(/" \+ "(?=M-?\d)/g, '').replace(/"([Mm]-?\d[-\d Mmlcqz]{6,})"/g, pack);
