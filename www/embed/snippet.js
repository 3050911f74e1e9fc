const BOOLEANS = ['winnable', 'replay'];

/**
 * WordPress takes a `>` in a value for the tag's end. Anything beyond ASCII is written as a reference too, so that the
 * snippet means the same in a page of any encoding.
 */
const escape = (text) => text.replace(/[&"<>]|[^ -~]/gu, (character) => `&#${character.codePointAt(0)};`);

const token = (className, textContent) => Object.assign(document.createElement('span'), { className, textContent });

function tag(name, attributes) {
  const gap = attributes.length > 3 || attributes.some(([attribute]) => attribute === 'position') ? '\n  ' : ' ';
  const written = attributes.flatMap(([attribute, value]) =>
    BOOLEANS.includes(attribute)
      ? [gap, token('attribute', attribute)]
      : [gap, token('attribute', attribute), '=', token('value', `"${escape(value)}"`)],
  );
  return ['<', token('tag', name), ...written, '></', token('tag', name), '>'];
}

/** Classic scripts, which load from any origin. */
const filesFor = (attributes) => [
  'canfield-game.iife.js',
  ...(attributes.has('lang') ? [`lang/${attributes.get('lang')}.js`] : []),
];

const addressOf = (file) => new URL(`../${file}`, location.href).href;

/** The HTML that embeds this tag, as coloured text. */
export function snippetFor({ name, attributes }) {
  const scripts = filesFor(attributes).map((file) => tag('script', [['src', addressOf(file)]]));
  return [...scripts.flatMap((script) => [...script, '\n']), ...tag(name, [...attributes])];
}

/** Puts a link to each file that the snippet needs in `place`. */
export function showDownloads(place, attributes) {
  const files = filesFor(attributes);
  if (place.textContent === files.join(' and ')) return;
  const links = files.map((text) =>
    Object.assign(document.createElement('a'), { href: addressOf(text), download: '', text }),
  );
  place.replaceChildren(...links.flatMap((link) => [' and ', link]).slice(1));
}
