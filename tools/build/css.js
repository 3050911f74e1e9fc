const STYLE_SHEET = /^var indexCss = .*/m;
const LETTERS = 'etnrioslcudfmhvxyzkjq';

/** Classes that the code names only as whole strings, and for no other purpose. Parts are the public way in. */
const INNER_CLASSES = `
  frame layout room unseen scrim heading buttons record choice figure offers waiting primary bare tool buried dragged
  arrived notices ground gilt robe trim gold white skin hair lips dots beads braid blush tails`
  .trim()
  .split(/\s+/);

const shortName = (index) => LETTERS[index % LETTERS.length] + 'ea'[Math.floor(index / LETTERS.length)];

/** Drops the spaces that Stencil leaves inside values, and shortens inner classes and custom properties. */
export function withTightCss(bundle) {
  let [css] = STYLE_SHEET.exec(bundle);
  let code = bundle.replace(css, '/* styles */');
  INNER_CLASSES.forEach((name, index) => {
    css = css.replace(new RegExp(`\\.${name}\\b`, 'g'), `.${shortName(index)}`);
    code = code.replaceAll(`"${name}"`, `"${shortName(index)}"`);
  });
  const innerProperties = [...new Set(css.match(/--[a-z]+\b(?!-)/g))].filter((name) => !code.includes(name));
  css = css
    .replace(/--[a-z]+\b(?!-)/g, (name) =>
      innerProperties.includes(name) ? `--${LETTERS[innerProperties.indexOf(name)]}` : name,
    )
    .replace(/\s+/g, ' ')
    .replace(/([,(:]) | ?(\/) ?| (?=\))/g, '$1$2')
    .replace(/\b0\./g, '.')
    .replace(/='(\w+)']/g, '=$1]');
  return code.replace('/* styles */', () => css);
}
